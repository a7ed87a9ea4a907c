import type { SearchResult } from "../contract/result.js";
import { SEARCH_RULES } from "../contract/option-rules.js";
import type { SearchOptions } from "../contract/options.js";
import { BestFirst } from "../kernels/best-first.js";
import { registerPlan, runPlan, type Plan } from "../run/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

/**
 * The options of {@link aStar}.
 *
 * @category Options
 */
export interface AStarOptions<S> extends SearchOptions<S> {
  /**
   * Multiplies the heuristic, which usually shortens the search. The path then costs at most this
   * many times the optimum. It must be finite and at least 1, which is the default.
   */
  heuristicWeight?: number;
}

const plan: Plan<AStarOptions<never>> = {
  kernel: (context, { heuristicWeight = 1 }) =>
    new BestFirst(context, { costWeight: 1, heuristicWeight }),
  rules: {
    ...SEARCH_RULES,
    heuristicWeight: {
      accepts: (value) => Number.isFinite(value) && (value as number) >= 1,
      expected: "a finite number of at least 1",
    },
  },
};

/**
 * A*: finds a path of the least cost, provided that the heuristic never overestimates. The heuristic
 * need not be consistent, since a state is reopened when a cheaper route to it appears. Without one,
 * this is {@link dijkstra}. It stores every state that it sees.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { aStar } from "@statespace/core";
 *
 * const result = aStar<number>(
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
export function aStar<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: AStarOptions<S>,
): SearchResult<S> {
  return runPlan<S, AStarOptions<S>>(plan, space, start, options);
}

registerPlan(aStar, plan);
