import type { SearchLimits, SearchOptions } from "../contract/options.js";
import type { FrontierNode, SearchResult, SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { Starts } from "../space/starts.js";
import type { ExplorableSpace, StateSpace } from "../space/state-space.js";
import { openRun } from "./callable.js";
import type { CallbackHints, PatternHints, Strategy } from "./strategy.js";

/**
 * A search that runs only when told to. It needs no clean-up: drop it at any time.
 *
 * @typeParam R - Its result.
 *
 * @category Control
 */
export interface Search<S, R = SearchResult<S>> {
  /**
   * Makes up to `expansions` expansions (1 by default), and gives the result once there is one.
   * Where a tool has other work to do, as {@link createRouter} has, that goes in like steps.
   *
   * @throws What the plain call would throw. Every later call then throws the same.
   */
  advance(expansions?: number): R | undefined;
  /** The result, once `advance` has given it. */
  readonly result: R | undefined;
  /** The work done so far. */
  readonly stats: SearchStats;
  /** The states waiting to be expanded, on either side, in no particular order. */
  frontier(): S[];
  /** The frontier with each state's cost, heuristic and parent, the next to be expanded first. */
  frontierNodes(): FrontierNode<S>[];
}

/**
 * Prepares a search to be advanced a step at a time, for animation or for a budget per frame. The
 * result is that of the plain call, and the option `onExpand` reports each expansion.
 *
 * @param strategy - A strategy of this package, or one made by {@link defineStrategy}.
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
export function createSearch<S, O extends SearchOptions<S> = SearchOptions<S>, M = unknown>(
  strategy: Strategy<NoInfer<S>, O>,
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Search<S, SearchResult<S, M>>;
/**
 * The same with options of the strategy's own, or for a tool or a strategy made by
 * {@link defineStrategy}, whose results have types of their own. Every tool that gives one result
 * will do, such as {@link explore} or {@link createRouter}.
 *
 * @category Control
 */
export function createSearch<
  S,
  Space extends ExplorableSpace<S>,
  R,
  const O extends object = object,
>(
  strategy: (
    space: NoInfer<Space>,
    start: NoInfer<S> | Starts<NoInfer<S>>,
    options?: NoInfer<O>,
  ) => R,
  space: Space & ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: O & CallbackHints<NoInfer<S>>,
): Search<S, R>;
/**
 * The same for {@link patternDatabase}, which takes no start.
 *
 * @category Control
 */
export function createSearch<S, R>(
  tool: (space: ExplorableSpace<NoInfer<S>>, options?: PatternHints<NoInfer<S>>) => R,
  space: ExplorableSpace<S>,
  options?: PatternHints<NoInfer<S>>,
): Search<S, R>;
/**
 * The same for {@link loadRouter}, which takes bytes after the start.
 *
 * @category Control
 */
export function createSearch<S, R>(
  tool: (
    space: ExplorableSpace<NoInfer<S>>,
    start: NoInfer<S> | Starts<NoInfer<S>>,
    bytes: Uint8Array,
  ) => R,
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  bytes: Uint8Array,
  limits?: Omit<SearchLimits, "maxCost">,
): Search<S, R>;
/**
 * The same for {@link compare} on one problem. A step is one whole search.
 *
 * @category Control
 */
export function createSearch<S, P, O, R extends readonly unknown[]>(
  tool: (problems: readonly P[], options?: O) => R,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Search<never, R>;
/**
 * The same for {@link compare} on a set of problems.
 *
 * @category Control
 */
export function createSearch<P, O, R extends readonly unknown[]>(
  tool: (problems: readonly P[], options?: O) => R,
  problems: readonly NoInfer<P>[],
  options?: NoInfer<O> | { strategies?: readonly (string | object)[] },
): Search<never, R>;
export function createSearch(...args: unknown[]): Search<unknown, unknown> {
  const run = openRun("createSearch", args);
  const live = {
    states: (): unknown[] => run.task.frontier?.() ?? [],
    nodes: (): FrontierNode<unknown>[] => run.task.saveFrontier?.()() ?? [],
  };
  // A run of no expansions stores the starts, so that the first frontier shows them.
  let ending = run.advance(0, Infinity);
  let result: unknown;
  let frontier = live;
  return {
    advance(expansions = 1): unknown {
      checkExpansions(expansions);
      ending ??= run.advance(expansions, Infinity);
      if (ending !== undefined && result === undefined) {
        const states = live.states();
        frontier = { states: () => [...states], nodes: run.task.saveFrontier?.() ?? (() => []) };
        result = run.conclude(ending);
      }
      return result;
    },
    get result(): unknown {
      return result;
    },
    get stats(): SearchStats {
      return run.stats;
    },
    frontier: () => frontier.states(),
    frontierNodes: () => frontier.nodes(),
  };
}

function checkExpansions(expansions: number): void {
  if (expansions === Infinity || (Number.isInteger(expansions) && expansions >= 0)) return;
  throw new SearchError(
    "invalid-argument",
    `advance got ${show(expansions)}. Pass a whole number of expansions, or Infinity.`,
  );
}
