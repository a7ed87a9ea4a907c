import { checkOptions } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import type { SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { WAITING, type Feed } from "../space/feed.js";
import { changedInPlace } from "../space/misuse.js";
import { ResolvedSpace } from "../space/resolved-space.js";
import { listStarts, rejectBareGoal, type Starts } from "../space/starts.js";
import type { ExplorableSpace, Key } from "../space/state-space.js";
import { Guard } from "../store/guard.js";
import { SearchContext } from "./context.js";
import type { Ending, Procedure, Task } from "./task.js";

/** Expansions in a slice when there is no clock or signal to watch. */
const UNWATCHED_SLICE = 4096;
/** The clock is read after each expansion, or after this many while it would cost as much as one. */
const QUICK_SLICE = 16;
const QUICK_EXPANSION_MS = 0.002;
const PROGRESS_EXPANSIONS = 1000;
const PROGRESS_MS = 100;

/**
 * One call of a strategy or a tool, from its arguments to its result. It checks the arguments, runs
 * the task in slices with the limits applied between them, and takes back the scratch memory. With a
 * feed, `advance` and `conclude` may throw WAITING, and can then be called again.
 */
export class Run<S, O extends SearchLimits, R> {
  readonly task: Task<S, R>;
  readonly context: SearchContext<S>;
  private readonly limits: SearchLimits;
  private readonly watchesStart: boolean;
  private startKey: Key | undefined = undefined;
  private isStarted = false;
  private isRunning = false;
  /** An exception leaves an expansion half done, so the task can never go on. */
  private failure: { error: unknown } | undefined = undefined;
  private elapsedMs = 0;
  private slice = 1;
  private reportedExpansions = 0;
  private reportedMs = 0;

  constructor(
    procedure: Procedure<S, O, R>,
    space: ExplorableSpace<S>,
    start: S | Starts<S>,
    options: O = {} as O,
    feed?: Feed,
  ) {
    const starts = listStarts(start);
    const maxStates = (options as O | null)?.maxStates ?? procedure.defaultMaxStates;
    const guard = new Guard(typeof maxStates === "number" ? maxStates : undefined, starts[0]);
    if (procedure.canWait) guard.feed = feed;
    const resolved = new ResolvedSpace(space, procedure.goal, guard);
    checkOptions(options, procedure.rules);
    rejectBareGoal(resolved.members.goals, starts[0]);
    this.limits = options;
    this.context = new SearchContext(resolved, starts, options, guard);
    this.watchesStart = typeof starts[0] === "object" && procedure.reportsFaults !== true;
    this.task = procedure.task(this.context, options);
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

  /** Counts time that passed between calls towards `elapsedMs` and the timeout. */
  addTime(ms: number): void {
    this.elapsedMs += ms;
  }

  /** Runs the task to its end, and gives its result. */
  finish(): R {
    this.context.isUnseen = true;
    return this.conclude(this.advance(Infinity, Infinity) as Ending);
  }

  /** Runs until the task ends, or gives undefined after so many steps or milliseconds. */
  advance(steps: number, ms: number): Ending | undefined {
    if (this.failure !== undefined) throw this.failure.error;
    if (this.isRunning) {
      throw new SearchError(
        "invalid-argument",
        "A search was advanced from inside one of its own callbacks. Advance it from outside.",
      );
    }
    const { guard, space, starts } = this.context;
    const now = performance.now();
    const origin = now - this.elapsedMs;
    this.isRunning = true;
    try {
      guard.watch(now, origin + (this.limits.timeoutMs ?? Infinity));
      if (this.watchesStart) this.startKey ??= space.key(starts[0]);
      return this.runSlices(steps, origin, this.elapsedMs + ms);
    } catch (error) {
      return guard.refusal ?? this.fail(error);
    } finally {
      this.elapsedMs = performance.now() - origin;
      guard.standDown();
      this.isRunning = false;
    }
  }

  /** Builds the result, and takes back the scratch memory. Call it once. */
  conclude(ending: Ending): R {
    try {
      this.checkStart();
      const result = this.task.conclude(ending, this.stats);
      this.context.scratch.release();
      return result;
    } catch (error) {
      return this.fail(error);
    }
  }

  /** What a shallow copy shares, it shares with the start, so a change to it shows there. */
  checkStart(): void {
    const { space, starts } = this.context;
    if (this.startKey === undefined || this.startKey === space.key(starts[0])) return;
    throw changedInPlace(starts[0]);
  }

  private fail(error: unknown): never {
    if (error !== WAITING) this.failure = { error };
    throw error;
  }

  private runSlices(steps: number, origin: number, pauseAtMs: number): Ending | undefined {
    const { task, context } = this;
    const { signal, onProgress, timeoutMs = Infinity } = this.limits;
    const isWatched =
      signal !== undefined || onProgress !== undefined || Math.min(timeoutMs, pauseAtMs) < Infinity;
    if (!this.isStarted) {
      task.start();
      this.isStarted = true;
    }
    for (let left = steps; ;) {
      if (signal?.aborted) return "aborted";
      if (this.elapsedMs >= timeoutMs) return "timeout";
      const slice = isWatched ? this.slice : UNWATCHED_SLICE;
      const room = (context.maxExpansions ?? Infinity) - context.expanded;
      const budget = Math.min(slice, left, room) | 0;
      const isFinished = task.advance(budget);
      if (context.guard.refusal !== undefined) return context.guard.refusal;
      if (isFinished) return "finished";
      if (context.expanded >= (context.maxExpansions ?? Infinity)) return "maxExpansions";
      if (isWatched) this.watchClock(origin);
      if ((left -= budget) === 0 || this.elapsedMs >= pauseAtMs) return undefined;
    }
  }

  private watchClock(origin: number): void {
    const before = this.elapsedMs;
    this.elapsedMs = performance.now() - origin;
    const isQuick = this.elapsedMs - before < this.slice * QUICK_EXPANSION_MS;
    this.slice = isQuick ? Math.min(this.slice + 1, QUICK_SLICE) : 1;

    const isReportDue =
      this.context.expanded - this.reportedExpansions >= PROGRESS_EXPANSIONS ||
      this.elapsedMs - this.reportedMs >= PROGRESS_MS;
    if (!isReportDue) return;
    this.reportedExpansions = this.context.expanded;
    this.reportedMs = this.elapsedMs;
    this.limits.onProgress?.(this.stats);
  }
}
