import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { Path, SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Run } from "../../engine/run.js";
import type { Task } from "../../engine/task.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { Coverage } from "./coverage.js";

/**
 * The iterator that {@link cheapestPaths} and {@link simplePaths} give. Leaving a loop early does
 * not close it, so a later loop goes on where that one left off.
 *
 * @category Tools
 */
export interface CheapestPaths<S, M = unknown> extends IterableIterator<Path<S, M>> {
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

/** A task that finishes at each path, and goes on to the next when it is advanced again. */
export interface PathTask<S> extends Task<S, Coverage> {
  /** The path that made `advance` finish, or undefined if there are no more. */
  readonly latest: Path<S> | undefined;
}

export function listLazily<S>(
  task: (context: SearchContext<S>) => PathTask<S>,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: SearchLimits,
): CheapestPaths<S> {
  const run = new Run({ rules: limitRules, task }, space, start, options);
  let end: { status: "complete" | "stopped"; reason?: StopReason } | undefined;
  return {
    next(): IteratorResult<Path<S>> {
      if (end === undefined) {
        const ending = run.advance(Infinity, Infinity) ?? "finished";
        const { latest } = run.task as PathTask<S>;
        if (ending === "finished" && latest) {
          run.checkStart();
          return { done: false, value: latest };
        }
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
