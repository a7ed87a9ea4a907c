import { FLAG, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { ShortestPaths } from "./result.js";
import { SearchAndCount } from "./search-and-count.js";

/**
 * The options of {@link shortestPaths}.
 *
 * @category Options
 */
export interface ShortestPathsOptions extends SearchLimits {
  /** Searches from both ends, on the terms of {@link bidirectionalAStar}. */
  bidirectional?: boolean;
}

/**
 * Counts every loop-free path of the least cost without listing them, and lists them on demand. A
 * path ends at the first goal that it meets. The heuristic, if any, must never overestimate.
 *
 * It costs an {@link aStar} that settles every tie. Only paths through zero-cost cycles are counted
 * one by one; those steps count as expansions, and stop at 10 million unless `maxExpansions` is set.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { shortestPaths } from "@statespace/core";
 *
 * const corner = shortestPaths<[number, number]>(
 *   {
 *     neighbors: ([x, y]) => [[x + 1, y], [x, y + 1]],
 *     goal: ([x, y]) => x === 40 && y === 40,
 *     key: String,
 *   },
 *   [0, 0],
 * );
 * console.log(corner.count); // 107507208733336176461620n
 * ```
 *
 * @function
 * @category Tools
 */
export const shortestPaths = /* @__PURE__ */ callable<ShortestPathsOptions>("shortestPaths", {
  rules: /* @__PURE__ */ Object.assign({}, limitRules, { bidirectional: FLAG }),
  canWait: true,
  task: (context, { bidirectional = false }) => new SearchAndCount(context, bidirectional),
}) as <S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: ShortestPathsOptions,
) => ShortestPaths<S>;
