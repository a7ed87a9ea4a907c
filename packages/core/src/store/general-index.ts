import type { Key } from "../space/state-space.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashKey } from "./hash.js";
import type { Scratch } from "./scratch.js";
import type { ValueColumn } from "./value-column.js";

/**
 * Ids by string, bigint or fraction. A Map would do, but it holds at most 2^24 entries, hashes only
 * part of a bigint, needs a second lookup to insert, and doubles on the heap in one allocation.
 */
export class GeneralIndex {
  readonly slots: HashSlots;
  /** By id. The states serve for as long as each is its own key. */
  private keys: ValueColumn<unknown>;
  private readonly states: ValueColumn<unknown>;

  constructor(scratch: Scratch, states: ValueColumn<unknown>) {
    this.keys = this.states = states;
    this.slots = new HashSlots(scratch);
  }

  /** The id of a key. A new key gets `newId`, which may be ABSENT. */
  idOf(state: unknown, key: Key, newId: number): number {
    if (key !== state && this.keys === this.states) this.keys = this.states.copy();
    for (let id = this.slots.first(hashKey(key)); id !== ABSENT; id = this.slots.next()) {
      if (this.keys.get(id) === key) return id;
    }
    if (newId === ABSENT) return ABSENT;
    if (this.keys !== this.states) this.keys.set(newId, key);
    this.slots.fill(newId);
    return newId;
  }
}
