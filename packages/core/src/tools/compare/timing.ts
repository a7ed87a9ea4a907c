import type { Entrant } from "./entrants.js";
import type { Attempt, Trial } from "./trial.js";

const WARM_UP_MS = 40;
const TIMED_RUNS = 5;
/** A slow strategy gets fewer timed runs, but always one. */
const TIMING_MS = 1000;
/** A clock that shows no time after this many expansions stands still, as under fake timers. */
const STILL_EXPANSIONS = 3000;
/** What it takes to begin a search, in expansions. */
const SET_UP_EXPANSIONS = 50;

export function warmUp<S>(trial: Trial<S>): void {
  const attempts = trial.attempts.filter((attempt) => isRepeatable(attempt, trial));
  const repeat = repeater(trial.entrant);
  let spent = sum(attempts.map(({ run }) => run.medianMs ?? 0));
  for (let ms = Infinity; ms > 0 && spent < WARM_UP_MS; spent += ms) {
    ms = sum(attempts.map((attempt) => repeat(attempt).ms));
  }
}

/** Replaces the time of each search that can be repeated by a median. */
export function timeTrial<S>(trial: Trial<S>, announce: (problem: number) => void): void {
  const repeat = repeater(trial.entrant);
  const timed = trial.attempts.flatMap((attempt, index) =>
    isRepeatable(attempt, trial) ? { attempt, index, times: [] as number[] } : [],
  );
  for (let pass = 0, spent = 0; pass < TIMED_RUNS && spent < TIMING_MS; pass++) {
    for (const { attempt, index, times } of timed) {
      if (pass === 0) announce(index);
      const { ms, runs } = repeat(attempt);
      times.push(ms / runs);
      spent += ms;
    }
    if (spent === 0) break;
  }
  if (trial.entrant.options.signal?.aborted) return;
  for (const { attempt, times } of timed) attempt.run.medianMs = median(times);
}

/** A search that ran until a limit would only do so again. */
function isRepeatable<S>({ run, answer }: Attempt<S>, { entrant, isAbandoned }: Trial<S>): boolean {
  const { timeoutMs = Infinity, signal } = entrant.options;
  const hadTimeLeft = run.reason === undefined && (run.medianMs ?? 0) < timeoutMs;
  return !isAbandoned && answer !== undefined && hadTimeLeft && signal?.aborted !== true;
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
  const dropped = ["onProgress", "onExpand", "onSolution", kind === "standard" && "timeoutMs"];
  const quiet = Object.fromEntries(
    Object.entries(options).filter(([name]) => !dropped.includes(name)),
  );
  return ({ problem, run }) => {
    const mostRuns = STILL_EXPANSIONS / ((run.expanded ?? 0) + SET_UP_EXPANSIONS);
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

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
