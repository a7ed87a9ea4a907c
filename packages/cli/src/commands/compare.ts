import { availableParallelism } from "node:os";
import type { ComparisonRow } from "@statespace/core";
import { EXIT_BAD_INPUT, EXIT_NO_PATH, EXIT_STOPPED, Failure } from "#shell/failure";
import { clearProgress, print, printMessage, showProgress } from "#shell/output";
import { plural, quoteForShell } from "#shell/words";
import { labelOf, missingRuns, shardOf } from "../experiment/experiment.js";
import { startWriting, thisWriter, type Journal } from "../experiment/journal.js";
import { openJournal, takeNewInputs } from "../experiment/open-journal.js";
import { Pool } from "../experiment/pool.js";
import { submit } from "../experiment/slurm.js";
import { reportOf, rowsOf } from "../experiment/summary.js";
import { ENDING_SIGNALS } from "../job/job.js";
import { jsonLine } from "../json.js";
import { formatCount, millisecondsOf, timeLeft } from "../progress.js";
import type { CompareFlags } from "./flags.js";

const PROGRESS_MS = 200;

export async function compare(file: string, words: string[], flags: CompareFlags): Promise<void> {
  const { out, shard, slurm, timeout, memory: memoryMb, repeat, concurrency } = flags;
  if (out === undefined && (shard ?? slurm) !== undefined) {
    throw new Failure(
      `${shard ? "--shard" : "--slurm"} needs --out DIR, a folder that all shards share.`,
    );
  }
  if (flags.sbatch !== undefined && slurm === undefined)
    throw new Failure("--sbatch needs --slurm N.");

  const limits = { timeoutMs: millisecondsOf(timeout), memoryMb, repeat, concurrency };
  const jobs = flags.jobs ?? availableParallelism();
  const pool = new Pool({ file, words, limits }, jobs);
  let progress = (): string => `Loading ${file}`;
  const stopWatching = watch(pool, () => progress(), out);
  let journal: Journal;
  try {
    journal = await openJournal(pool, out);
    if (slurm === undefined) {
      const { experiment, results } = journal;
      const numbers = missingRuns(experiment, results).filter(
        (number) => shard === undefined || shardOf(number, shard.count) === shard.index,
      );
      progress = progressOf(journal, numbers.length);
      if (results.size > 0) {
        printMessage(`${out} has ${plural(results.size, "run")} already. ${numbers.length} to do.`);
      }
      if (numbers.length > 0) {
        const writer = thisWriter(
          Math.min(jobs, numbers.length),
          shard && `${shard.index}/${shard.count}`,
        );
        const append = out === undefined ? undefined : startWriting(out, experiment, writer);
        journal.writers.push(writer);
        const isOnCluster = shard !== undefined || process.env.SLURM_JOB_ID !== undefined;
        await pool.run(experiment, numbers, (number, result, wasKilled) => {
          const inputs = takeNewInputs(pool, journal);
          if (inputs !== undefined) append?.({ inputs });
          // A cluster kills for reasons of its own, such as a limit on memory that can be raised.
          if (wasKilled && isOnCluster && append !== undefined) {
            return printMessage(
              `${labelOf(result)} is left for the next submission: ${result.reason}.`,
            );
          }
          append?.(result);
          results.set(number, result);
        });
      }
    }
  } finally {
    stopWatching();
  }

  if (slurm !== undefined && out !== undefined) return submitMissing(journal, out, slurm, flags);
  const rows = rowsOf(journal);
  await print(reportOf(journal, rows, flags.json ? "json" : "table"));
  if (shard === undefined) process.exitCode = statusOf(rows);
}

/** Shows progress, and sees that a signal ends the jobs too. What it gives ends all three. */
function watch(pool: Pool, progress: () => string, out: string | undefined): () => void {
  const timer = setInterval(() => showProgress(progress()), PROGRESS_MS);
  const stop = (): void => {
    pool.close();
    clearInterval(timer);
    clearProgress();
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    stop();
    printMessage(
      out === undefined
        ? "Interrupted. With --out DIR, finished runs are kept."
        : `Interrupted. The finished runs are in ${out}, and the same command does the rest.`,
    );
    // Ending by the signal itself tells a shell's loop to stop too.
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, interrupt);
  return stop;
}

function progressOf({ results }: Journal, toDo: number): () => string {
  const [before, total] = [results.size, results.size + toDo];
  // The pace counts from the first results, which have paid for start-up and warm-up.
  let first: { done: number; at: number } | undefined;
  return () => {
    const [done, now] = [results.size, performance.now()];
    if (done > before) first ??= { done, at: now };
    const left = first ? timeLeft(done - first.done, total - first.done, now - first.at) : "";
    return `Comparing: ${formatCount(done)} of ${formatCount(total)} runs${left}`;
  };
}

async function submitMissing(
  { experiment, results }: Journal,
  folder: string,
  shardCount: number,
  { jobs, sbatch: sbatchOptions = [], json }: CompareFlags,
): Promise<void> {
  const numbers = missingRuns(experiment, results);
  const shards = [...new Set(numbers.map((number) => shardOf(number, shardCount)))];
  shards.sort((a, b) => a - b);
  let job: string | undefined;
  if (numbers.length > 0) {
    // The header holds the shards to the file as it is now, however long they wait in the queue.
    startWriting(folder, experiment, thisWriter(0));
    job = submit({ ...experiment, folder, shardCount, shards, jobs, sbatchOptions });
  }
  if (json) return print(jsonLine({ job, shards, runs: numbers.length }));
  const done =
    job === undefined
      ? "Every run is done, so nothing was submitted."
      : `Submitted job ${job}: ${plural(numbers.length, "run")} in ${plural(shards.length, "shard")}.`;
  await print(`${done} For the results, run: statespace report ${quoteForShell(folder)}\n`);
}

/** By the best that any run has done. */
function statusOf(rows: ComparisonRow[]): number {
  const some = (status: string): boolean =>
    rows.some(({ runs = [] }) => runs.some((run) => run.status === status));
  if (some("found")) return 0;
  if (some("unreachable")) return EXIT_NO_PATH;
  return some("stopped") ? EXIT_STOPPED : EXIT_BAD_INPUT;
}
