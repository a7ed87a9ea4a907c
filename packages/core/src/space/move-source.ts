import type { SearchSide } from "../contract/options.js";
import { isThenable } from "../contract/show.js";
import type { Members } from "./check-shape.js";
import { linkOf, type MadeMoves, type MoveMembers, type Ticker } from "./link-edges.js";
import { asyncMethod, badStates, lazyEdges, tooManyMoves } from "./misuse.js";
import { isIterable } from "./starts.js";

export type Visit<S> = (other: S, cost: number, name?: unknown) => void;
export type Walk<S> = (state: S, visit: Visit<S>) => void;
export type MoveWalks<S> = Record<"from" | "into", Walk<S>>;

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
  /** Set if this package has made the space. */
  readonly made: MadeMoves<S> | undefined;
  /** Whether nothing vouches for `edges`, which may then be left over in a changed copy. */
  readonly hasUnlinkedEdges: boolean;

  /** It takes over `members`. Without a run, no limit applies. */
  constructor(space: object, members: Members<S>, run: Ticker | undefined) {
    const link = linkOf<S>(space);
    this.space = space;
    this.members = members;
    this.run = run;
    this.hasUnlinkedEdges = members.edges !== undefined && members.edges !== link?.edges;
    this.made = link?.open?.(run);
    for (const key in this.made?.members) {
      const name = key as keyof MoveMembers<S>;
      if (members[name] === link?.[name]) members[name] = this.made.members[name] as never;
    }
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
    const states = lister?.call(this.space, state);
    if (Array.isArray(states) || isIterable(states)) return states as Iterable<S>;
    throw badStates(isForward ? "neighbors" : "predecessors", state, states);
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

/** An async function or a generator would return before it has visited anything. */
function checkVisited(method: string, state: unknown, answer: unknown): void {
  if (isThenable(answer)) throw asyncMethod(method, state);
  if (isIterable(answer) && "next" in Object(answer)) throw lazyEdges(method, state);
}
