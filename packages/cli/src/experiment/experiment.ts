import type { ComparisonResult, ComparisonRun } from "@statespace/core";
import { changeBetween, isOwnWork, type Inputs } from "./inputs.js";

export interface Limits {
  /** Absent for the default of core's `compare`. */
  timeoutMs?: number;
  memoryMb?: number;
  repeat?: number;
  concurrency?: number;
}

/** What a job needs to set an experiment up. */
export interface Setting {
  file: string;
  /** Those after `--`. */
  words: string[];
  limits: Limits;
}

/** All that decides an experiment's results. Journals store it. */
export interface Experiment extends Setting {
  /** What loading the file has used and, in a journal that was read, what its runs have. */
  inputs: Inputs;
  /** The user's own files that loading has imported, required or read, in order of name. */
  loaded: string[];
  /** Of the problems' starts, which may come from other files. */
  startsDigest: string;
  strategies: string[];
  /** Their names, with null for a problem that has none. */
  problems: (string | null)[];
}

export type Run = Pick<ComparisonResult, "row" | "problem">;

/** A part of the runs. `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

export function countRuns({ strategies, problems }: Experiment): number {
  return strategies.length * problems.length;
}

/**
 * Runs are numbered problem by problem, so that an unfinished experiment has whole problems to
 * report. The rows rotate, or else a shard could get the same strategy every time.
 */
export function numberOf({ strategies }: Experiment, { row, problem }: Run): number {
  return problem * strategies.length + ((row + problem) % strategies.length);
}

export function runAt({ strategies: { length } }: Experiment, number: number): Run {
  const problem = Math.floor(number / length);
  return { row: (number - (problem % length) + length) % length, problem };
}

export function shardOf(number: number, count: number): number {
  return (number % count) + 1;
}

/** The numbers of the runs that have no result yet. */
export function missingRuns(experiment: Experiment, done: ReadonlyMap<number, unknown>): number[] {
  const all = Array.from({ length: countRuns(experiment) }, (_, number) => number);
  return all.filter((number) => !done.has(number));
}

/** Adds to an outcome which run it is of. */
export function resultFor(
  { strategies, problems }: Experiment,
  { row, problem }: Run,
  outcome: ComparisonRun,
): ComparisonResult {
  const name = problems[problem] ?? undefined;
  return { strategy: strategies[row], row, problem, name, ...outcome };
}

export function labelOf({ strategy, name, problem }: ComparisonResult): string {
  return `${strategy} on ${name ?? `problem ${problem + 1}`}`;
}

/** Why the results of two experiments do not belong together, if they do not. */
export function differenceOf(earlier: Experiment, later: Experiment): string | undefined {
  const differ = (name: keyof Experiment): boolean =>
    JSON.stringify(earlier[name]) !== JSON.stringify(later[name]);
  const [before, now] = [earlier, later].map(({ limits }) => flagsOf(limits).join(" "));
  const change = changeBetween(earlier.inputs, later.inputs);
  if (change !== undefined) return change;
  const [added, gone] = [
    [later, earlier],
    [earlier, later],
  ].map(([one, other]) => {
    const known = new Set(other.loaded);
    return one.loaded.find(
      (name) => !known.has(name) && !isOwnWork(name, one.inputs, other.inputs),
    );
  });
  if (added !== undefined) return `loading now uses ${added}, which it did not before`;
  if (gone !== undefined) return `loading no longer uses ${gone}`;
  if (before !== now) {
    return `the limits have changed from ${before || "the defaults"} to ${now || "the defaults"}`;
  }
  if (differ("words"))
    return `the words after -- have changed from ${JSON.stringify(earlier.words)}`;
  if (differ("strategies")) return "the file gives other strategies";
  if (differ("problems") || differ("startsDigest")) {
    return "the file gives other problems, as it does if its data has changed or it draws them without a seed";
  }
  return undefined;
}

/** The limits as they are typed. */
export function flagsOf({ timeoutMs, memoryMb, repeat, concurrency }: Limits): string[] {
  const seconds = timeoutMs === undefined ? undefined : timeoutMs / 1000;
  return Object.entries({
    "--timeout": seconds,
    "--memory": memoryMb,
    "--repeat": repeat,
    "--concurrency": concurrency,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
}
