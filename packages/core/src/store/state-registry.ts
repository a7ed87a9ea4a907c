// The storage design: each distinct state gets a dense id, in order of discovery. Whatever a search
// knows about a state (parent, cost, place in a heap) is then an entry of a typed column, and the
// only lookup by key is the one here. Which index serves it depends on the key:
//
//   an integer: small, dense or in keyRange   FlatIndex      one array read
//   any other safe integer                    IntegerIndex   a hash table without stored keys
//   a string, bigint or fraction              GeneralIndex   a hash table with stored keys
//   that of structuralKey                     ContentIndex   a hash table over encoded states
//
// Under structuralKey, a state that could be a key, such as a string, serves as its own.
import { contentToolsOf, type StateIndex } from "../space/content/hook.js";
import { isKey, type ResolvedSpace } from "../space/resolved-space.js";
import type { Key } from "../space/state-space.js";
import type { FlatIndex } from "./flat-index.js";
import { GeneralIndex } from "./general-index.js";
import { ABSENT } from "./hash-slots.js";
import { highWord } from "./hash.js";
import { IntegerIndex } from "./integer-index.js";
import { SMALL_RANGE, type Scratch } from "./scratch.js";
import { ValueColumn } from "./value-column.js";

/** A result does not keep a flat index that has more entries than this for each state. */
const MAX_KEPT_ENTRIES = 16;
/** A search this small ends before its states are old. */
const KEPT_STATES = 4096;

/** Once its scratch memory has been taken back, only `size` and `get` may be used, but see `keep`. */
export class StateRegistry<S> {
  size = 0;
  hasReplaced = false;
  onReplace: ((old: S, state: S) => void) | undefined = undefined;
  private readonly space: ResolvedSpace<S>;
  private readonly scratch: Scratch;
  private readonly states = new ValueColumn<S>();
  /** The size at which the guard must be asked before the registry grows. */
  private admitted = 0;
  flat: FlatIndex | undefined = undefined;
  /** The keys below this are in the flat index. */
  private flatRange = 0;
  /** The same while each state in it is its own key, and else 0. Such a state is found without `key`. */
  ownKeyRange = 0;
  private hasOtherKeys = false;
  private integers: IntegerIndex | undefined = undefined;
  private general: GeneralIndex | undefined = undefined;
  private readonly content: StateIndex<S> | undefined;

  constructor(space: ResolvedSpace<S>, scratch: Scratch) {
    this.space = space;
    this.scratch = scratch;
    const tools = space.keyRange === 0 ? contentToolsOf(space.members.key) : undefined;
    this.content = tools?.index(this.states, scratch);
    this.admitted = scratch.guard.allowance(0);
  }

  get(id: number): S {
    return this.states.get(id);
  }

  /** Swaps in another state with the same key. */
  replace(id: number, state: S): void {
    if (this.get(id) === state) return;
    this.hasReplaced = true;
    this.onReplace?.(this.get(id), state);
    this.states.set(id, state);
  }

  /**
   * Lets go of a state if the index has all of its content, after which only a replay gives it again. An
   * object that dies young costs the garbage collector nothing.
   */
  release(id: number): void {
    if (id < KEPT_STATES || this.content === undefined || !this.content.holds(id)) return;
    this.hasReplaced = true;
    this.states.set(id, undefined as S);
  }

  /** The id of a state, or a negative number if it is not stored. */
  find(state: S): number {
    const id = this.findOwnKey(state);
    return id >= 0 ? id : this.idOf(state, ABSENT);
  }

  /** The id of a state, which is stored if it is new. A new state's id is the `size` before. */
  intern(state: S): number {
    const id = this.findOwnKey(state);
    return id >= 0 ? id : this.internByKey(state);
  }

  private findOwnKey(state: S): number {
    if (typeof state !== "number" || (state | 0) !== state) return ABSENT;
    return state >= 0 && state < this.ownKeyRange
      ? (this.flat as FlatIndex).find(state | 0)
      : ABSENT;
  }

