// The journal is a stored format: a folder of JSON Lines files, one for each writer. A file begins
// with a header. It has a line for each finished run, and before it one for any new inputs. No file is
// ever reopened for writing, so a line that was cut short can only be the last, and writers on many
// hosts need no lock.
import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import type { ComparisonResult } from "@statespace/core";
import { Failure, fileFailure } from "#shell/failure";
import { VERSION } from "../version.js";
import type { Experiment } from "./experiment.js";
import type { Inputs } from "./inputs.js";

export const FORMAT = "statespace-journal";
export const FORMAT_VERSION = 2;

/** Where and how some of the runs were made. */
export interface Writer {
  statespace: string;
  host: string;
  node: string;
  /** How many runs it made at once. */
  jobs: number;
  /** Which part of the runs it had, as "I/N". */
  shard?: string;
}

export interface Header extends Writer, Experiment {
  format: typeof FORMAT;
  version: number;
  began: string;
}

/** A line after the header. */
export type Entry = ComparisonResult | { inputs: Inputs };

export interface Journal {
  version: number;
  experiment: Experiment;
  /** Those that made at least one of the runs. */
  writers: Writer[];
  /** By the number of the run. */
  results: Map<number, ComparisonResult>;
}

/**
 * Gives the `check` of each line of one file. It covers the line, and the header and the inputs before
 * it, so a run is believed only along with all that it was made from.
 */
export class Checksums {
  private inputs = "";

  next(line: object): string {
    const text = this.inputs + JSON.stringify(line);
    const check = createHash("sha256").update(text).digest("hex").slice(0, 16);
    if ("inputs" in line) this.inputs = check;
    return check;
  }
}

export function thisWriter(jobs: number, shard?: string): Writer {
  return { statespace: VERSION, host: hostname(), node: process.version, jobs, shard };
}

/** Begins a new file in the folder, and gives the function that adds a line to it. */
export function startWriting(
  folder: string,
  experiment: Experiment,
  writer: Writer,
): (entry: Entry) => void {
  const began = new Date().toISOString();
  // The names sort by time, so that of two results of one run, the earlier writer's is kept.
  const file = join(folder, `${began.replace(/\D/g, "")}-${randomBytes(4).toString("hex")}.jsonl`);
  const checksums = new Checksums();
  let descriptor: number | undefined;
  const append = (line: Header | Entry): void => {
    try {
      if (descriptor === undefined) fs.mkdirSync(folder, { recursive: true });
      descriptor ??= fs.openSync(file, "ax");
      fs.writeFileSync(descriptor, `${JSON.stringify({ ...line, check: checksums.next(line) })}\n`);
    } catch (error) {
      const { message } = fileFailure(`write to ${JSON.stringify(folder)}`, error);
      throw new Failure(`${message} The same command then does the runs that are missing.`);
    }
  };
  append({ format: FORMAT, version: FORMAT_VERSION, began, ...writer, ...experiment });
  return append;
}
