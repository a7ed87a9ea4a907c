import { SearchError } from "../contract/search-error.js";
import type { AsyncExplorableSpace } from "./async-space.js";
import { boundCopy, link } from "./link.js";
import { readSpace } from "./members.js";
import { membersFrom, movesIn, type NamedMoves } from "./named-moves.js";
import type { ExplorableSpace } from "./state-space.js";

/**
 * A space with every move turned round, at the same cost and under the same name. Exploring it from
 * a goal gives every state's distance to that goal. It has no goals, heuristics or `inPlace`.
 *
 * @throws {@link SearchError} if the space has neither `predecessors` nor `undirected`.
 *
 * @example
 * ```ts
 * import { explore, reverseSpace } from "@statespace/core";
 *
 * const countdown = {
 *   neighbors: (n: number) => (n > 0 ? [n - 1] : []),
 *   predecessors: (n: number) => (n < 9 ? [n + 1] : []),
 *   key: (n: number) => n,
 * };
 * console.log(explore(reverseSpace(countdown), 0).distanceTo(7)); // 7
 * ```
 *
 * @category Spaces
 */
export function reverseSpace<S, M = unknown>(space: ExplorableSpace<S, M>): ExplorableSpace<S, M>;
/**
 * The reverse of an async space is async.
 *
 * @category Spaces
 */
export function reverseSpace<S, M = unknown>(
  space: AsyncExplorableSpace<S, M>,
): AsyncExplorableSpace<S, M>;
export function reverseSpace<S, M>(original: AsyncExplorableSpace<S, M>): ExplorableSpace<S, M> {
  const space = original as ExplorableSpace<S, M>;
  const { key, keyRange, stateOf, undirected } = readSpace(space, false);
  return link(boundCopy<S>({ key, keyRange, stateOf, undirected }, space), (_self, run) =>
    membersFrom(reversed(movesIn(space, run)), run),
  );
}

function reversed<S>({ hasCosts, hasNames, from, into, between }: NamedMoves<S>): NamedMoves<S> {
  if (into === undefined) {
    throw new SearchError(
      "unsupported-space",
      "reverseSpace needs `predecessors` or `undirected`. Add one of them to the space.",
    );
  }
  return {
    hasCosts,
    hasNames,
    from: into,
    into: from,
    between: (a, b, visit) => between(b, a, (_a, cost, name) => visit(b, cost, name)),
  };
}
