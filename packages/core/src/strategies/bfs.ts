import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { Traversal } from "../kernels/traversal.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = { kernel: (context) => new Traversal(context, "breadth") };

/**
 * Breadth-first search: finds a path of the fewest moves. It needs only the three basic methods.
 * Costs do not steer it, but the result's `cost` is that path's true cost, and under `maxCost` it
 * finds the fewest moves within that cost. Time and memory are linear in the states within reach.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { bfs } from "@statespace/core";
 *
 * const result = bfs<number>(
 *   {
 *     neighbors: (n) => [n + 1, n * 2],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *   },
 *   1,
 * );
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 4, 5, 10 ]
 * ```
 *
 * @category Strategies
 */
export function bfs<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(bfs, plan);
