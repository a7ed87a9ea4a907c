import type { SearchSide } from "../contract/options.js";
import { isCost } from "./costs.js";
import { badCost, tooManyMoves, undeclaredCost } from "./misuse.js";
import { MAX_MOVES, type MoveSource } from "./move-source.js";

const FIRST_CAPACITY = 16;
const MAX_SPARE_CAPACITY = 256;

/** Is consulted as states arrive, since making them is what fills memory, even within one call. */
export interface Watcher {
  /** How many states may arrive before the next `check`. */
  readonly stride: number;
  /** Throws to end the search. */
  check(): void;
}

/** What a kernel needs of a list. */
export type Moves<S> = Pick<MoveList<S>, "count" | "states" | "costs" | "ids">;

const NO_WATCHER: Watcher = { stride: Infinity, check(): void {} };

/**
 * The moves at one state, with their costs checked. Collecting them first lets each algorithm be a
 * plain loop, and means that every `edges` is handed the same small function, which V8 can inline.
 */
export class MoveList<S> {
  count = 0;
  readonly states: S[] = Array.from({ length: FIRST_CAPACITY });
  costs: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** For a kernel to note the id of each state, which tools read. */
  ids: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** If set, it gets the name that `edges` has given each move. */
  names: unknown[] | undefined = undefined;
  /** The state whose moves these are. */
  origin: S | undefined = undefined;
  /** If set, it sees each state at the moment that it is added. */
  spy: ((state: S) => void) | undefined = undefined;
  /** If set, it may drop a move before anything else is done with it. */
  sieve: { drops(state: S, cost: number): boolean } | undefined = undefined;
  allowsNegativeCosts = false;
  private isIncoming = false;
  private hasCosts = false;
  private watcher: Watcher | undefined = undefined;
  /** The count at which the watcher is due. It carries over from one state's moves to the next. */
  private checkAt = 0;
  /** The count at which `add` has more to do, so that one test serves the watcher, the spy and growth. */
  private stopAt = 0;

  prepare(hasCosts: boolean, watcher = NO_WATCHER): this {
    this.hasCosts = hasCosts;
    this.allowsNegativeCosts = false;
    this.watcher = watcher;
    this.checkAt = watcher.stride;
    this.count = 0;
    return this;
  }

  /** Lists the moves from `state`, or backwards to it. */
  fill(source: MoveSource<S>, state: S, side: SearchSide): MoveList<S> {
    this.begin(state, side !== "forward");
    if (side === "forward") source.from(state, this.add);
    else source.into(state, this.add);
    return this;
  }

  private begin(origin: S, isIncoming: boolean): void {
    this.checkAt -= this.count;
    this.setStop();
    this.count = 0;
    this.origin = origin;
    this.isIncoming = isIncoming;
  }

  /** Makes the list one move to `state`, which is how a search enters its start. */
  hold(state: S): MoveList<S> {
    this.begin(state, false);
    if (this.stopAt <= 0) this.makeRoom(state);
    this.count = 1;
    this.states[0] = state;
    this.costs[0] = 0;
    return this;
  }

  readonly add = (state: S, cost: number, name?: unknown): void => {
    if (this.sieve === undefined || !this.sieve.drops(state, cost)) this.keep(state, cost, name);
  };

  private keep(state: S, cost: number, name: unknown): void {
    if ((this.hasCosts ? !isCost(cost) : cost !== 1) && !this.acceptsOdd(state, cost)) return;
    const index = this.count;
    if (index >= this.stopAt) this.makeRoom(state);
    this.count = index + 1;
    this.states[index] = state;
    this.costs[index] = cost;
    if (this.names !== undefined) this.names[index] = name;
  }

  /** Drops the moves that fail a test. It is for a list without names. */
  retain(test: (state: S, cost: number) => boolean): this {
    const { states, costs, count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      if (!test(states[i], costs[i])) continue;
      states[this.count] = states[i];
      costs[this.count++] = costs[i];
    }
    this.checkAt -= count - this.count;
    return this;
  }

  /** Lets go of the user's states, and tells whether the list is small enough to be worth reusing. */
  wipe(): boolean {
    if (this.states.length > MAX_SPARE_CAPACITY) return false;
    this.origin = this.watcher = this.spy = this.sieve = this.names = undefined;
    for (let i = 0; i < this.states.length; i++) this.states[i] = undefined as S;
    return true;
  }

  private makeRoom(state: S): void {
    this.spy?.(state);
    if (this.count >= this.checkAt) this.consultWatcher();
    if (this.count === this.states.length) this.grow();
    this.setStop();
  }

  private consultWatcher(): void {
    const watcher = this.watcher as Watcher;
    watcher.check();
    this.checkAt = this.count + watcher.stride;
  }

  private setStop(): void {
    this.stopAt = this.spy === undefined ? Math.min(this.checkAt, this.states.length) : 0;
  }

  private grow(): void {
    const { length } = this.states;
    if (length === MAX_MOVES) throw tooManyMoves(this.origin, MAX_MOVES);
    const costs = new Float64Array(2 * length);
    costs.set(this.costs);
    this.costs = costs;
    this.ids = new Int32Array(2 * length);
    for (let i = 0; i < length; i++) this.states.push(undefined as S);
  }

  /** Whether a move of an unusual cost is kept. One that costs Infinity is no move. */
  private acceptsOdd(state: S, cost: number): boolean {
    if (cost === Infinity) {
      // It has taken time all the same.
      if (--this.checkAt <= this.count) this.consultWatcher();
      return false;
    }
    if (this.allowsNegativeCosts && this.hasCosts && Number.isFinite(cost)) return true;
    const [from, to] = this.isIncoming ? [state, this.origin] : [this.origin, state];
    throw isCost(cost) ? undeclaredCost(from, to, cost) : badCost(from, to, cost);
  }
}
