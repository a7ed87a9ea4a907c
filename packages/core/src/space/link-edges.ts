import type { ExplorableSpace } from "./state-space.js";

/** Registered, so that every copy of this package in a process reads the same link. */
const LINK: unique symbol = /* @__PURE__ */ Symbol.for("statespace.linkedEdges");

type MoveMember = "neighbors" | "predecessors" | "cost" | "edges" | "incomingEdges";

/** The methods that describe a space's moves, as they were when they were linked. */
export type Link = Readonly<Partial<Record<MoveMember, unknown>>>;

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
  const { neighbors, predecessors, cost, edges, incomingEdges }: Link = space;
  (space as { [LINK]?: Link })[LINK] = { neighbors, predecessors, cost, edges, incomingEdges };
  return space;
}

export function linkOf(space: object): Link | undefined {
  return (space as { [LINK]?: Link })[LINK];
}
