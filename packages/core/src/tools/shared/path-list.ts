import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Run } from "../../engine/run.js";
import type { Task } from "../../engine/task.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { CheapestPaths } from "../cheapest-paths/cheapest-paths.js";
import type { Coverage } from "./coverage.js";

export interface PricedPath<S> {
  path: S[];
  cost: number;
}

/** A task that finishes at each path, and goes on to the next when it is advanced again. */
export interface PathTask<S> extends Task<S, Coverage> {
  /** The path that made `advance` finish, or undefined if there are no more. */
  readonly latest: PricedPath<S> | undefined;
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
    next(): IteratorResult<PricedPath<S>> {
      if (end === undefined) {
        const ending = run.advance(Infinity, Infinity) ?? "finished";
        const { latest } = run.task as PathTask<S>;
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
