import type { SearchLimits } from "../../contract/options.js";
import { requireStart, type Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import { listLazily, type CheapestPaths } from "../shared/path-list.js";
import { Backtracking } from "./backtracking.js";

/**
 * Every path to a goal that repeats no state, each found only when you ask for it, depth first in
 * the order of `neighbors`. A path ends at the first goal that it meets, and parallel moves count
 * once, at the least cost.
 *
 * Memory is linear in the length of a path, besides a bounded record of dead ends, which it walks at
 * most once for each path. There can be exponentially many paths, and `maxCost` bounds their length.
 * The heuristic is ignored.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { simplePaths } from "@statespace/core";
 *
 * const stairs = { neighbors: (n: number) => (n < 3 ? [n + 1, n + 2] : []), goal: (n: number) => n === 3, key: String };
 * console.log([...simplePaths(stairs, 0)].map(({ path }) => path.join("")).join()); // 0123,013,023
 * ```
 *
 * @category Tools
 */
export function simplePaths<S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): CheapestPaths<S, M> {
  requireStart("simplePaths", arguments.length);
  return listLazily((context) => new Backtracking(context), space, start, options) as CheapestPaths<
    S,
    M
  >;
}
