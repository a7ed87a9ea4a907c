import { bidirectionalAStar, checkOptions, limitRules, strategies } from "@statespace/core";
import type {
  OptionRule,
  SearchLimits,
  SearchResult,
  Strategy,
  StrategyName,
} from "@statespace/core";
import { CHECKED_LATER } from "./arguments.js";
import { graphOfEnds } from "./graph/digit-graph.js";
import { longLadder } from "./long-ladder.js";
import { spaceOn, type BaseOption } from "./prime-space.js";
import { MAX_SIEVE } from "./primes/is-prime.js";
import { shortLadder } from "./short-ladder.js";

const RULES: Record<keyof PrimePathOptions, OptionRule> = {
  base: CHECKED_LATER,
  strategy: {
    accepts: (value) => typeof value === "function" || Object.hasOwn(strategies, value as string),
    expected: `a strategy, or one of: ${Object.keys(strategies).join(", ")}`,
  },
  ...limitRules,
};

/** The options of {@link primePath}. */
export interface PrimePathOptions extends BaseOption, SearchLimits {
  /**
   * A strategy or its name. The default is the fastest optimal one for the length.
   */
  strategy?: Strategy<number> | StrategyName;
}

/**
 * A shortest ladder between two primes: each step changes one digit and gives a prime of the same
 * length, with no leading zero. The result's `cost` is the number of steps, and `"unreachable"`
 * proves that there is no ladder. Only the strategies `greedy`, `dfs` and `beam` can give a longer one.
 *
 * @param from - A prime of at most 15 decimal digits; in another base, of a length whose values all
 * stay below 2^53.
 * @param to - A prime of the same length.
 * @throws {@link @statespace/core!SearchError} if the ends are not such primes, or an option is bad.
 *
 * @example
 * ```ts
 * import { primePath } from "@statespace/prime-path";
 *
 * const result = primePath(3733, 8779);
 * if (result.status === "found") console.log(result.path); // [ 3733, 3739, 3779, 8779 ]
 * ```
 */
export function primePath(
  from: number,
  to: number,
  options: PrimePathOptions = {},
): SearchResult<number> {
  checkOptions(options, RULES);
  const { base = 10, strategy, ...limits } = options;
  const graph = graphOfEnds(from, to, base);
  if (strategy !== undefined) return resolveStrategy(strategy)(spaceOn(graph, to), from, limits);
  if (graph.range.high > MAX_SIEVE) return longLadder(graph, from, to, limits);
  return (
    shortLadder(graph, from, to, limits) ?? bidirectionalAStar(spaceOn(graph, to), from, limits)
  );
}

function resolveStrategy(strategy: Strategy<number> | StrategyName): Strategy<number> {
  return typeof strategy === "function" ? strategy : strategies[strategy];
}
