import * as fs from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { ComparisonResult } from "@statespace/core";
import { Failure, fileFailure } from "#shell/failure";
import { printMessage } from "#shell/output";
import { differenceOf, numberOf } from "./experiment.js";
import { changeBetween } from "./inputs.js";
import { Checksums, FORMAT, FORMAT_VERSION } from "./journal.js";
import type { Entry, Header, Journal } from "./journal.js";

const STATUSES = ["found", "unreachable", "stopped", "skipped", "failed"];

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
  const checksums = new Checksums();
  let journal = earlier;
  let header: Header | undefined;
  let [number, unparsed] = [0, 0];
  const damaged: number[] = [];
  const input = fs.createReadStream(file);
  for await (const text of createInterface({ input, crlfDelay: Infinity })) {
    number++;
    if (text.trim() === "") continue;
    // Only the last line can have been cut short in the ordinary way.
    if (unparsed > 0 && header === undefined) throw notJournal(file);
    if (unparsed > 0) damaged.push(unparsed);
    const parsed = parse(text);
    unparsed = parsed === undefined ? number : 0;
    if (parsed === undefined) continue;
    const { check, ...line } = parsed;
    const isIntact = check === checksums.next(line);
    if (header === undefined || journal === undefined) {
      header = checkHeader(line, isIntact, file);
      journal ??= { version: header.version, experiment: header, writers: [], results: new Map() };
      const isSameVersion = journal.version === header.version;
      refuse(
        file,
        isSameVersion ? differenceOf(journal.experiment, header) : "its version differs",
      );
      Object.assign(journal.experiment.inputs, header.inputs);
    } else if (header.version === 1 ? isResultIn(header, line) : isIntact) {
      take(line as Entry, journal, file);
    } else damaged.push(number);
  }
  if (damaged.length === 1)
    printMessage(`${file}:${damaged[0]} is damaged, so its run counts as missing.`);
  else if (damaged.length > 1)
    printMessage(
      `${file}:${damaged[0]} is damaged, and ${damaged.length - 1} later lines are not believed either. Their runs count as missing.`,
    );
  if (header && journal && journal.results.size > before) journal.writers.push(header);
  return journal;
}

function take(entry: Entry, { experiment, results }: Journal, file: string): void {
  if ("inputs" in entry) {
    refuse(file, changeBetween(experiment.inputs, entry.inputs));
    Object.assign(experiment.inputs, entry.inputs);
  } else if (!results.has(numberOf(experiment, entry))) {
    results.set(numberOf(experiment, entry), entry);
  }
}

function parse(text: string): { check?: unknown } | undefined {
  try {
    return Object(JSON.parse(text.trim())) as object;
  } catch {
    return undefined;
  }
}

function checkHeader(
  header: Partial<Header & { digest: string }>,
  isIntact: boolean,
  file: string,
): Header {
  if (header.format !== FORMAT) throw notJournal(file);
  if (header.version === FORMAT_VERSION) {
    if (isIntact) return header as Header;
    throw new Failure(`The first line of ${file} is damaged. Move it out of the folder.`);
  }
  if (header.version !== 1) {
    throw new Failure(
      `${file} is a journal of version ${JSON.stringify(header.version)}, and this command reads ` +
        `up to version ${FORMAT_VERSION}. Update statespace.`,
    );
  }
  const { strategies, problems, words, limits, digest } = header;
  if (![strategies, problems, words].every(Array.isArray) || !limits || !digest)
    throw notJournal(file);
  // Version 1 has one digest for all the code, and none for data.
  const inputs = { "the problem file, or a file that it imports,": digest };
  return { ...(header as Header), inputs, loaded: [] };
}

function refuse(file: string, difference: string | undefined): void {
  if (difference === undefined) return;
  throw new Failure(
    `${file} is of another experiment than the files before it: ${difference}. Move it to a folder of its own.`,
  );
}

function notJournal(file: string): Failure {
  return new Failure(`${file} does not begin as a journal does. Move it out of the folder.`);
}

/** A line of version 1 has no checksum, so its shape is all that there is to go by. */
function isResultIn(header: Header, result: Partial<ComparisonResult>): boolean {
  const { strategy, row, problem, status = "", cost, moves } = result;
  const figures = [cost, moves, result.expanded, result.generated, result.stored, result.medianMs];
  return (
    typeof row === "number" &&
    typeof problem === "number" &&
    problem in header.problems &&
    strategy !== undefined &&
    header.strategies[row] === strategy &&
    STATUSES.includes(status) &&
    figures.every(
      (figure) => figure === undefined || (typeof figure === "number" && figure >= 0),
    ) &&
    (status !== "found" || (cost !== undefined && moves !== undefined))
  );
}
