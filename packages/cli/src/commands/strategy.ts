import { strategies } from "@statespace/core";
import type { ComparisonEntry, DefinedResult, Problem, SearchOptions } from "@statespace/core";
import { Failure } from "#shell/failure";
import { namesStrategy, quoteWord } from "#shell/words";
import type { ProblemFile } from "../problem-file/load.js";

type Entry = ComparisonEntry<unknown>;

const BUILT_IN = Object.entries(strategies).map(([name, search]) => ({ name, search }) as Entry);

/** The strategy that `--strategy` names: a row of the file's comparison, or a built-in one. */
export function pickStrategy({ strategies: listed }: ProblemFile, word: string): Entry {
  const own = (Array.isArray(listed) ? (listed as unknown[]) : []).flatMap((each) => {
    const entry = (typeof each === "function" ? { search: each } : each) as Entry | undefined;
    return typeof entry?.search === "function"
      ? { ...entry, name: entry.name ?? entry.search.name }
      : [];
  });
  const all = [...own, ...BUILT_IN];
  const entry =
    all.find(({ name }) => name === word) ?? all.find(({ name }) => namesStrategy(word, name));
  if (entry !== undefined) return entry;
  const names = [...new Set(all.map(({ name }) => name))].join(", ");
  throw new Failure(`There is no strategy ${quoteWord(word)}. Use one of: ${names}.`);
}

/** Runs a strategy with its own settings, which give way to those in `given`. */
export function runStrategy(
  entry: Entry,
  { space, start }: Problem<unknown>,
  given: SearchOptions<unknown>,
): DefinedResult<unknown> {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...entry.options, ...Object.fromEntries(set) };
  return entry.search(entry.space?.(space) ?? space, start, options);
}
