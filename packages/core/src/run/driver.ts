import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import type { SearchContext } from "../kernels/context.js";
import type { Task } from "../kernels/kernel.js";
import { StorageRefused } from "../store/storage-guard.js";

/** Why a task ended. */
export type Ending = "finished" | StopReason;

/** Expansions in a slice when there is no clock or signal to watch. */
const UNWATCHED_SLICE = 4096;
/** Watched slices grow to this while they take under a millisecond. */
const MAX_WATCHED_SLICE = 32;
const PROGRESS_EXPANSIONS = 1000;
const PROGRESS_MS = 100;

/** Runs a task in slices, and applies the limits between them. */
export class Driver<S> {
  private task: Task;
  private readonly context: SearchContext<S>;
  private readonly limits: SearchLimits;
  private maxExpansions: number;
  private isStarted = false;
  private isRunning = false;
  /** An exception leaves an expansion half done, so the task can never go on. */
  private failure: { error: unknown } | undefined = undefined;
  private elapsedMs = 0;
  private slice = 1;
  private reportedExpansions = 0;
  private reportedMs = 0;

  constructor(task: Task, context: SearchContext<S>, limits: SearchLimits) {
    this.task = task;
    this.context = context;
    this.limits = limits;
    this.maxExpansions = limits.maxExpansions ?? Infinity;
  }

  get stats(): SearchStats {
    const { expanded, generated, peakFrontier } = this.context;
    return {
      expanded,
      generated,
      stored: this.task.stored,
      peakFrontier,
      elapsedMs: this.elapsedMs,
    };
  }

  /** Sets the limit on expansions, if the user has set none. */
  defaultMaxExpansions(limit: number): void {
    this.maxExpansions = this.limits.maxExpansions ?? limit;
  }

  /** Goes on to a second phase of the work, under what is left of the same limits. */
  continueWith(task: Task): void {
    this.task = task;
    this.isStarted = false;
  }

  /** Counts time that passed between calls towards `elapsedMs` and the timeout. */
  addTime(ms: number): void {
    this.elapsedMs += ms;
  }

  runToEnd(): Ending {
    return this.run(Infinity, Infinity) as Ending;
  }

  /** Runs until the task ends, or gives undefined after so many expansions or milliseconds. */
  run(expansions: number, ms: number): Ending | undefined {
    if (this.failure !== undefined) throw this.failure.error;
    if (this.isRunning) {
      throw new SearchError(
        "invalid-argument",
        "A search was advanced from inside one of its own callbacks. Advance it from outside.",
      );
    }
    this.isRunning = true;
    const origin = performance.now() - this.elapsedMs;
    try {
      return this.runSlices(this.context.expanded + expansions, origin, this.elapsedMs + ms);
    } catch (error) {
      if (error instanceof StorageRefused) return error.reason;
      this.failure = { error };
      throw error;
    } finally {
      this.elapsedMs = performance.now() - origin;
      this.isRunning = false;
    }
  }

  private runSlices(pauseAt: number, origin: number, pauseAtMs: number): Ending | undefined {
    const { task, context } = this;
    const { signal, onProgress, timeoutMs = Infinity } = this.limits;
    const isWatched =
      signal !== undefined || onProgress !== undefined || Math.min(timeoutMs, pauseAtMs) < Infinity;
    if (!this.isStarted) {
      this.isStarted = true;
      task.start();
    }
    for (;;) {
      if (signal?.aborted) return "aborted";
      if (this.elapsedMs >= timeoutMs) return "timeout";
      const slice = isWatched ? this.slice : UNWATCHED_SLICE;
      const allowed = Math.min(pauseAt, this.maxExpansions) - context.expanded;
      const isFinished = task.advance(Math.min(slice, allowed) | 0);
      if (isFinished) return "finished";
      if (context.expanded >= this.maxExpansions) return "maxExpansions";
      if (isWatched) this.watchClock(origin);
      if (context.expanded >= pauseAt || this.elapsedMs >= pauseAtMs) return undefined;
    }
  }

  private watchClock(origin: number): void {
    const before = this.elapsedMs;
    this.elapsedMs = performance.now() - origin;
    this.slice = this.elapsedMs - before < 1 ? Math.min(2 * this.slice, MAX_WATCHED_SLICE) : 1;

    const isReportDue =
      this.context.expanded - this.reportedExpansions >= PROGRESS_EXPANSIONS ||
      this.elapsedMs - this.reportedMs >= PROGRESS_MS;
    if (!isReportDue) return;
    this.reportedExpansions = this.context.expanded;
    this.reportedMs = this.elapsedMs;
    this.limits.onProgress?.(this.stats);
  }
}
