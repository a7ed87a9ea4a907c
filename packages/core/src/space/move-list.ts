import { isCost } from "./costs.js";
import { badCost, tooManyMoves, undeclaredCost } from "./misuse.js";

const FIRST_CAPACITY = 16;
const MAX_SPARE_CAPACITY = 256;
/** A `neighbors` that never ends has to fail before it fills the heap. */
const MAX_MOVES = 2 ** 22;

let spare: MoveList<unknown> | undefined;

/**
 * The moves at one state, with their costs checked. Collecting them first lets each algorithm be a
 * plain loop, and means that every `edges` is handed the same small function, which V8 can inline.
 */
export class MoveList<S> {
  count = 0;
  readonly states: S[] = Array.from({ length: FIRST_CAPACITY });
  costs: Float64Array = new Float64Array(FIRST_CAPACITY);
  private origin: S | undefined = undefined;
  private isIncoming = false;
  private hasCosts = false;

  static acquire<S>(hasCosts: boolean): MoveList<S> {
    const list = (spare ?? new MoveList()) as MoveList<S>;
    spare = undefined;
    list.hasCosts = hasCosts;
    return list;
  }

  begin(origin: S, isIncoming: boolean): void {
    this.count = 0;
    this.origin = origin;
    this.isIncoming = isIncoming;
  }

  /** Makes the list one free move to `state`, which is how a search enters its start. */
  hold(state: S): MoveList<S> {
    this.count = 1;
    this.states[0] = state;
    this.costs[0] = 0;
    return this;
  }

  readonly add = (state: S, cost: number): void => {
    if (this.hasCosts ? !isCost(cost) : cost !== 1) this.reject(state, cost);
    const index = this.count++;
    if (index === this.states.length) this.grow();
    this.states[index] = state;
    this.costs[index] = cost;
  };

  release(): void {
    if (this.states.length > MAX_SPARE_CAPACITY) return;
    // The user's states must not outlive their search.
    this.origin = undefined;
    for (let i = 0; i < this.states.length; i++) this.states[i] = undefined as S;
    spare = this as MoveList<unknown>;
  }

  private grow(): void {
    const { length } = this.states;
    if (length === MAX_MOVES) throw tooManyMoves(this.origin, MAX_MOVES);
    const costs = new Float64Array(2 * length);
    costs.set(this.costs);
    this.costs = costs;
    for (let i = 0; i < length; i++) this.states.push(undefined as S);
  }

  private reject(state: S, cost: number): never {
    const [from, to] = this.isIncoming ? [state, this.origin] : [this.origin, state];
    throw isCost(cost) ? undeclaredCost(from, to, cost) : badCost(from, to, cost);
  }
}
