import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { BestFirst, UNIFORM_COST } from "../kernels/best-first.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = { kernel: (context) => new BestFirst(context, UNIFORM_COST) };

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
 * @category Strategies
 */
export function dijkstra<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(dijkstra, plan);
