import { CALLBACK, limitRules, type OptionRules } from "../contract/option-rules.js";
import type { SearchLimits, SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { Starts } from "../space/starts.js";
import type { Key, StateSpace } from "../space/state-space.js";
import { callable, procedureOf } from "./callable.js";
import type { SearchContext } from "./context.js";
import type { Procedure, Task } from "./task.js";

/**
 * A search function, such as {@link bfs} or {@link aStar}.
 *
 * @typeParam O - The options that it takes.
 * @typeParam R - What it gives.
 *
 * @category Strategies
 */
export type Strategy<S, O = SearchOptions<S>, R = SearchResult<S>> = (
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: O,
) => R;

/**
 * What a strategy guarantees of the path that it finds. {@link compare} holds it to that.
 *
 * @category Strategies
 */
export type StrategyPromise = "leastCost" | "fewestMoves";

/**
 * TypeScript cannot read the options off a generic strategy or tool that is passed as a value. This gives the
 * callbacks among them their parameter types.
 */
export interface CallbackHints<S, M = unknown> extends SearchOptions<S> {
  group?: (state: S) => unknown;
  dominates?: (a: S, b: S) => unknown;
  gain?: (from: S, to: S, cost: number, move: M) => unknown;
  bound?: (state: S) => unknown;
  always?: Record<string, (state: S) => unknown>;
  sometimes?: this["always"];
  recoverable?: this["always"];
  eventually?: this["always"];
  leadsTo?: Record<string, readonly [(state: S) => unknown, (state: S) => unknown]>;
  everyMove?: Record<string, (from: S, to: S, move: M) => unknown>;
  weakFairness?: (move: M) => unknown;
  strongFairness?: this["weakFairness"];
  onSolution?: (
    solution: { path: S[]; moves: never[] } & Record<
      "cost" | "lowerBound" | "total" | "upperBound",
      number
    >,
  ) => unknown;
}

/** The options of a pattern database, for the same reason. */
export interface PatternHints<S> extends SearchLimits {
  pattern?: (state: S) => Key;
  patternRange?: number;
  cost?: (from: S, to: S) => number;
}

/** All that makes one strategy differ from the others. */
export interface Blueprint<O> {
  name: string;
  promises?: StrategyPromise | ((options: O) => StrategyPromise | undefined);
  /** The rules of its own options, besides the limits and `onExpand`. */
  options?: OptionRules;
  kernel: (context: SearchContext<unknown>, options: O) => Task<unknown, unknown>;
}

interface StrategyProcedure extends Procedure<unknown, never, unknown> {
  promises: Blueprint<unknown>["promises"];
}

type AnyStrategy = <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: object,
) => SearchResult<S, M>;

/** Makes a strategy. A kernel never looks inside a state, so one serves every `S`. */
export function strategy<O>({ name, promises, options, kernel }: Blueprint<O>): AnyStrategy {
  const rules = { ...limitRules, onExpand: CALLBACK, ...options };
  return callable(name, {
    promises,
    rules,
    canWait: true,
    task: kernel,
  } as StrategyProcedure) as AnyStrategy;
}

/** What a strategy promises under the given options. Any other function promises nothing. */
export function promiseOf(search: unknown, options: object = {}): StrategyPromise | undefined {
  const promises = (procedureOf(search) as StrategyProcedure | undefined)?.promises;
  return typeof promises === "function" ? promises(options) : promises;
}
