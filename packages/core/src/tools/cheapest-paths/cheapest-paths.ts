import type { SearchLimits } from "../../contract/options.js";
import { requireStart, type Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import { Detours } from "./detours.js";
import { listLazily, type CheapestPaths } from "../shared/path-list.js";

/**
 * The loop-free paths to a goal, cheapest first, each found only when you ask for it. A path ends
 * at the first goal that it meets. The heuristic, if any, must never overestimate.
 *
 * A path is a sequence of states, so parallel moves count once, at the least cost. Each path can cost
 * one {@link aStar} for every move of the path before it, but usually costs a few in all. `maxStates`
 * applies to each of those searches, and the other limits to all of them together.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { cheapestPaths } from "@statespace/core";
 *
 * const space = { neighbors: (n: number) => [n + 1, n * 2], goal: (n: number) => n === 10, key: String };
 * const [best, second] = cheapestPaths(space, 1);
 * console.log(best.cost, second.cost); // 4 5
 * ```
 *
 * @category Tools
 */
export function cheapestPaths<S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): CheapestPaths<S, M> {
  requireStart("cheapestPaths", arguments.length);
  return listLazily((context) => new Detours(context), space, start, options) as CheapestPaths<
    S,
    M
  >;
}
