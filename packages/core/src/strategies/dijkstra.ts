import { TIES } from "../contract/option-rules.js";
import type { BestFirstOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { SearchContext } from "../engine/context.js";
import { strategy } from "../engine/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { AStar } from "./a-star.js";

/**
 * Dijkstra's algorithm: finds a path of the least cost, and ignores any heuristic. It expands every
 * state that is cheaper to reach than the goal, each once.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { dijkstra } from "@statespace/core";
 *
 * const result = dijkstra<number>(
 *   {
 *     neighbors: (n) => [n + 1, n * 2],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     cost: (from, to) => (to === from + 1 ? 1 : 3),
 *   },
 *   1,
 * );
 * if (result.status === "found") console.log(result.cost); // 7
 * ```
 *
 * @function
 * @category Strategies
 */
export const dijkstra: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: BestFirstOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<BestFirstOptions<unknown>>({
  name: "dijkstra",
  promises: "leastCost",
  options: { ties: TIES },
  kernel: (context, { ties }) => dijkstraKernel(context, ties),
});

/** Dijkstra's algorithm is A* with h = 0: it expands the open state that is cheapest to reach. */
export function dijkstraKernel<S>(context: SearchContext<S>, ties?: "oldest"): AStar<S> {
  return new AStar(context, { estimator: null, ties });
}
