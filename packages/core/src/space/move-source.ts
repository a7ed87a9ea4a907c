import type { SearchSide } from "../contract/options.js";
import type { Members, Ticker } from "./members.js";
import { badStates, checkVisited, tooManyMoves } from "./misuse.js";
import { isCollection } from "./starts.js";

export type Visit<S> = (other: S, cost: number, name?: unknown) => void;
export type Walk<S> = (state: S, visit: Visit<S>) => void;

/** A `neighbors` that never ends has to fail, even if its states take no memory. */
export const MAX_MOVES = 2 ** 22;

/**
 * The moves of a space, as every strategy and tool reads them: from `edges` if the space has it, and
 * otherwise from `neighbors` and `cost`. Costs are passed on unchecked. Methods are run with `call`,
 * which stays fast however many other spaces the process has seen.
 */
export class MoveSource<S> {
  readonly space: object;
  readonly members: Members<S>;
  readonly run: Ticker | undefined;

  /** Without a run, no limit applies. */
  constructor(space: object, members: Members<S>, run: Ticker | undefined) {
    this.space = space;
    this.members = members;
    this.run = run;
  }

  get hasNames(): boolean {
    return this.members.move !== undefined;
  }

  /** Whether `move` knows names that `edges` does not give. */
  get hasOwnNames(): boolean {
    return this.hasNames && this.members.isMoveDerived !== true;
  }

  /** The name of a move, given the one that `edges` has passed with it. */
  nameOf(from: S, to: S, name: unknown): unknown {
    if (name !== undefined || !this.hasOwnNames) return name;
    return this.members.move?.call(this.space, from, to);
  }

  from(state: S, visit: Visit<S>): void {
    const { edges } = this.members;
    if (edges === undefined) return this.visitListed(state, "forward", visit);
    const answer: unknown = edges.call(this.space, state, visit);
    if (answer !== undefined) checkVisited("edges", state, answer);
  }

  into(state: S, visit: Visit<S>): void {
    const { undirected, incomingEdges } = this.members;
    if (undirected === true) this.from(state, visit);
    else if (incomingEdges === undefined) this.visitListed(state, "backward", visit);
    else checkVisited("incomingEdges", state, incomingEdges.call(this.space, state, visit));
  }

  /** The cost of the cheapest move between two neighbors. */
  cost(from: S, to: S): number {
    const { cost } = this.members;
    return cost === undefined ? 1 : cost.call(this.space, from, to);
  }

  /** What `neighbors` or `predecessors` returns. */
  listed(state: S, side: SearchSide): Iterable<S> {
    const isForward = side === "forward";
    const lister = isForward ? this.members.neighbors : this.members.predecessors;
    const name = isForward ? "neighbors" : "predecessors";
    const feed = this.run?.feed;
    const states =
      feed && lister
        ? feed.answer(this.space, name, lister, state)
        : lister?.call(this.space, state);
    if (Array.isArray(states) || isCollection(states)) return states as Iterable<S>;
    throw badStates(name, state, states);
  }

  /** A copy of `states`, which further calls of the space cannot refill. */
  copy(states: Iterable<S>, origin: S): S[] {
    if (Array.isArray(states)) return states.slice() as S[];
    const copy: S[] = [];
    for (const state of states) append(copy, state, origin, this.run);
    return copy;
  }

  private visitListed(state: S, side: SearchSide, visit: Visit<S>): void {
    const states = this.listed(state, side);
    const { cost } = this.members;
    if (cost !== undefined) {
      const { space } = this;
      const others = this.copy(states, state);
      const isForward = side === "forward";
      for (let i = 0; i < others.length; i++) {
        const other = others[i];
        visit(other, cost.call(space, isForward ? state : other, isForward ? other : state));
      }
    } else if (Array.isArray(states)) {
      // Indexing stays fast after spaces with other kinds of array have run; for-of does not.
      for (let i = 0; i < states.length; i++) visit(states[i] as S, 1);
    } else for (const other of states) visit(other, 1);
  }
}

/** Adds to a list of the states next to `origin`, under the limits. */
export function append<S>(states: S[], state: S, origin: S, run: Ticker | undefined): void {
  run?.tick();
  if (states.push(state) > MAX_MOVES) throw tooManyMoves(origin, MAX_MOVES);
}
