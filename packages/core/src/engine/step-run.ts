import type { SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { wait } from "../space/feed.js";
import type { Ending } from "./task.js";

export type Steps<R> = Generator<Omit<SearchStats, "elapsedMs"> | Promise<unknown>, R>;

/**
 * The run of a tool that makes whole searches, each under limits of its own. Its generator yields
 * the work done so far before each search, so a step is one search.
 */
export class StepRun<R> {
  /** No state waits between two searches. */
  readonly task = {};
  /** A promise that the generator has yielded. It is resumed with the value, so `advance` throws WAITING. */
  pending: Promise<void> | undefined = undefined;
  private readonly steps: Steps<R>;
  private resume: () => ReturnType<Steps<R>["next"]>;
  private work = { expanded: 0, generated: 0, stored: 0, peakFrontier: 0 };
  private elapsedMs = 0;
  private isRunning = false;
  private end: { result: R } | { error: unknown } | undefined = undefined;

  constructor(steps: Steps<R>) {
    this.steps = steps;
    this.resume = () => steps.next();
    // What comes before the first search checks the arguments.
    this.advance(1, Infinity);
  }

  get stats(): SearchStats {
    return { ...this.work, elapsedMs: this.elapsedMs };
  }

  addTime(ms: number): void {
    this.elapsedMs += ms;
  }

  finish(): R {
    this.advance(Infinity, Infinity);
    return this.conclude();
  }

  advance(steps: number, ms: number): Ending | undefined {
    if (this.isRunning) {
      throw new SearchError(
        "invalid-argument",
        "A search was advanced from inside one of its own callbacks. Advance it from outside.",
      );
    }
    const began = performance.now();
    this.isRunning = true;
    try {
      for (let left = steps; left > 0 && this.end === undefined; left--) {
        const step = this.resume();
        if (step.done) this.end = { result: step.value };
        else if (step.value instanceof Promise) this.await(step.value);
        else this.work = step.value;
        if (this.pending !== undefined || performance.now() - began >= ms) break;
      }
    } catch (error) {
      this.end = { error };
    }
    this.isRunning = false;
    this.elapsedMs += performance.now() - began;
    if (this.end !== undefined && "error" in this.end) throw this.end.error;
    if (this.pending !== undefined) wait();
    return this.end && "finished";
  }

  private await(promise: Promise<unknown>): void {
    const { steps, resume: plain } = this;
    const then = (next: typeof plain): void => {
      this.pending = undefined;
      this.resume = () => ((this.resume = plain), next());
    };
    this.pending = promise.then(
      (value) => then(() => steps.next(value)),
      (error) => then(() => steps.throw(error)),
    );
  }

  conclude(): R {
    return (this.end as { result: R }).result;
  }
}
