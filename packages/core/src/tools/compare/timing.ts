import type { SearchLimits } from "../../contract/options.js";
import type { Problem, Trial } from "./trial.js";

const WARM_UP_MS = 40;
const TIMED_RUNS = 5;
/** A slow strategy gets fewer timed runs, but always one. */
const TIMING_MS = 1000;

/**
 * Replaces the time of each finished trial by a median. Strategies share code, so all are warmed up
 * before any is timed; otherwise the first would pay for compiling it.
 */
export function timeTrials<S>(
  trials: readonly Trial<S>[],
  problems: readonly Problem<S>[],
  limits: SearchLimits,
): void {
  // These searches are known to end, so they are spared the cost of watching the clock.
  const quiet = { ...limits, timeoutMs: undefined, onProgress: undefined };
  const time = ({ entrant }: Trial<S>): number => {
    const began = performance.now();
    for (const { space, start } of problems) entrant.search(space, start, quiet);
    return performance.now() - began;
  };
  const finished = trials.filter(({ answers }) => answers.length === problems.length);

  for (const trial of finished) {
    for (let spent = trial.row.medianMs ?? 0; spent < WARM_UP_MS;) spent += time(trial);
  }
  for (const trial of finished) {
    const times: number[] = [];
    while (times.length < TIMED_RUNS && times.reduce((a, b) => a + b, 0) < TIMING_MS)
      times.push(time(trial));
    if (limits.signal?.aborted) return;
    times.sort((a, b) => a - b);
    trial.row.medianMs = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  }
}
