import { limitRules } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import { Run } from "../engine/run.js";
import { requireStart, type Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { Detours } from "./paths/detours.js";
import type { Coverage } from "./shared/coverage.js";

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
  requireStart("cheapestPaths", arguments.length);
  const run = new Run<S, SearchLimits, Coverage>(
    { rules: limitRules, task: (context) => new Detours(context) },
    space,
    start,
    options,
  );
  let end: { status: "complete" | "stopped"; reason?: StopReason } | undefined;
  return {
    next(): IteratorResult<{ path: S[]; cost: number }> {
      if (end === undefined) {
        const ending = run.advance(Infinity, Infinity) ?? "finished";
        const { latest } = run.task as Detours<S>;
        if (ending === "finished" && latest) return { done: false, value: latest };
        end = run.conclude(ending);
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
      return run.stats;
    },
  };
}
