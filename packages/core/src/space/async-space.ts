import type { StateSpace } from "./state-space.js";

export type Later<T> = T | PromiseLike<T>;

/**
 * The second argument of `neighbors`, `predecessors` and `moves` under {@link searchAsync}.
 *
 * @category Spaces
 */
export interface RequestOptions {
  /** Aborts when the search ends, for any reason. Pass it on to `fetch` or a query. */
  readonly signal: AbortSignal;
}

/**
 * A space whose moves may arrive by promise, which only {@link searchAsync} takes. Its other members are
 * those of a {@link StateSpace}, and are synchronous.
 *
 * @category Spaces
 */
export interface AsyncSpace<S, M = unknown> extends Omit<
  StateSpace<S, M>,
  "neighbors" | "predecessors"
> {
  /** The states one move away. A search asks at most once for each state. */
  neighbors(state: S, options: RequestOptions): Later<Iterable<S>>;
  /** The states that have a move to this one. */
  predecessors?(state: S, options: RequestOptions): Later<Iterable<S>>;
}

/**
 * An {@link AsyncSpace} whose `goal` may be left out.
 *
 * @category Spaces
 */
export type AsyncExplorableSpace<S, M = unknown> = Omit<AsyncSpace<S, M>, "goal"> &
  Partial<Pick<AsyncSpace<S, M>, "goal">>;
