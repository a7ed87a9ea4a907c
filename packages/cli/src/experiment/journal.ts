// The journal is a stored format: a folder of JSON Lines files, one for each writer. A file begins
// with a header, and has a line for each finished run. No file is ever reopened for writing, so a
// line that was cut short can only be the last, and writers on many hosts need no lock.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { ComparisonResult } from "@statespace/core";
import { Failure, fileFailure } from "#shell/failure";
import { printMessage } from "#shell/output";
import { VERSION } from "../version.js";
import { differenceOf, numberOf, type Experiment } from "./experiment.js";

const FORMAT = "statespace-journal";
const FORMAT_VERSION = 1;
const STATUSES = ["found", "unreachable", "stopped", "skipped", "failed"];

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

interface Header extends Writer, Experiment {
  format: typeof FORMAT;
  version: number;
  began: string;
}

export interface Journal {
  experiment: Experiment;
  /** Those that made at least one of the runs. */
  writers: Writer[];
  /** By the number of the run. */
  results: Map<number, ComparisonResult>;
}

export function thisWriter(jobs: number, shard?: string): Writer {
  return { statespace: VERSION, host: hostname(), node: process.version, jobs, shard };
}

/** Begins a new file in the folder, and gives the function that adds a result to it. */
export function startWriting(
  folder: string,
  experiment: Experiment,
  writer: Writer,
): (result: ComparisonResult) => void {
  const began = new Date().toISOString();
  // The names sort by time, so that of two results of one run, the earlier writer's is kept.
  const file = join(folder, `${began.replace(/\D/g, "")}-${randomBytes(4).toString("hex")}.jsonl`);
  let descriptor: number | undefined;
  const append = (line: Header | ComparisonResult): void => {
    try {
      if (descriptor === undefined) fs.mkdirSync(folder, { recursive: true });
      descriptor ??= fs.openSync(file, "ax");
      fs.writeFileSync(descriptor, `${JSON.stringify(line)}\n`);
    } catch (error) {
      const { message } = fileFailure(`write to ${JSON.stringify(folder)}`, error);
      throw new Failure(`${message} The same command then does the runs that are missing.`);
    }
  };
  append({ format: FORMAT, version: FORMAT_VERSION, began, ...writer, ...experiment });
  return append;
}

/** Gives undefined if nothing has been written to the folder. */
export async function readJournal(folder: string): Promise<Journal | undefined> {
  let journal: Journal | undefined;
  try {
    if (!fs.statSync(folder, { throwIfNoEntry: false })) return undefined;
    // A copy from macOS may bring a hidden file along with each real one.
    const names = fs.readdirSync(folder).filter((name) => /^[^.].*\.jsonl$/.test(name));
    for (const name of names.sort()) journal = await readFile(join(folder, name), journal);
  } catch (error) {
    throw fileFailure(`read ${JSON.stringify(folder)}`, error);
  }
  return journal;
}

async function readFile(file: string, earlier: Journal | undefined): Promise<Journal | undefined> {
  const before = earlier?.results.size ?? 0;
  let journal = earlier;
  let header: Header | undefined;
  let [number, broken] = [0, 0];
  for await (const line of createInterface({
    input: fs.createReadStream(file),
    crlfDelay: Infinity,
  })) {
    number++;
    if (line.trim() === "") continue;
    if (broken > 0) {
      if (header === undefined) throw notJournal(file);
      printMessage(`${file}:${broken} is damaged, so its run counts as missing.`);
    }
    const value = parse(line);
    broken = value === undefined ? number : 0;
    if (value === undefined) continue;
    if (header === undefined) {
      header = checkHeader(value, file, journal);
      journal ??= { experiment: header, writers: [], results: new Map() };
    } else if (isResultIn(header, value)) {
      const run = numberOf(header, value);
      if (!journal?.results.has(run)) journal?.results.set(run, value);
    } else broken = number;
  }
  if (header && journal && journal.results.size > before) journal.writers.push(header);
  return journal;
}

function parse(line: string): object | undefined {
  try {
    return Object(JSON.parse(line.trim())) as object;
  } catch {
    return undefined;
  }
}

function checkHeader(header: Partial<Header>, file: string, earlier: Journal | undefined): Header {
  if (header.format !== FORMAT) throw notJournal(file);
  if (header.version !== FORMAT_VERSION) {
    throw new Failure(
      `${file} is a journal of version ${JSON.stringify(header.version)}, and this command reads version ` +
        `${FORMAT_VERSION}. Update statespace.`,
    );
  }
  const lists = [header.strategies, header.problems, header.words];
  if (!lists.every(Array.isArray) || !header.limits) throw notJournal(file);
  const difference = earlier && differenceOf(earlier.experiment, header as Header);
  if (difference === undefined) return header as Header;
  throw new Failure(
    `${file} is of another experiment than the files before it: ${difference}. Move it to a folder of its own.`,
  );
}

function notJournal(file: string): Failure {
  return new Failure(`${file} does not begin as a journal does. Move it out of the folder.`);
}

function isResultIn(header: Header, result: Partial<ComparisonResult>): result is ComparisonResult {
  const { strategy, row, problem, status = "", cost, moves } = result;
  const figures = [cost, moves, result.expanded, result.generated, result.stored, result.medianMs];
  return (
    typeof row === "number" &&
    typeof problem === "number" &&
    problem in header.problems &&
    strategy !== undefined &&
    header.strategies[row] === strategy &&
    STATUSES.includes(status) &&
    figures.every((figure) => figure === undefined || typeof figure === "number") &&
    (status !== "found" || (cost !== undefined && moves !== undefined))
  );
}
