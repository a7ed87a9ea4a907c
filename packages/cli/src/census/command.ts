import { availableParallelism } from "node:os";
import { census, SearchError, type Census, type SearchStats } from "@statespace/core";
import { EXIT_STOPPED } from "#shell/failure";
import { printMessage } from "#shell/output";
import { plural, printable } from "#shell/words";
import type { Output } from "../job/messages.js";
import { search } from "../job/search.js";
import { jsonLine } from "../json.js";
import type { ProblemFlags } from "../commands/flags.js";
import { loadProblemFile, pickProblem } from "../problem-file/load.js";
import { formatCount, timeLeft } from "../progress.js";
import { Workers } from "./workers.js";

export interface CensusFlags extends ProblemFlags {
  jobs?: number;
}

/** More threads than this for each core would only take memory. */
const MOST_JOBS_PER_CORE = 4;
const KEYS_PER_GB = 4e9;
const WITHOUT_STATES = "Give the space keyRange and stateOf";

export async function takeCensus(
  file: string,
  words: string[],
  flags: CensusFlags,
): Promise<Output> {
  const loaded = await loadProblemFile(file, words);
  const problem = pickProblem(loaded, flags.problem);
  const { space } = problem;
  const problemIndex = loaded.problems.indexOf(problem);
  const cores = availableParallelism();
  const jobs = Math.min(flags.jobs ?? cores, MOST_JOBS_PER_CORE * cores);
  const keyRange = space.stateOf === undefined ? undefined : space.keyRange;
  if (keyRange === undefined && (flags.jobs ?? 1) > 1) {
    printMessage(`This runs on one core. ${WITHOUT_STATES} to use more.`);
  }

  const controller = new AbortController();
  const workers = new Workers();
  void workers.failure.then(() => controller.abort());
  process.on("SIGINT", () => controller.abort("interrupt"));
  const share = (memory: SharedArrayBuffer): void =>
    workers.start(jobs - 1, { file, words, problemIndex, memory });
  const count = async (options: object): Promise<Census<unknown>> => {
    try {
      const counted: Census<unknown> = await search(census, problem, flags, {
        progress: (stats) => progressOf(stats, keyRange),
        options: { signal: controller.signal, ...options },
      });
      // A worker that fails ends the census before its message has come.
      if (counted.reason === "aborted" && controller.signal.reason !== "interrupt")
        throw await workers.failure;
      return counted;
    } finally {
      workers.stop();
    }
  };
  const result = await (jobs === 1 || keyRange === undefined
    ? count({})
    : count({ share }).catch((error: unknown) => {
        // Threads cannot wait for async moves. Any other fault of the space shows again on one.
        if (error instanceof SearchError && error.code === "invalid-space") return count({});
        throw error;
      }));

  const isStopped = result.status === "stopped";
  const table = isStopped && result.size === 0 ? [] : describe(result, loaded.show);
  return {
    stdout: flags.json ? jsonLine(result) : [...table].join(""),
    ...(isStopped && { status: EXIT_STOPPED, message: adviceFor(result, keyRange) }),
  };
}

function progressOf({ stored, elapsedMs }: SearchStats, keyRange: number | undefined): string {
  const found = `Counting: ${formatCount(stored)} states`;
  if (keyRange === undefined) return found;
  return `${found} of at most ${formatCount(keyRange)}${timeLeft(stored, keyRange, elapsedMs)}`;
}

function* describe(result: Census<unknown>, show: (state: unknown) => string): Generator<string> {
  const { status, size, layerSizes, deepest } = result;
  const width = Math.max("states".length, formatCount(size).length);
  const row = (depth: string, count: string): string =>
    `${depth.padStart("depth".length)}  ${count.padStart(width)}\n`;
  yield row("depth", "states");
  for (const [depth, count] of layerSizes.entries()) yield row(String(depth), formatCount(count));
  yield row(status === "complete" ? "all" : "sum", formatCount(size));
  if (status !== "complete" || size === 0) return;

  const some = deepest.length < (layerSizes.at(-1) ?? 0) ? `${deepest.length} of the` : "The";
  yield `\n${some} farthest, ${plural(layerSizes.length - 1, "move")} away:\n`;
  for (const text of deepest.map((state) => show(state))) {
    yield printable(`${text}\n${text.includes("\n") ? "\n" : ""}`);
  }
}

function adviceFor({ reason, size }: Census<unknown>, keyRange: number | undefined): string {
  const rest = "Each depth shown is complete, and there may be more.";
  if (reason === "aborted") return `Interrupted. ${rest}`;
  if (reason === "timeout") return `Stopped at the time limit. ${rest} Raise --timeout.`;
  if (keyRange === undefined) {
    return `There are too many states to store. ${rest} ${WITHOUT_STATES}, and none is stored.`;
  }
  if (size > 0) return `Memory ran out. ${rest}`;
  const gigabytes = (keyRange / KEYS_PER_GB).toLocaleString("en-US", { maximumFractionDigits: 1 });
  return (
    `A keyRange of ${formatCount(keyRange)} takes ${gigabytes} GB, which memory cannot hold. ` +
    `Use a smaller range or, if few of its keys are reached, leave out stateOf.`
  );
}
