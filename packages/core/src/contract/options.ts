import type { SearchStats } from "./result.js";

/**
 * The limits that every strategy and tool takes. A limit of 0 is a limit, and a search that reaches
 * one ends with the status `"stopped"`.
 *
 * @category Options
 */
export interface SearchLimits {
  /** The most states to expand. There is no default, except in `idaStar`. */
  maxExpansions?: number;
  /**
   * The most states to store. The default is 30 million in Node and 2 million elsewhere, and the
   * engine holds 300 million at most.
   */
  maxStates?: number;
  /**
   * Ignore paths that cost more than this. It is the reason for a stop only if something was ignored
   * and nothing found.
   */
  maxCost?: number;
  /** The most wall time to spend, in milliseconds. */
  timeoutMs?: number;
  /** Cancels the search. A synchronous call sees only an abort made before it or from a callback. */
  signal?: AbortSignal;
  /** Called about every 1,000 expansions, or every 100 ms if they are slow. */
  onProgress?: (stats: SearchStats) => void;
}

/**
 * The half of a search that expands a state. One-way strategies are always `"forward"`.
 *
 * @category Options
 */
export type SearchSide = "forward" | "backward";

/**
 * The options of every strategy.
 *
 * @category Options
 */
export interface SearchOptions<S> extends SearchLimits {
  /** Called just before each expansion. */
  onExpand?: (state: S, side: SearchSide) => void;
}

/**
 * The options of the one-way strategies that keep a queue by priority.
 *
 * @category Options
 */
export interface BestFirstOptions<S> extends SearchOptions<S> {
  /**
   * `"oldest"` expands states of equal priority in the order in which they were queued, as a trace
   * by hand does. The default order is usually faster.
   */
  ties?: "oldest";
}
