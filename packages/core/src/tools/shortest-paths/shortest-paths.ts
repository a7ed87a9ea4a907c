import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";
import { Run } from "../../engine/run.js";
import { requireStart, type Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import { SearchAndCount } from "./search-and-count.js";

const RULES = /* @__PURE__ */ Object.assign({}, limitRules, {
  bidirectional: { accepts: (value: unknown) => typeof value === "boolean", expected: "a boolean" },
});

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
 * Every least-cost path, as {@link shortestPaths} gives them. Unless the status is `"found"`, the
 * cost is `Infinity`, the count is 0 and there are no paths.
 *
 * @category Tools
 */
export interface ShortestPaths<S> {
  /** As in {@link SearchResult}. `"found"` means that the count is exact. */
  status: "found" | "unreachable" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** The cost that the paths share. */
  cost: number;
  /** How many there are. */
  count: bigint;
  /** Lists them one at a time, in the same order on every call. */
  paths(): IterableIterator<S[]>;
  /** Each state that lies on one of them, once, without listing the paths. */
  states(): IterableIterator<S>;
  /** The work done. */
  stats: SearchStats;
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
 * @category Tools
 */
export function shortestPaths<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: ShortestPathsOptions = {},
): ShortestPaths<S> {
  requireStart("shortestPaths", arguments.length);
  return new Run<S, ShortestPathsOptions, ShortestPaths<S>>(
    {
      rules: RULES,
      task: (context, { bidirectional = false }) => new SearchAndCount(context, bidirectional),
    },
    space,
    start,
    options,
  ).finish();
}
