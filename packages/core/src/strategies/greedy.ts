import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { BestFirst } from "../kernels/best-first.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = {
  kernel: (context) => new BestFirst(context, { costWeight: 0, heuristicWeight: 1 }),
};

/**
 * Greedy best-first search: finds some path, by always expanding the state with the least heuristic.
 * It is often the quickest, but promises nothing about cost. The heuristic may overestimate.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { greedy } from "@statespace/core";
 *
 * const result = greedy<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.path); // [ 0, 3, 6, 9, 10 ]
 * ```
 *
 * @category Strategies
 */
export function greedy<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(greedy, plan);
