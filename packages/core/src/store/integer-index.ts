import type { IntColumn } from "./columns.js";
import type { FlatIndex } from "./flat-index.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashInteger, unhashInteger } from "./hash.js";
import type { Scratch } from "./scratch.js";

/**
 * Ids by safe integer. The hash identifies a key's low word, so only high words are stored, and
 * none at all while every key fits 32 bits.
 */
export class IntegerIndex {
  private readonly scratch: Scratch;
  private readonly slots: HashSlots;
  private highWords: IntColumn | undefined = undefined;
  /** Each bit that is set in any key, or all of them if a key needs more than 31. */
  private keyBits = 0;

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
    this.keyBits |= high === 0 ? low : -1;
    return newId;
  }

  /** The range of a flat index that would hold every key: a power of two, or Infinity. */
  get span(): number {
    return this.keyBits < 0 ? Infinity : 2 ** (32 - Math.clz32(this.keyBits));
  }

  /** Moves every key to an index that has room for them, and ends its own use. */
  moveTo(flat: FlatIndex): void {
    this.slots.drain((hash, id) => flat.put(unhashInteger(hash), id));
  }

  keep(size: number): void {
    this.slots.keep();
    if (this.highWords !== undefined) this.scratch.keep(this.highWords, size);
  }

  private setHighWord(id: number, high: number): void {
    (this.highWords ??= this.scratch.zeros(id)).set(id, high);
  }
}
