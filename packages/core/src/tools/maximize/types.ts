import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";

/**
 * A path that {@link maximize} has found.
 *
 * @typeParam M - The name of a move.
 *
 * @category Results
 */
export interface MaximumSolution<S, M = unknown> {
  /** The sum of the gains along `path`. */
  total: number;
  /** The start first. */
  path: S[];
  /** The names of the moves taken, which are `undefined` if the space names none. */
  moves: M[];
  /** It is proven that no path gains more. If this equals `total`, the path is the best. */
  upperBound: number;
}

/**
 * The options of {@link maximize}.
 *
 * @category Options
 */
export interface MaximizeOptions<S, M = unknown> extends SearchLimits {
  /** What a move gains: any finite number. The default is its cost. */
  gain?(from: S, to: S, cost: number, move: M): number;
  /**
   * At least what can still be gained from a state. `Infinity` says nothing, and `-Infinity` marks a
   * state that reaches no goal. It is not asked about a goal.
   */
  bound?(state: S): number;
  /** Called with each path that gains more than the one before. */
  onSolution?(solution: MaximumSolution<S, M>): void;
}

/**
 * How {@link maximize} ended. Check `status` first: TypeScript then knows which fields exist.
 *
 * @category Results
 */
export type MaximumResult<S, M = unknown> =
  | (MaximumSolution<S, M> & {
      /** There is a path. It is the best, unless `reason` is set. */
      status: "found";
      /** The limit of yours that cut the search short, if this is only its best path so far. */
      reason?: StopReason;
      /** The work done. */
      stats: SearchStats;
    })
  | {
      /** It is proven that no path leads to a goal. */
      status: "unreachable";
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A limit ended the search before it had a path, or one that you did not set. */
      status: "stopped";
      /** Which limit. */
      reason: StopReason;
      /** The best path so far, if there is one. */
      best?: MaximumSolution<S, M>;
      /** The work done. */
      stats: SearchStats;
    };
