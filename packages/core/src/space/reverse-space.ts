import { SearchError } from "../contract/search-error.js";
import { changeMoves } from "./change-moves.js";
import { boundMembers, type MoveSource } from "./move-source.js";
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
export function reverseSpace<S, M = unknown>(space: ExplorableSpace<S, M>): ExplorableSpace<S, M> {
  const { key, keyRange, undirected } = boundMembers(space);
  return {
    ...changeMoves(space, reversed),
    key,
    ...(keyRange !== undefined && { keyRange }),
    ...(undirected === true && { undirected }),
  };
}

function reversed<S, M>(source: MoveSource<S, M>): MoveSource<S, M> {
  if (source.into === undefined) {
    throw new SearchError(
      "unsupported-space",
      "reverseSpace needs `predecessors` or `undirected`. Add one of them to the space.",
    );
  }
  return {
    ...source,
    from: source.into,
    into: source.from,
    between: (from, to, visit) =>
      source.between(to, from, (_from, cost, move) => visit(to, cost, move)),
  };
}
