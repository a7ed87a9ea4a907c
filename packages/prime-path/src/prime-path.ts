import { bidirectionalAStar, bidirectionalBfs, SearchError, strategies } from "@statespace/core";
import type { SearchLimits, SearchResult, Strategy, StrategyName } from "@statespace/core";
import { checkOptionNames, quote } from "./arguments.js";
import { graphOfEnds } from "./graph/digit-graph.js";
import { spaceOn, type BaseOption } from "./prime-space.js";

/** Up to this many digits, the heuristic saves less time than the heaps cost. */
const MAX_BLIND_DIGITS = 4;

const OPTIONS: (keyof PrimePathOptions)[] = [
  "base",
  "strategy",
  "maxExpansions",
  "maxStates",
  "maxCost",
  "timeoutMs",
  "signal",
  "onProgress",
];

/** The options of {@link primePath}. */
export interface PrimePathOptions extends BaseOption, SearchLimits {
  /**
   * A strategy or its name. The default is the fastest optimal one for the length:
   * `bidirectionalBfs` for short primes, and `bidirectionalAStar` for long ones.
   */
  strategy?: Strategy<number> | StrategyName;
}

/**
 * A shortest ladder between two primes: each step changes one digit and gives a prime of the same
 * length, with no leading zero. The result's `cost` is the number of steps, and `"unreachable"`
 * proves that there is no ladder. Only the strategies `greedy` and `dfs` can give a longer one.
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
  checkOptionNames(options, OPTIONS);
  const { base = 10, strategy, ...limits } = options;
  const graph = graphOfEnds(from, to, base);
  const fastest = graph.range.digits <= MAX_BLIND_DIGITS ? bidirectionalBfs : bidirectionalAStar;
  const search = strategy === undefined ? fastest : resolveStrategy(strategy);
  return search(spaceOn(graph, to), from, limits);
}

function resolveStrategy(strategy: Strategy<number> | StrategyName): Strategy<number> {
  if (typeof strategy === "function") return strategy;
  if (Object.hasOwn(strategies, strategy)) return strategies[strategy];
  throw new SearchError(
    "invalid-option",
    `There is no strategy ${quote(strategy)}. Use one of: ${Object.keys(strategies).join(", ")}.`,
  );
}
