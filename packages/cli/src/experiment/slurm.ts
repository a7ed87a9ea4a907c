// Slurm does the scheduling: each task of a job array runs this command again, on one shard.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "#shell/failure";
import { printMessage } from "#shell/output";
import { quoteForShell } from "#shell/words";
import { flagsOf, type Setting } from "./experiment.js";

const MAIN = fileURLToPath(new URL("../main.js", import.meta.url));
/** What a job takes beyond `--memory`: Node and its threads, and a share of the command itself. */
const OVERHEAD_MB = 400;

export interface Submission extends Setting {
  folder: string;
  shardCount: number;
  /** Those that have runs left, in order. */
  shards: number[];
  jobs: number | undefined;
  /** The user's own, which come last and so override ours. */
  sbatchOptions: string[];
}

/** Gives the job's id. */
export function submit(submission: Submission): string {
  const { folder, shards, jobs, sbatchOptions } = submission;
  const options = [
    "--parsable",
    "--job-name=statespace",
    `--array=${rangesOf(shards)}`,
    `--output=${logPattern(resolve(folder))}`,
    "--open-mode=append",
    ...(jobs === undefined ? [] : [`--cpus-per-task=${jobs}`]),
    ...memoryOptions(submission),
    ...sbatchOptions,
  ];
  const input = scriptOf(submission);
  const { error, status, stdout, stderr } = spawnSync("sbatch", options, {
    input,
    encoding: "utf8",
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") {
    throw new Failure(
      "Cannot find sbatch. Submit from a machine that has Slurm, or use --shard I/N.",
    );
  }
  const [job] = (stdout ?? "").trim().split(";");
  if (status === 0) {
    if (stderr.trim() !== "") printMessage(stderr);
    return job;
  }
  // With --wait, sbatch also fails if a task does.
  if (/^\d+$/.test(job))
    throw new Failure(`Job ${job} failed. Its logs are in ${folder}. ${stderr}`);
  throw new Failure(
    `sbatch did not take the job: ${stderr || (error?.message ?? `status ${status}`)}`,
  );
}

/** There is a job for each CPU. Slurm refuses two ways of asking for memory, so the user's is left alone. */
function memoryOptions({ limits: { memoryMb }, sbatchOptions }: Submission): string[] {
  const isAsked = sbatchOptions.some((option) => /^--mem(-per-[cg]pu)?(=|$)/.test(option));
  return memoryMb === undefined || isAsked ? [] : [`--mem-per-cpu=${memoryMb + OVERHEAD_MB}M`];
}

/** Slurm replaces what follows a %, unless the path has a backslash. Then all tasks share a log. */
function logPattern(folder: string): string {
  return folder.includes("\\")
    ? `${folder.replaceAll("\\", "\\\\")}/slurm.log`
    : `${folder.replaceAll("%", "%%")}/slurm-%A_%a.log`;
}

function scriptOf({ file, words, limits, folder, shardCount, jobs }: Submission): string {
  const quoted = (...texts: string[]): string => texts.map(quoteForShell).join(" ");
  const command = [
    quoted(process.execPath, ...process.execArgv, MAIN, "compare", resolve(file)),
    quoted("--out", resolve(folder), ...flagsOf(limits)),
    `--shard "$SLURM_ARRAY_TASK_ID/${shardCount}"`,
    `--jobs ${jobs ?? '"${SLURM_CPUS_PER_TASK:-1}"'}`,
    quoted("--", ...words),
  ];
  return `#!/bin/sh\ncd ${quoted(process.cwd())} || exit 2\nexec ${command.join(" ")}\n`;
}

/** Such as "1-3,7". */
function rangesOf(numbers: number[]): string {
  const ranges: number[][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.at(-1) === number - 1) last[1] = number;
    else ranges.push([number]);
  }
  return ranges.map((range) => range.join("-")).join(",");
}
