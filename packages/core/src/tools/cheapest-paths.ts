import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import { Driver } from "../run/driver.js";
import { ResolvedSpace } from "../space/resolved-space.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { Detours } from "./paths/detours.js";
import { coverage, prepare } from "./prepare.js";

/**
 * An iterator over paths in order of cost. Leaving a loop early does not close it, so a later loop
 * goes on where that one left off.
 *
 * @category Tools
 */
export interface CheapestPaths<S> extends IterableIterator<{
  /** The start first, the goal last. */
  path: S[];
  /** The sum of the costs along `path`. */
  cost: number;
}> {
  /**
   * `"open"` until the iterator ends. Then `"complete"` if there are no more paths, or `"stopped"`
   * if a limit ended it and there may be more.
   */
  readonly status: "open" | "complete" | "stopped";
  /** The limit that stopped it. */
  readonly reason?: StopReason;
  /** The work done for all paths so far. */
  readonly stats: SearchStats;
}

/**
 * The loop-free paths to a goal, cheapest first, each found only when you ask for it. A path ends
 * at the first goal that it meets. The heuristic, if any, must never overestimate.
 *
 * Each path costs up to one {@link aStar} for every move of the path before it. `maxStates` applies
 * to each of those searches, and the other limits to all of them together.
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
export function cheapestPaths<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): CheapestPaths<S> {
  const context = prepare(new ResolvedSpace(space), start, options);
  const detours = new Detours(context);
  const driver = new Driver(detours, context, options);
  let end: { status: "complete" | "stopped"; reason?: StopReason } | undefined;
  return {
    next(): IteratorResult<{ path: S[]; cost: number }> {
      if (end === undefined) {
        const ending = driver.runToEnd();
        if (ending === "finished" && detours.latest) return { done: false, value: detours.latest };
        end = coverage(ending, detours.pruned);
      }
      return { done: true, value: undefined };
    },
    [Symbol.iterator](): CheapestPaths<S> {
      return this;
    },
    get status(): CheapestPaths<S>["status"] {
      return end?.status ?? "open";
    },
    get reason(): StopReason | undefined {
      return end?.reason;
    },
    get stats(): SearchStats {
      return driver.stats;
    },
  };
}
