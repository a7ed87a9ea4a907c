import type { SearchSide } from "../contract/options.js";
import type { ExplorableSpace } from "./state-space.js";

/** Registered, so that every copy of this package in a process reads the same link. */
export const LINK: unique symbol = /* @__PURE__ */ Symbol.for("statespace.linkedEdges");

/** The members by which a space describes its moves. */
export type MoveMembers<S> = Pick<
  ExplorableSpace<S>,
  "neighbors" | "predecessors" | "cost" | "move" | "edges" | "incomingEdges"
>;

/** Puts a loop under the limits of a run. */
export interface Ticker {
  /** Call it for each item. It throws to end the run. */
  tick(): void;
}

/** The moves of a space that this package has made, as one run reads them. */
export interface MadeMoves<S> {
  /** They stand in for the space's own, which belong to the user and so know of no run. */
  members: MoveMembers<S>;
  /** Audits the space that this one was made from, if that needs it. */
  audit?: (state: S, side: SearchSide, withCosts: boolean) => void;
  /** Describes what looks like a mistake in the user's functions, which `members` hide. */
  hints?: (state: S, isStart: boolean) => string[];
}

/** The members of a space that are known to agree, as they were when they were linked. */
export interface Link<S> extends Readonly<Record<keyof MoveMembers<S>, unknown>> {
  readonly open?: (run: Ticker | undefined) => MadeMoves<S>;
}

/**
 * Makes a space with a fast path safe to copy. It records that `edges` and `incomingEdges` stand for
 * the present `neighbors`, `predecessors` and `cost`. A copy that replaces one of those, such as
 * `{ ...space, neighbors }`, is then searched without the fast path that it has outdated.
 *
 * @returns The same space.
 *
 * @example
 * ```ts
 * import { bfs, linkEdges, type StateSpace } from "@statespace/core";
 *
 * const leaps = linkEdges<StateSpace<number>>({
 *   neighbors: (n) => [n + 2],
 *   edges: (n, visit) => visit(n + 2, 1),
 *   goal: (n) => n === 4,
 *   key: (n) => n,
 * });
 * const result = bfs({ ...leaps, neighbors: (n) => [n + 1] }, 0);
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @category Spaces
 */
export function linkEdges<T extends Omit<ExplorableSpace<unknown>, "goals">>(space: T): T {
  return link(space);
}

export function link<S, T extends object>(space: T, open?: Link<S>["open"]): T {
  const { neighbors, predecessors, cost, move, edges, incomingEdges } = space as Link<S>;
  const record: Link<S> = { neighbors, predecessors, cost, move, edges, incomingEdges, open };
  return Object.assign(space, { [LINK]: record });
}

export function linkOf<S>(space: object): Link<S> | undefined {
  return (space as { [LINK]?: Link<S> })[LINK];
}
