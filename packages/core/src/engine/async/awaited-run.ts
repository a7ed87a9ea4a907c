import { checkOptions } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { WAITING } from "../../space/feed.js";
import { openRun, procedureOf, type AnyRun, type Awaited } from "../callable.js";
import type { SearchContext } from "../context.js";
import type { Ending } from "../task.js";
import { Requests } from "./requests.js";
import { defer, takeTurns } from "./turns.js";

const DEFAULT_CONCURRENCY = 8;
/** Ends a turn even if the clock stands still. */
const TURN_EXPANSIONS = 200_000;
/** It looks so many times `concurrency` ahead, so that one slow answer does not idle the rest. */
const LOOK_AHEAD = 4;
const MAX_LOOK_AHEAD = 2 ** 16;
/** The longest delay that a timer takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export const CONCURRENCY_RULES = {
  concurrency: {
    accepts: (value: unknown): boolean =>
      value === Infinity || (Number.isInteger(value) && (value as number) >= 1),
    expected: "a whole number of at least 1, or Infinity",
  },
};

/** Runs a call to its end, in turns. With `isTimed`, it gives up the thread only to wait for moves. */
export function awaitRun(call: unknown[], isTimed = false): Promise<Awaited> {
  return new Promise((resolve, reject) => new AwaitedRun(call, isTimed, resolve, reject).resume());
}

class AwaitedRun {
  private readonly run: AnyRun;
  private readonly requests: Requests;
  private readonly limits: SearchLimits;
  private readonly lookAhead: number;
  private readonly isTimed: boolean;
  private readonly resolve: (awaited: Awaited) => void;
  private readonly reject: (error: unknown) => void;
  /** Set once the task has ended. Its path may still need moves. */
  private ending: Ending | undefined = undefined;
  private pausedAt = performance.now();

  constructor(
    [search, ...args]: unknown[],
    isTimed: boolean,
    resolve: AwaitedRun["resolve"],
    reject: AwaitedRun["reject"],
  ) {
    const place = procedureOf(search) === undefined && Array.isArray(args[0]) ? 1 : 2;
    const options = Object(args[place]) as SearchLimits & { concurrency?: number };
    const { concurrency = DEFAULT_CONCURRENCY, ...rest } =
      "concurrency" in options ? options : { concurrency: undefined };
    checkOptions({ concurrency }, CONCURRENCY_RULES);
    if ("concurrency" in options) args[place] = rest;
    this.limits = options;
    this.lookAhead = Math.min(concurrency === 1 ? 0 : LOOK_AHEAD * concurrency, MAX_LOOK_AHEAD);
    [this.isTimed, this.resolve, this.reject] = [isTimed, resolve, reject];
    this.requests = new Requests(concurrency);
    this.run = openRun("searchAsync", [search, ...args], {
      feed: this.requests,
      awaiter: (inner, space, start, own) =>
        awaitRun([inner, space, start, { concurrency, ...(own as object) }], true),
    });
    if (this.run.context !== undefined)
      this.requests.context = this.run.context as SearchContext<unknown>;
  }

  resume(): void {
    if (this.isTimed) this.work(Infinity, Infinity);
    else takeTurns((ms) => this.work(TURN_EXPANSIONS, ms));
  }

  /** Tells whether it needs no further turn for now. */
  private work(steps: number, ms: number): boolean {
    const { run, requests } = this;
    try {
      run.addTime(performance.now() - this.pausedAt);
      if (requests.count > 0) this.ending = this.limitReached() ?? this.ending;
      this.ending ??= run.advance(steps, ms);
      if (this.ending === undefined) return false;
      requests.isFinal = this.ending === "timeout" || this.ending === "aborted";
      const result = run.conclude(this.ending);
      requests.abort();
      this.resolve({ result, requests: requests.count, rounds: requests.rounds });
    } catch (error) {
      if (error !== WAITING) this.fail(error);
      else if (run.pending === undefined) this.wait();
      else void run.pending.then(() => this.resume());
    } finally {
      this.pausedAt = performance.now();
    }
    return true;
  }

  private fail(error: unknown): void {
    this.requests.abort();
    this.reject(error);
  }

  private limitReached(): Ending | undefined {
    const { signal, timeoutMs = Infinity } = this.limits;
    if (signal?.aborted) return "aborted";
    return this.run.stats.elapsedMs >= timeoutMs ? "timeout" : undefined;
  }

  /** Goes on in a later task, by when all the answers that come together are in. */
  private wait(): void {
    const { requests, run } = this;
    const { signal, timeoutMs = Infinity } = this.limits;
    this.askAhead();
    const left = Math.min(timeoutMs - run.stats.elapsedMs, MAX_TIMER_MS);
    const wake = (): void => {
      requests.onAnswer = undefined;
      clearTimeout(timer);
      signal?.removeEventListener?.("abort", wake);
      defer(() => this.resume());
    };
    const timer = timeoutMs < Infinity && !requests.isFinal ? setTimeout(wake, left) : undefined;
    requests.onAnswer = wake;
    signal?.addEventListener?.("abort", wake);
    if (signal?.aborted && !requests.isFinal) wake();
  }

  /** Fills the free places with requests for what the search would take next, all in this tick. */
  private askAhead(): void {
    const { requests, run, lookAhead } = this;
    const { context } = requests;
    const { source } = context.space;
    const ask = (states: readonly unknown[], isForward: boolean): void => {
      for (let i = 0; i < states.length && !requests.isFull; i++) {
        quietly(() =>
          isForward ? source.from(states[i], ignore) : source.into(states[i], ignore),
        );
      }
    };
    requests.isAhead = true;
    ask(requests.expected, true);
    requests.expected = [];
    if (this.ending === undefined && !requests.isFull) {
      const count = Math.min(lookAhead, (context.maxExpansions ?? Infinity) - context.expanded);
      quietly(() => ask(run.task.upcoming?.(count) ?? [], context.side === "forward"));
    }
    requests.isAhead = false;
  }
}

function quietly(ask: () => void): void {
  try {
    ask();
  } catch {
    // The request is under way, or else the search meets the same fault if it comes to that state.
  }
}

function ignore(): void {}
