import type { Key } from "../space/state-space.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashKey } from "./hash.js";
import { ValueColumn } from "./value-column.js";

/**
 * Ids by string, bigint or fraction. A Map would do, but it holds at most 2^24 entries, hashes only
 * part of a bigint, needs a second lookup to insert, and doubles on the heap in one allocation.
 */
export class GeneralIndex {
  private readonly slots = new HashSlots();
  private readonly keys = new ValueColumn<Key>();
  private key: Key = "";

  find(key: Key): number {
    let id = this.slots.first(hashKey(key));
    while (id !== ABSENT && this.keys.get(id) !== key) id = this.slots.next();
    if (id === ABSENT) this.key = key;
    return id;
  }

  /** Stores `id` under the key that `find` last missed. */
  insert(id: number): void {
    this.keys.set(id, this.key);
    this.slots.insert(id);
  }

  release(): void {
    this.slots.release();
  }
}
