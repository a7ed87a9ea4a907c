// How a command on one problem searches: in turns, so that moves may be async, and supervised.
import { searchAsync, type Problem, type SearchStats, type StopReason } from "@statespace/core";
import { EXIT_STOPPED } from "#shell/failure";
import type { ProblemFlags } from "../commands/flags.js";
import { formatCount, formatDuration, millisecondsOf } from "../progress.js";
import type { Output } from "./messages.js";
import { allowOtherWork, allowSearch, send } from "./supervision.js";

const PROGRESS_MS = 100;

/** A strategy, or a tool with one result. */
type Call<R> = (space: never, start: never, options: never) => R;

export interface SearchSettings {
  /** The first word of the progress line, or the whole line. */
  progress: string | ((stats: SearchStats) => string);
  /** The call's own options, which give way to the flags. */
  options?: object;
  /** A function that core does not run can only be called. */
  isForeign?: boolean;
}

export async function search<R>(
  call: Call<R>,
  { space, start }: Problem<unknown>,
  { timeout, concurrency }: ProblemFlags,
  { progress, options, isForeign }: SearchSettings,
): Promise<R> {
  const timeoutMs = millisecondsOf(timeout);
  let sentAt = 0;
  const onProgress = (stats: SearchStats): void => {
    if (stats.elapsedMs < sentAt + PROGRESS_MS) return;
    sentAt = stats.elapsedMs;
    if (typeof progress !== "string") return send({ progress: progress(stats) });
    const left = timeoutMs ? `, at most ${formatDuration(timeoutMs - sentAt)} left` : "";
    send({ progress: `${progress}: ${formatCount(stats.expanded)} states expanded${left}` });
  };
  const all = { onProgress, ...options, ...(timeoutMs !== undefined && { timeoutMs }) };
  const run = call as (...args: unknown[]) => R;
  allowSearch(timeoutMs);
  const result = await (isForeign
    ? run(space, start, all)
    : searchAsync(run, space, start, { ...all, concurrency }));
  allowOtherWork();
  return result;
}

const ADVICE: Partial<Record<StopReason, string>> = {
  timeout: "Stopped at the time limit, before the answer was known. Raise --timeout.",
  incomplete: "The strategy gave up before the answer was known. Try another --strategy.",
  memory: "Memory ran out, before the answer was known.",
};

/** How a command ends at a limit. */
export function stopped(reason: StopReason): Pick<Output, "status" | "message"> {
  const general = `Stopped at the limit "${reason}", before the answer was known.`;
  return { status: EXIT_STOPPED, message: ADVICE[reason] ?? general };
}
