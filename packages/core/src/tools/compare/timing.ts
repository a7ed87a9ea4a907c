// Each generator here yields before a search, so that its caller can pause or watch it.
import type { Attempt } from "./attempt.js";
import type { Entrant } from "./entrants.js";
import { isSettled } from "./result.js";

const WARM_UP_MS = 40;
const TIMED_RUNS = 5;
/** A slow row gets fewer timed runs, but always one. */
const ROW_MS = 1000;
/** The same for a search that is timed alone, of which an experiment may have thousands. */
const ALONE_MS = 10;
const OBSERVERS = ["onProgress", "onExpand", "onSolution"];
/** A clock that shows no time after this many expansions stands still, as under fake timers. */
const STILL_EXPANSIONS = 3000;
/** What it takes to begin a search, in expansions. */
const SET_UP_EXPANSIONS = 50;

export function* warmUp<S>(entrant: Entrant<S>, all: readonly Attempt<S>[]): Generator<void> {
  const attempts = all.filter((attempt) => isRepeatable(attempt, entrant));
  const searchAgain = repeater(entrant);
  let spent = attempts.reduce((sum, { result }) => sum + (result.medianMs ?? 0), 0);
  for (let before = -1; spent > before && spent < WARM_UP_MS;) {
    before = spent;
    for (const attempt of attempts) {
      yield;
      spent += searchAgain(attempt).ms;
    }
  }
}

/** Replaces the time of each search that can be repeated by a median. */
export function timeRow<S>(
  entrant: Entrant<S>,
  attempts: readonly Attempt<S>[],
  repeat: number | undefined,
  announce: (problem: number) => void,
): Generator<void> {
  return time(entrant, attempts, { repeat, budgetMs: ROW_MS, keepsFirst: false }, announce);
}

/** Gives a function that does the same for one attempt at a time, after a warm-up on the first. */
export function timeAlone<S>(
  entrant: Entrant<S>,
  repeat: number | undefined,
): (attempt: Attempt<S>) => Generator<void> {
  // The first search of a foreign searcher is slowed by its view of the space.
  const isObserved =
    entrant.kind === "foreign" || OBSERVERS.some((name) => name in entrant.options);
  let isWarm = false;
  return function* (attempt) {
    if (!isRepeatable(attempt, entrant)) return;
    const keepsFirst = isWarm && !isObserved && (attempt.result.medianMs ?? 0) >= ALONE_MS;
    if (!isWarm) yield* warmUp(entrant, [attempt]);
    isWarm = true;
    yield* time(entrant, [attempt], { repeat, budgetMs: ALONE_MS, keepsFirst });
  };
}

interface Schedule {
  /** How many timings to take. Without it, the budget decides. */
  repeat: number | undefined;
  budgetMs: number;
  /** Whether the search that gave the answer counts as the first timing. */
  keepsFirst: boolean;
}

function* time<S>(
  entrant: Entrant<S>,
  attempts: readonly Attempt<S>[],
  { repeat, budgetMs, keepsFirst }: Schedule,
  announce?: (problem: number) => void,
): Generator<void> {
  const searchAgain = repeater(entrant);
  const timed = attempts.flatMap((attempt) =>
    isRepeatable(attempt, entrant) ? { attempt, times: [] as number[] } : [],
  );
  const isDone = (pass: number, spent: number): boolean =>
    repeat === undefined ? pass === TIMED_RUNS || spent >= budgetMs : pass === repeat;
  for (let pass = 0, spent = 0; !isDone(pass, spent); pass++) {
    for (const { attempt, times } of timed) {
      let timing = { ms: attempt.result.medianMs ?? 0, runs: 1 };
      if (pass > 0 || !keepsFirst) {
        yield;
        if (entrant.options.signal?.aborted) return;
        if (pass === 0) announce?.(attempt.result.problem);
        timing = searchAgain(attempt);
      }
      times.push(timing.ms / timing.runs);
      spent += timing.ms;
    }
    if (spent === 0) break;
  }
  if (entrant.options.signal?.aborted) return;
  for (const { attempt, times } of timed) attempt.result.medianMs = median(times);
}

/** A search that ran until a limit would only do so again, and requests are not made for a timing. */
function isRepeatable<S>({ result }: Attempt<S>, { options }: Entrant<S>): boolean {
  const { timeoutMs = Infinity, signal } = options;
  const hadTimeLeft = result.reason === undefined && (result.medianMs ?? 0) < timeoutMs;
  return isSettled(result) && hadTimeLeft && signal?.aborted !== true && !result.requests;
}

/**
 * Gives a function that runs a search again, unobserved, and tells how long that took. A browser's
 * clock is coarse, so a short search is run until the clock has moved.
 */
function repeater<S>({
  search,
  kind,
  options,
}: Entrant<S>): (attempt: Attempt<S>) => { ms: number; runs: number } {
  // A standard search is known to end, and is spared the cost of watching the clock. Any other may
  // go by chance, or by its budget.
  const dropped = [...OBSERVERS, kind === "standard" && "timeoutMs"];
  const quiet = Object.fromEntries(
    Object.entries(options).filter(([name]) => !dropped.includes(name)),
  );
  return ({ problem, result }) => {
    const mostRuns = STILL_EXPANSIONS / ((result.expanded ?? 0) + SET_UP_EXPANSIONS);
    const began = performance.now();
    for (let runs = 1; ; runs++) {
      search(problem.space, problem.start, quiet);
      const ms = performance.now() - began;
      if (ms > 0 || runs >= mostRuns) return { ms, runs };
    }
  };
}

function median(values: number[]): number {
  values.sort((a, b) => a - b);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}
