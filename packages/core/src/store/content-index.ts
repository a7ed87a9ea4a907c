import type { Comparer } from "../space/content/comparer.js";
import { ABSENT, HashSlots } from "./hash-slots.js";
import { hashInteger } from "./hash.js";
import type { Scratch } from "./scratch.js";
import type { ValueColumn } from "./value-column.js";

/** Ids by the content of states, which serve as their own keys. */
export class ContentIndex<S> {
  readonly slots: HashSlots;
  private readonly comparer: Comparer;
  private readonly states: ValueColumn<S>;

  constructor(scratch: Scratch, comparer: Comparer, states: ValueColumn<S>) {
    this.slots = new HashSlots(scratch);
    this.comparer = comparer;
    this.states = states;
  }

  /** The id of a state. A new one gets `newId`, which may be ABSENT, and must then be stored. */
  idOf(state: S, newId: number): number {
    const { slots, comparer } = this;
    const hash = hashInteger(comparer.hash(state), 0);
    for (let id = slots.first(hash); id !== ABSENT; id = slots.next()) {
      if (comparer.equals(this.states.get(id), state)) return id;
    }
    if (newId !== ABSENT) slots.fill(newId);
    return newId;
  }
}
