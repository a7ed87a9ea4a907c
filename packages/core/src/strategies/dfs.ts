import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { Traversal } from "../kernels/traversal.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = { kernel: (context) => new Traversal(context, "depth") };

/**
 * Depth-first search: finds some path, often a long one, by following the first new neighbor of the
 * newest state. It stores every state that it sees, so cycles are safe. In an infinite space it can
 * pass a goal by and run until a limit stops it.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { dfs } from "@statespace/core";
 *
 * const result = dfs<number>(
 *   {
 *     neighbors: (n) => [n + 1, n - 1],
 *     goal: (n) => n === 4,
 *     key: (n) => n,
 *   },
 *   1,
 * );
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 3, 4 ]
 * ```
 *
 * @category Strategies
 */
export function dfs<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(dfs, plan);