  private internByKey(state: S): number {
    const newId = this.size;
    if (newId >= this.admitted) return this.internAtLimit(state);
    const id = this.idOf(state, newId);
    if (id === newId) this.states.set(this.size++, state);
    return id;
  }

  private internAtLimit(state: S): number {
    const known = this.find(state);
    if (known !== ABSENT) return known;
    this.makeRoom();
    this.states.set(this.idOf(state, this.size), state);
    return this.size++;
  }

  /** Gives a further id to a known state. `find` keeps giving the first. */
  addAgain(state: S): number {
    if (this.size >= this.admitted) this.makeRoom();
    this.states.set(this.size, state);
    return this.size++;
  }

  /** Takes its index out of the scratch memory, so that `find` works after the run. */
  keep(): void {
    if (this.flat !== undefined && this.flat.range > MAX_KEPT_ENTRIES * this.size) {
      this.flat = undefined;
      this.flatRange = this.ownKeyRange = 0;
      this.integers = undefined;
      for (let id = 0; id < this.size; id++) this.idOf(this.get(id), id);
    }
    if (this.flat !== undefined) this.scratch.forget(this.flat);
    this.integers?.keep(this.size);
    this.general?.slots.keep();
    this.content?.keep();
  }

  private idOf(state: S, newId: number): number {
    const { content } = this;
    if (content !== undefined && !isKey(state)) return content.idOf(state, newId);
    const key = content === undefined ? this.space.uncheckedKey(state) : (state as Key);
    if (typeof key === "number" && (key | 0) === key && key >= 0 && key < this.flatRange) {
      if (key !== state) this.noteOtherKey();
      return (this.flat as FlatIndex).idOf(key | 0, newId);
    }
    return this.idOfHashed(state, key, newId);
  }

  private noteOtherKey(): void {
    this.hasOtherKeys = true;
    this.ownKeyRange = 0;
  }

  private idOfHashed(state: S, key: Key, newId: number): number {
    const { integers } = this;
    if (key !== state) this.noteOtherKey();
    if (integers !== undefined && typeof key === "number" && (key | 0) === key) {
      const { keyRange } = this.space;
      if (keyRange === 0 || (key >= 0 && key < keyRange)) return integers.idOf(key | 0, 0, newId);
    }
    return this.idOfOther(state, this.space.checkKey(state, key), newId);
  }

  private idOfOther(state: S, key: Key, newId: number): number {
    if (typeof key !== "number" || !Number.isInteger(key)) {
      return (this.general ??= new GeneralIndex(this.scratch, this.states)).idOf(state, key, newId);
    }
    if (this.size === 0 && newId === 0 && key >= 0 && this.widenFlat(key + 1)) {
      return (this.flat as FlatIndex).idOf(key | 0, newId);
    }
    return (this.integers ??= new IntegerIndex(this.scratch)).idOf(key | 0, highWord(key), newId);
  }

  /** Asks the guard, and moves hashed integers to a flat index once the search can pay for one. */
  private makeRoom(): void {
    this.admitted = this.scratch.guard.admit(this.size);
    const { integers } = this;
    if (integers === undefined || !this.widenFlat(integers.span)) return;
    integers.moveTo(this.flat as FlatIndex);
    this.integers = undefined;
  }

  /** Tries for a flat index of the `keyRange`, or else of at least `span`. Other keys are hashed. */
  private widenFlat(span: number): boolean {
    const { scratch, size } = this;
    const { keyRange } = this.space;
    if (span <= this.flatRange) return false;
    const isInferred = keyRange === 0 && span > SMALL_RANGE;
    const flat = isInferred ? scratch.ownIndex(span, size) : scratch.flatIndex(keyRange, size);
    if (flat === undefined) return false;
    this.flat?.copyTo(flat, this.flatRange);
    this.flat = flat;
    this.flatRange = isInferred ? flat.range : keyRange || SMALL_RANGE;
    this.ownKeyRange = this.hasOtherKeys ? 0 : this.flatRange;
    return true;
  }
}
