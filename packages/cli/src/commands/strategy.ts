import { searchAsync, strategies } from "@statespace/core";
import type { ComparisonEntry, DefinedResult, Problem, SearchOptions } from "@statespace/core";
import { Failure } from "#shell/failure";
import { namesStrategy, quoteWord } from "#shell/words";
import { search } from "../job/search.js";
import type { ProblemFlags } from "./flags.js";
import type { ProblemFile } from "../problem-file/load.js";

type Entry = ComparisonEntry<unknown>;
type OnExpand = NonNullable<SearchOptions<unknown>["onExpand"]>;

const BUILT_IN = Object.entries(strategies).map(([name, search]) => ({ name, search }) as Entry);

/** The rows of the file's `strategies` that are more than a name. */
export function ownEntries({ strategies: listed }: ProblemFile): Entry[] {
  return (Array.isArray(listed) ? (listed as unknown[]) : []).flatMap((each) => {
    const entry = (typeof each === "function" ? { search: each } : each) as Entry | undefined;
    return typeof entry?.search === "function"
      ? { ...entry, name: entry.name ?? entry.search.name }
      : [];
  });
}

/** The strategy that `--strategy` names: a row of the file's comparison, or a built-in one. */
export function pickStrategy(loaded: ProblemFile, word: string): Entry {
  const all = [...ownEntries(loaded), ...BUILT_IN];
  const entry =
    all.find(({ name }) => name === word) ?? all.find(({ name }) => namesStrategy(word, name));
  if (entry !== undefined) return entry;
  const names = [...new Set(all.map(({ name }) => name))].join(", ");
  throw new Failure(`There is no strategy ${quoteWord(word)}. Use one of: ${names}.`);
}

/** Runs a strategy with its own settings, which give way to the flags. */
export async function runStrategy(
  entry: Entry,
  { space, start }: Problem<unknown>,
  flags: ProblemFlags,
  watch?: OnExpand,
): Promise<DefinedResult<unknown>> {
  const own = (entry.options as SearchOptions<unknown> | undefined)?.onExpand;
  const onExpand: OnExpand | undefined =
    own && watch ? (...args) => (own(...args), watch(...args)) : (own ?? watch);
  return search(entry.search, { space: entry.space?.(space) ?? space, start }, flags, {
    progress: "Searching",
    options: { ...entry.options, onExpand },
    isForeign: await isForeign(entry),
  });
}

/** `searchAsync` refuses a function that core did not make, before it looks at the rest. */
function isForeign({ search }: Entry): Promise<boolean> {
  const nothing = { neighbors: () => [], goal: () => true, key: String };
  return searchAsync(search, nothing, 0, { maxExpansions: 0 }).then(
    () => false,
    (error: { code?: string }) => error.code === "invalid-argument",
  );
}
