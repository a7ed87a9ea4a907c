import type { SearchLimits, SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { Starts } from "../space/starts.js";
import type { ExplorableSpace, StateSpace } from "../space/state-space.js";
import { openRun } from "./callable.js";
import type { CallbackHints, PatternHints, Strategy } from "./strategy.js";
import { takeTurns } from "./turns.js";

/** Ends a turn even if the clock stands still. */
const TURN_EXPANSIONS = 200_000;

/**
 * Runs a strategy in turns of about 5 ms, so that timers, input and `signal` are served meanwhile.
 * Searches under way share each turn. The result is that of the plain call.
 * `timeoutMs` counts the time between turns too.
 *
 * @param strategy - A strategy of this package, or one made by {@link defineStrategy}.
 * @returns The result. An abort gives the status `"stopped"`; the promise is rejected only with
 * what the plain call would throw, or with a {@link SearchError} for an unknown strategy.
 *
 * @example
 * ```ts
 * import { bfs, searchAsync } from "@statespace/core";
 *
 * const endless = { neighbors: (n: number) => [n + 1], goal: () => false, key: (n: number) => n };
 * const result = await searchAsync(bfs, endless, 0, { signal: AbortSignal.timeout(20) });
 * if (result.status === "stopped") console.log(result.reason); // aborted
 * ```
 *
 * @category Control
 */
export function searchAsync<S, O extends SearchOptions<S> = SearchOptions<S>, M = unknown>(
  strategy: Strategy<NoInfer<S>, O>,
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Promise<SearchResult<S, M>>;
/**
 * The same with options of the strategy's own, or for a tool or a strategy made by
 * {@link defineStrategy}, whose results have types of their own. Every tool that gives one result
 * will do, such as {@link explore} or {@link createRouter}.
 *
 * @category Control
 */
export function searchAsync<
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
): Promise<R>;
/**
 * The same for {@link patternDatabase}, which takes no start.
 *
 * @category Control
 */
export function searchAsync<S, R>(
  tool: (space: ExplorableSpace<NoInfer<S>>, options?: PatternHints<NoInfer<S>>) => R,
  space: ExplorableSpace<S>,
  options?: PatternHints<NoInfer<S>>,
): Promise<R>;
/**
 * The same for {@link loadRouter}, which takes bytes after the start.
 *
 * @category Control
 */
export function searchAsync<S, R>(
  tool: (
    space: ExplorableSpace<NoInfer<S>>,
    start: NoInfer<S> | Starts<NoInfer<S>>,
    bytes: Uint8Array,
  ) => R,
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  bytes: Uint8Array,
  limits?: Omit<SearchLimits, "maxCost">,
): Promise<R>;
/**
 * The same for {@link compare} on one problem. A step is one whole search.
 *
 * @category Control
 */
export function searchAsync<S, P, O, R extends readonly unknown[]>(
  tool: (problems: readonly P[], options?: O) => R,
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: NoInfer<O>,
): Promise<R>;
/**
 * The same for {@link compare} on a set of problems.
 *
 * @category Control
 */
export function searchAsync<P, O, R extends readonly unknown[]>(
  tool: (problems: readonly P[], options?: O) => R,
  problems: readonly NoInfer<P>[],
  options?: NoInfer<O> | { strategies?: readonly (string | object)[] },
): Promise<R>;
export function searchAsync(...args: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const run = openRun("searchAsync", args);
    let pausedAt = performance.now();
    takeTurns((ms) => {
      try {
        run.addTime(performance.now() - pausedAt);
        const ending = run.advance(TURN_EXPANSIONS, ms);
        pausedAt = performance.now();
        if (ending === undefined) return false;
        resolve(run.conclude(ending));
      } catch (error) {
        reject(error as Error);
      }
      return true;
    });
  });
}
