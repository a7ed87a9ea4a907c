import { inspect } from "node:util";
import type { CompareOptions, Problem } from "@statespace/core";
import { Failure } from "#shell/failure";
import { printMessage } from "#shell/output";
import { plural, quoteWord } from "#shell/words";
import { importFile } from "./import-file.js";

/** What a problem file exports. Core checks the spaces and the strategies when it gets them. */
export interface ProblemFile {
  /** At least one. */
  problems: Problem<unknown>[];
  strategies: CompareOptions<unknown>["strategies"];
  /** The options of `verify`, which checks them. */
  properties: unknown;
  /** A state as text, by the file's `show` if it has one. */
  show: (state: unknown) => string;
}

const NAMES_LISTED = 10;
/** Optional exports, with the misspellings that would otherwise pass unnoticed. */
const SLIPS = {
  strategies: /^strateg(y|ys|ie|ies)$/i,
  problems: /^problems?$/i,
  properties: /^propert(y|ys|ie|ies)$/i,
};

/** Runs a problem file. `words` are those after `--`. It works on a worker thread too. */
export async function loadProblemFile(file: string, words: string[]): Promise<ProblemFile> {
  const exported = await importFile(file);
  const { strategies, properties, show = (state: unknown) => state } = exported;
  const fault = (text: string): Failure => new Failure(`${file}: ${text}`);
  if (typeof show !== "function") {
    throw fault(`show is ${textOf(show)}. Make it a function from a state to text.`);
  }
  for (const [name, pattern] of Object.entries(SLIPS)) {
    const slip =
      name in exported ? undefined : Object.keys(exported).find((each) => pattern.test(each));
    if (slip !== undefined)
      printMessage(`${file}: the export ${slip} has no effect. Is it ${name}?`);
  }
  return {
    problems: await problemsOf(exported, words, fault),
    strategies: strategies as ProblemFile["strategies"],
    properties,
    show: (state) => textOf((show as (state: unknown) => unknown)(state)),
  };
}

async function problemsOf(
  exported: Record<string, unknown>,
  words: string[],
  fault: (text: string) => Failure,
): Promise<Problem<unknown>[]> {
  const { space, start, problems } = exported;
  if (words.length > 0 && typeof problems !== "function") {
    throw fault("nothing takes the words after --. Export problems as a function of them.");
  }
  if (problems === undefined) {
    const missing = ["space", "start"].filter((name) => !(name in exported));
    if (missing.length === 0) return [{ space, start } as Problem<unknown>];
    const lines = missing.map((name) => `export const ${name} = …`).join(" and ");
    throw fault(`there is nothing to search. Write ${lines}`);
  }
  const list: unknown = await (typeof problems === "function"
    ? (problems as (words: string[]) => unknown)([...words])
    : problems);
  if (!Array.isArray(list) || list.length === 0) {
    throw fault(`problems gives ${textOf(list)}. Give an array of at least one { start }.`);
  }
  return Array.from(list, (each: Partial<Problem<unknown>> | undefined, index) => {
    const which = `problem ${index + 1}`;
    if (typeof each !== "object" || each === null || !("start" in each)) {
      throw fault(`${which} is ${textOf(each)}. Write it as { name, start }.`);
    }
    if ((each.space ?? space) === undefined) {
      throw fault(`${which} has no space. Give it one, or write export const space = …`);
    }
    const name = each.name === undefined ? undefined : textOf(each.name);
    return { name, space: each.space ?? space, start: each.start } as Problem<unknown>;
  });
}

/** The problem that `--problem` names or numbers, or else the first. */
export function pickProblem({ problems }: ProblemFile, word: string | undefined): Problem<unknown> {
  const labels = problems.map(({ name }, index) => name ?? String(index + 1));
  if (word === undefined) {
    const first = `${quoteWord(labels[0])}, the first of ${plural(labels.length, "problem")}`;
    if (problems.length > 1) printMessage(`This is ${first}. Pick another with --problem.`);
    return problems[0];
  }
  const named = problems.filter(({ name }) => name === word);
  if (named.length > 1) {
    throw new Failure(`${named.length} problems are named ${quoteWord(word)}. Give its number.`);
  }
  const problem = named[0] ?? (/^\d+$/.test(word) ? problems[Number(word) - 1] : undefined);
  if (problem !== undefined) return problem;
  const listed = labels.slice(0, NAMES_LISTED).map(quoteWord).join(", ");
  const rest = labels.length > NAMES_LISTED ? `, or a number up to ${labels.length}` : "";
  throw new Failure(`There is no problem ${quoteWord(word)}. Use one of: ${listed}${rest}.`);
}

/** A string as it is, and any other value on one line. */
export function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4 });
}
