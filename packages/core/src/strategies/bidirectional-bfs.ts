import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { BidirectionalBreadthFirst } from "../kernels/bidirectional-breadth-first.js";
import { checkedGoals } from "../kernels/both-ends.js";
import { Traversal } from "../kernels/traversal.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = {
  kernel(context) {
    const goals = checkedGoals(context.space);
    // The first meeting could be over the limit while a longer path is within it.
    const limitsCost = context.space.hasCosts && context.maxCost < Infinity;
    return limitsCost
      ? new Traversal(context, "breadth")
      : new BidirectionalBreadthFirst(context, goals);
  },
};

/**
 * Breadth-first search from both ends: finds a path of the fewest moves, typically after about the
 * square root of the work of {@link bfs}. The space needs `goals`, and `predecessors` or
 * `undirected`. In a space with costs, `maxCost` makes it search forwards only.
 *
 * @throws {@link SearchError} if the space lacks those members, a listed goal fails `goal`, the
 * forward side meets an unlisted goal, or the path found does not replay forwards; and on any
 * other breach of the space's or an option's contract.
 *
 * @example
 * ```ts
 * import { bidirectionalBfs } from "@statespace/core";
 *
 * const result = bidirectionalBfs<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     goals: [10],
 *     undirected: true,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @category Strategies
 */
export function bidirectionalBfs<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(bidirectionalBfs, plan);
