import { checkOptions, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { procedureOf } from "../../engine/callable.js";
import { promiseOf, type Strategy, type StrategyPromise } from "../../engine/strategy.js";
import { readSpace } from "../../space/members.js";
import type { StateSpace } from "../../space/state-space.js";
import { strategies, type StrategyName } from "../../strategies/all.js";
import type { AnytimeOptions } from "../../strategies/anytime-a-star.js";
import type { DominanceOptions } from "../../strategies/dominance-a-star.js";

/**
 * What {@link compare} can run: a strategy of this package, one made by {@link defineStrategy}, or any
 * function with the same signature.
 *
 * @category Comparing
 */
export type Searcher<S> = Strategy<S>;

/**
 * A row of a comparison with settings of its own, so that one table can compare heuristics, weights
 * or widths.
 *
 * @category Comparing
 */
export interface ComparisonEntry<S> {
  /** The name for its row. */
  name: string;
  /** The searcher. */
  search: Searcher<S>;
  /**
   * The searcher's options, which override the limits of the comparison. The row is held only to the
   * promise that they leave standing. `onExpand` and `onSolution` see the first run of each search.
   */
  options?: (AnytimeOptions<S> & DominanceOptions<S>) | object;
  /**
   * Gives the space that this row searches. It may change only the heuristics and the key. The row
   * fails unless its path is one of the original, and is called optimal only on the word of a row
   * that searched the original.
   */
  space?: (original: StateSpace<S>) => StateSpace<S>;
}

/** An entry with every default filled in. */
export interface Entrant<S> extends ComparisonEntry<S> {
  options: SearchLimits;
  /**
   * - `"standard"`: one of the default rows, which does the same work on every run.
   * - `"defined"`: the engine runs it, so it keeps to the limits and gives only real paths.
   * - `"foreign"`: any other function.
   */
  kind: "standard" | "defined" | "foreign";
  promise: StrategyPromise | undefined;
  /** Its place among the strategies. */
  row: number;
}

type Choice<S> = string | Searcher<S> | ComparisonEntry<S>;

/** The strategies that are worth a row without options of their own. */
const DEFAULT_ROWS: readonly StrategyName[] = [
  "bfs",
  "bidirectionalBfs",
  "dijkstra",
  "aStar",
  "bidirectionalAStar",
  "idaStar",
  "greedy",
  "dfs",
];
const DEFAULT_TIMEOUT_MS = 1000;

export function listEntrants<S>(
  choices: readonly Choice<S>[] | undefined,
  limits: SearchLimits,
): Entrant<S>[] {
  // Unlike `map`, this visits the hole that two commas in a row leave.
  return Array.from(choices ?? DEFAULT_ROWS, (choice: Choice<S> | undefined, index) => {
    if (choice === undefined) {
      throw new SearchError(
        "invalid-option",
        `strategies[${index}] is empty. Remove the extra comma, or put a strategy there.`,
      );
    }
    const { name: given, search, options: own = {}, space, ...strays } = unpack(choice);
    if (typeof search === "string") {
      throw badEntry(given ?? search, "Its search must be the function itself, without quotes.");
    }
    if (typeof search !== "function" || (given !== undefined && typeof given !== "string")) {
      throw new SearchError(
        "invalid-option",
        `strategies holds ${show(choice)}. Use a search function, { name, search }, or one of: ` +
          `${Object.keys(strategies).join(", ")}.`,
      );
    }
    const name = given ?? (search.name || `strategy ${index + 1}`);
    if (space !== undefined && typeof space !== "function") {
      throw badEntry(
        name,
        "Its space must be a function: (original) => ({ ...original, heuristic }).",
      );
    }
    const stray = Object.keys(strays).at(0);
    if (stray !== undefined) throw badEntry(name, fixForStray(stray));
    checkOwnOptions(name, search, own);
    const options = mergeOptions(limits, own);
    const promise = promiseOf(search, options);
    return { name, search, space, options, kind: kindOf(search), promise, row: index };
  });
}

/** The space that an entrant searches in place of `original`. */
export function spaceFor<S>({ name, space }: Entrant<S>, original: StateSpace<S>): StateSpace<S> {
  if (space === undefined) return original;
  const own = space(original);
  try {
    readSpace(own, true);
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    const lostMethods = !Object.hasOwn(original, "neighbors") && own?.neighbors === undefined;
    const fix = lostMethods
      ? "Spreading an instance of a class loses its methods: use deriveSpace(original, { heuristic })."
      : error.message;
    throw badEntry(name, `Its space function must return a whole space. ${fix}`);
  }
  return own;
}

function fixForStray(member: string): string {
  const home = /^(heuristic|reverseHeuristic|key|keyRange)$/.test(member)
    ? `space: (original) => ({ ...original, ${member} })`
    : `options: { ${member} }`;
  return `${member} does not belong beside search. Write ${home}.`;
}

function unpack<S>(choice: Choice<S> | null): Partial<ComparisonEntry<S>> {
  if (typeof choice === "function") return { search: choice };
  if (typeof choice !== "string") return choice ?? {};
  return Object.hasOwn(strategies, choice) ? { search: strategies[choice as StrategyName] } : {};
}

function kindOf(search: unknown): Entrant<unknown>["kind"] {
  if (DEFAULT_ROWS.some((name) => strategies[name] === search)) return "standard";
  return procedureOf(search) === undefined ? "foreign" : "defined";
}

/** A slip in the last entry should show before the first has run for a minute. */
function checkOwnOptions(name: string, search: unknown, options: object): void {
  // Of a foreign searcher's options, only the limits have a known meaning.
  const anything = { accepts: () => true, expected: "" };
  const rules = procedureOf(search)?.rules ?? {
    ...Object.fromEntries(Object.keys(Object(options) as object).map((key) => [key, anything])),
    ...limitRules,
  };
  try {
    checkOptions(options, rules);
  } catch (error) {
    throw error instanceof SearchError ? badEntry(name, error.message) : error;
  }
}

function mergeOptions(limits: SearchLimits, own: object): SearchLimits {
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const options: SearchLimits = { ...limits, ...Object.fromEntries(given) };
  if (options.maxExpansions === undefined) options.timeoutMs ??= DEFAULT_TIMEOUT_MS;
  return options;
}

function badEntry(name: string, fault: string): SearchError {
  return new SearchError("invalid-option", `The entry ${show(name)} is not valid. ${fault}`);
}
