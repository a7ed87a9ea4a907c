import type { StopReason } from "@statespace/core";
import { EXIT_STOPPED, Failure } from "@statespace/shell/failure";
import { showProgress } from "@statespace/shell/output";

export function showSearchProgress({ expanded }: { expanded: number }): void {
  showProgress(`Searching: ${expanded} primes expanded`);
}

export function stopped(reason: StopReason | undefined): Failure {
  if (reason === "incomplete") {
    return new Failure(
      "The strategy gave up, so a ladder may still exist. Try another.",
      EXIT_STOPPED,
    );
  }
  const limit =
    reason === "timeout"
      ? "the time limit, before the answer was known. Raise --timeout."
      : `the limit "${reason}", before the answer was known. Try the default strategy or shorter primes.`;
  return new Failure(`Stopped at ${limit}`, EXIT_STOPPED);
}
