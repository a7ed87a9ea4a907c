import { IntColumn } from "./columns.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashInteger } from "./hash.js";

/**
 * Ids by safe integer. The hash identifies a key's low word, so only high words are stored, and
 * none at all while every key fits 32 bits.
 */
export class IntegerIndex {
  private readonly slots = new HashSlots();
  private highWords: IntColumn | undefined = undefined;
  private high = 0;

  find(low: number, high: number): number {
    this.high = high;
    let id = this.slots.first(hashInteger(low, high));
    while (id !== ABSENT && (this.highWords?.values[id] ?? 0) !== high) id = this.slots.next();
    return id;
  }

  /** Stores `id` under the key that `find` last missed. */
  insert(id: number): void {
    if (this.high !== 0 && this.highWords === undefined) {
      this.highWords = new IntColumn();
      this.highWords.reserve(id);
      this.highWords.values.fill(0, 0, id);
    }
    this.highWords?.set(id, this.high);
    this.slots.insert(id);
  }

  release(): void {
    this.slots.release();
    this.highWords?.release();
  }
}
