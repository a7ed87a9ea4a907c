import type { SearchLimits } from "../../contract/options.js";
import type { AsyncExplorableSpace, AsyncSpace } from "../../space/async-space.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace, StateSpace } from "../../space/state-space.js";
import { awaitRun } from "./awaited-run.js";
import type { CallbackHints, PatternHints } from "../strategy.js";

/**
 * The option that {@link searchAsync} adds to those of the call that it runs.
 *
 * @category Options
 */
export interface AsyncOptions {
  /** The most requests for moves that are under way at once. The default is 8. */
  concurrency?: number;
}

/**
 * Runs a strategy in turns of about 5 ms, so that timers, input and `signal` are served meanwhile.
 * Searches under way share each turn. The result is that of the plain call.
 * `timeoutMs` counts the time between turns too.
 *
 * The space may be an {@link AsyncSpace}. While the search waits for the moves of one state, it asks for
 * those of the states that it would take next. A rejection ends it if and when it needs that state.
 *
 * @param strategy - Any strategy, one made by {@link defineStrategy} too, or a tool that gives one result.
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
export function searchAsync<S, M, R, const O extends object = object>(
  strategy: (
    space: StateSpace<NoInfer<S>, NoInfer<M>>,
    start: NoInfer<S> | Starts<NoInfer<S>>,
    options?: NoInfer<Omit<O, "concurrency">>,
  ) => R,
  space: AsyncSpace<S, M>,
  start: S | Starts<S>,
  options?: O & CallbackHints<NoInfer<S>, NoInfer<M>> & AsyncOptions,
): Promise<R>;
/**
 * The same for a tool that needs no goal, such as {@link explore} or {@link createRouter}.
 *
 * @category Control
 */
export function searchAsync<S, M, R, const O extends object = object>(
  tool: (
    space: ExplorableSpace<NoInfer<S>, NoInfer<M>>,
    start: NoInfer<S> | Starts<NoInfer<S>>,
    options?: NoInfer<Omit<O, "concurrency">>,
  ) => R,
  space: AsyncExplorableSpace<S, M>,
  start: S | Starts<S>,
  options?: O & CallbackHints<NoInfer<S>, NoInfer<M>> & AsyncOptions,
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
  space: AsyncSpace<S>,
  start: S | Starts<S>,
  options?: NoInfer<O> & AsyncOptions,
): Promise<R>;
/**
 * The same for {@link compare} on a set of problems.
 *
 * @category Control
 */
export function searchAsync<P, O, R extends readonly unknown[]>(
  tool: (problems: readonly P[], options?: O) => R,
  problems: readonly (NoInfer<P> | { name?: string; space: AsyncSpace<unknown>; start: unknown })[],
  options?: (NoInfer<O> | { strategies?: readonly (string | object)[] }) & AsyncOptions,
): Promise<R>;
export function searchAsync(...args: unknown[]): Promise<unknown> {
  return awaitRun(args).then(({ result }) => result);
}
