import type { IntColumn } from "./columns.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashInteger } from "./hash.js";
import type { Scratch } from "./scratch.js";

/**
 * Ids by safe integer. The hash identifies a key's low word, so only high words are stored, and
 * none at all while every key fits 32 bits.
 */
export class IntegerIndex {
  private readonly scratch: Scratch;
  private readonly slots: HashSlots;
  private highWords: IntColumn | undefined = undefined;

  constructor(scratch: Scratch) {
    this.scratch = scratch;
    this.slots = new HashSlots(scratch);
  }

  /** The id of a key. A new key gets `newId`, which may be ABSENT. */
  idOf(low: number, high: number, newId: number): number {
    for (let id = this.slots.first(hashInteger(low, high)); id !== ABSENT; id = this.slots.next()) {
      if ((this.highWords?.values[id] ?? 0) === high) return id;
    }
    if (newId === ABSENT) return ABSENT;
    if (high !== 0 || this.highWords !== undefined) this.setHighWord(newId, high);
    this.slots.fill(newId);
    return newId;
  }

  keep(size: number): void {
    this.slots.keep();
    if (this.highWords !== undefined) this.scratch.keep(this.highWords, size);
  }

  private setHighWord(id: number, high: number): void {
    (this.highWords ??= this.scratch.zeros(id)).set(id, high);
  }
}
