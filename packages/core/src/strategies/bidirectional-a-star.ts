import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { BidirectionalBestFirst } from "../kernels/bidirectional-best-first.js";
import { checkedGoals } from "../kernels/both-ends.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = {
  kernel: (context) => new BidirectionalBestFirst(context, checkedGoals(context.space)),
};

/**
 * A* from both ends (BAE*): finds a path of the least cost, provided that `heuristic` and
 * `reverseHeuristic` are consistent, which means that no move changes them by more than it costs.
 * Without them it is bidirectional Dijkstra. The space needs `goals`, and `predecessors` or
 * `undirected`.
 *
 * @throws {@link SearchError} if the space lacks those members, a listed goal fails `goal`, the
 * forward side meets an unlisted goal, or the path found does not replay forwards at its cost; if
 * a move that it sees proves a heuristic inconsistent; and on any other breach of contract.
 *
 * @example
 * ```ts
 * import { bidirectionalAStar } from "@statespace/core";
 *
 * const result = bidirectionalAStar<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *     reverseHeuristic: (n, start) => Math.abs(n - start) / 3,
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
export function bidirectionalAStar<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(bidirectionalAStar, plan);
