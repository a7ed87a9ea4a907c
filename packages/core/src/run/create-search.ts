import type { SearchOptions } from "../contract/options.js";
import type { SearchResult, SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { planOf, Run, type Strategy } from "./strategy.js";

/**
 * A search that runs only when told to. It needs no clean-up: drop it at any time.
 *
 * @category Control
 */
export interface Search<S> {
  /**
   * Makes up to `expansions` expansions (1 by default), and gives the result once there is one.
   *
   * @throws What the plain call would throw. Every later call then throws the same.
   */
  advance(expansions?: number): SearchResult<S> | undefined;
  /** The result, once `advance` has given it. */
  readonly result: SearchResult<S> | undefined;
  /** The work done so far. */
  readonly stats: SearchStats;
  /** The states waiting to be expanded, on either side, in no particular order. */
  frontier(): S[];
}

/**
 * Prepares a search to be advanced a step at a time, for animation or for a budget per frame. The
 * result is that of the plain call, and the option `onExpand` reports each expansion.
 *
 * @param strategy - One of the eight strategies of this package.
 * @throws {@link SearchError} for an unknown strategy, a bad space or a bad option.
 *
 * @example
 * ```ts
 * import { bfs, createSearch } from "@statespace/core";
 *
 * const tree = { neighbors: (n: number) => [2 * n, 2 * n + 1], goal: (n: number) => n === 9, key: String };
 * const search = createSearch(bfs, tree, 1);
 * search.advance(2);
 * console.log(search.frontier()); // [ 3, 4, 5 ]
 * console.log(search.advance(Infinity)?.status); // found
 * ```
 *
 * @category Control
 */
export function createSearch<S, O extends SearchOptions<S> = SearchOptions<S>>(
  strategy: Strategy<NoInfer<S>, O>,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Search<S> {
  const run = new Run<S, O>(planOf(strategy), space, start, options);
  // A run of no expansions stores the starts, so that the first frontier shows them.
  let ending = run.driver.run(0, Infinity);
  let result: SearchResult<S> | undefined;
  let lastFrontier: S[] = [];
  return {
    advance(expansions = 1): SearchResult<S> | undefined {
      checkExpansions(expansions);
      ending ??= run.driver.run(expansions, Infinity);
      if (ending !== undefined && result === undefined) {
        lastFrontier = run.kernel.frontier();
        result = run.conclude(ending);
      }
      return result;
    },
    get result(): SearchResult<S> | undefined {
      return result;
    },
    get stats(): SearchStats {
      return run.driver.stats;
    },
    frontier: (): S[] => (result === undefined ? run.kernel.frontier() : [...lastFrontier]),
  };
}

function checkExpansions(expansions: number): void {
  if (expansions === Infinity || (Number.isInteger(expansions) && expansions >= 0)) return;
  throw new SearchError(
    "invalid-argument",
    `advance got ${show(expansions)}. Pass a whole number of expansions, or Infinity.`,
  );
}
