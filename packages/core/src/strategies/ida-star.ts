import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { IterativeDeepening } from "../kernels/iterative-deepening.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

const plan: Plan = {
  kernel: (context) => new IterativeDeepening(context),
  defaultMaxExpansions: 20_000_000,
};

/**
 * Iterative-deepening A*: finds a path of the least cost, provided that the heuristic never
 * overestimates, in memory linear in the depth. It repeats work, so it suits puzzles with few
 * distinct costs and few routes to each state. It ends on every finite space, but may need
 * exponential time to prove a goal unreachable. Since memory never stops it, `maxExpansions` is 20
 * million by default.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { idaStar } from "@statespace/core";
 *
 * const result = idaStar<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @category Strategies
 */
export function idaStar<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
): SearchResult<S> {
  return runPlan(plan, space, start, options);
}

registerPlan(idaStar, plan);
