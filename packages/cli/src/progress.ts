import type { SearchLimits, StopReason } from "@statespace/core";
import { EXIT_STOPPED, Failure } from "#shell/failure";
import { showProgress } from "#shell/output";
import type { ProblemFlags } from "./options.js";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** The end of a progress line, from the pace so far. It is empty until something is done. */
export function timeLeft(done: number, total: number, elapsedMs: number): string {
  return done > 0 ? `, about ${formatDuration((elapsedMs * (total - done)) / done)} left` : "";
}

/** To the microsecond, so that 1.1 seconds are 1,100 ms and no more. */
export function millisecondsOf(seconds: number | undefined): number | undefined {
  return seconds === undefined ? undefined : Math.round(seconds * 1e6) / 1000;
}

/** The limits for one search, with its progress on a terminal. Only a timeout tells when it ends. */
export function limitsOf({ timeout }: ProblemFlags, activity: string): SearchLimits {
  const timeoutMs = millisecondsOf(timeout);
  if (!process.stderr.isTTY) return { timeoutMs };
  return {
    timeoutMs,
    onProgress({ expanded, elapsedMs }): void {
      const left = timeoutMs ? `, at most ${formatDuration(timeoutMs - elapsedMs)} left` : "";
      showProgress(`${activity}: ${formatCount(expanded)} states expanded${left}`);
    },
  };
}

const ADVICE: Partial<Record<string, string>> = {
  timeout: "Stopped at the time limit, before the answer was known. Raise --timeout.",
  incomplete: "The strategy gave up, so a path may still exist. Try another --strategy.",
};

export function stopped(reason: StopReason): Failure {
  const general = `Stopped at the limit "${reason}", before the answer was known.`;
  return new Failure(ADVICE[reason] ?? general, EXIT_STOPPED);
}
