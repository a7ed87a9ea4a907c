// The storage design: each distinct state gets a dense id, in order of discovery. Whatever a search
// knows about a state (parent, cost, place in a heap) is then an entry of a typed column, and the
// only lookup by key is the one here. Which index serves it depends on the key:
//
//   an integer within a declared keyRange   FlatIndex      one array read
//   any other safe integer                  IntegerIndex   a hash table without stored keys
//   a string, bigint or fraction            GeneralIndex   a hash table with stored keys
import type { ResolvedSpace } from "../space/resolved-space.js";
import type { Key } from "../space/state-space.js";
import { FlatIndex } from "./flat-index.js";
import { GeneralIndex } from "./general-index.js";
import { highWord } from "./hash.js";
import { IntegerIndex } from "./integer-index.js";
import type { StorageGuard } from "./storage-guard.js";
import { ValueColumn } from "./value-column.js";

export class StateRegistry<S> {
  size = 0;
  private readonly space: ResolvedSpace<S>;
  private readonly guard: StorageGuard;
  private readonly states = new ValueColumn<S>();
  private nextCheck = 0;
  private flat: FlatIndex | undefined;
  private integers: IntegerIndex | undefined = undefined;
  private general: GeneralIndex | undefined = undefined;
  private missedInteger = false;

  constructor(space: ResolvedSpace<S>, guard: StorageGuard) {
    this.space = space;
    this.guard = guard;
    this.flat = space.keyRange > 0 ? FlatIndex.acquire(space.keyRange, 0) : undefined;
  }

  get(id: number): S {
    return this.states.get(id);
  }

  /** Swaps in another state with the same key. */
  replace(id: number, state: S): void {
    this.states.set(id, state);
  }

  /** The id of a state, or a negative number if it is new. */
  find(state: S): number {
    const key = this.space.uncheckedKey(state);
    if (typeof key === "number" && (key | 0) === key) {
      const { flat } = this;
      const { keyRange } = this.space;
      if (keyRange === 0) return this.findInteger(key | 0, 0);
      if (key >= 0 && key < keyRange) {
        return flat === undefined ? this.findInteger(key | 0, 0) : flat.find(key | 0);
      }
    }
    return this.findOther(this.space.checkKey(state, key));
  }

  /** Gives an id to the state that `find` has just missed. */
  add(state: S): number {
    if (this.size >= this.nextCheck) this.makeRoom(state);
    const id = this.size++;
    this.states.set(id, state);
    if (this.flat !== undefined) this.flat.insert(id);
    else if (this.missedInteger) this.integers?.insert(id);
    else this.general?.insert(id);
    return id;
  }

  /** Gives a further id to a known state. `find` keeps giving the first. */
  addAgain(state: S): number {
    if (this.size >= this.nextCheck) this.makeRoom(state);
    this.states.set(this.size, state);
    return this.size++;
  }

  release(): void {
    this.flat?.release(this.size);
    this.integers?.release();
    this.general?.release();
    this.flat = this.integers = this.general = undefined;
  }

  private findInteger(low: number, high: number): number {
    this.missedInteger = true;
    return (this.integers ??= new IntegerIndex()).find(low, high);
  }

  private findOther(key: Key): number {
    if (typeof key === "number" && Number.isInteger(key))
      return this.findInteger(key | 0, highWord(key));
    this.missedInteger = false;
    return (this.general ??= new GeneralIndex()).find(key);
  }

  /** Asks the guard, and moves to a flat index once the search is large enough to pay for one. */
  private makeRoom(pending: S): void {
    this.nextCheck = this.guard.admit(this.size);
    if (this.flat !== undefined || this.space.keyRange === 0) return;
    const flat = FlatIndex.acquire(this.space.keyRange, this.size);
    if (flat === undefined) return;
    this.integers?.release();
    this.integers = undefined;
    this.flat = flat;
    for (let id = 0; id < this.size; id++) if (this.find(this.get(id)) < 0) flat.insert(id);
    this.find(pending);
  }
}
