/**
 * The work that a search did. Both sides of a bidirectional search are summed.
 *
 * @category Results
 */
export interface SearchStats {
  /** How many times the successors of a state were enumerated. */
  expanded: number;
  /** How many successors that gave, repeats included. */
  generated: number;
  /** The most states held at once. */
  stored: number;
  /** The most states waiting to be expanded at once. */
  peakFrontier: number;
  /** Wall time. The pauses between the steps of a stepped or lazy search do not count. */
  elapsedMs: number;
}

/**
 * What cut a search short. `"memory"` means that the heap was nearly full, and most others
 * stand for an option of {@link SearchLimits}. `"incomplete"` means that a strategy such as
 * {@link beam} gave up without a proof.
 *
 * @category Results
 */
export type StopReason =
  "maxExpansions" | "maxStates" | "maxCost" | "timeout" | "aborted" | "memory" | "incomplete";

/**
 * A path, as the space gives it: each state is one that the space gave for the state before.
 *
 * @typeParam M - The name of a move.
 *
 * @category Results
 */
export type Path<S, M = unknown> = {
  /** The start first. */
  path: S[];
  /** The sum of the costs along `path`. */
  cost: number;
  /** The names of the moves taken, one fewer than the states, if the space names its moves. */
  moves?: M[];
} & { [Name in unknown extends M ? never : "moves"]-?: M[] };

/**
 * The way to the forward state seen with the least heuristic, then the least cost. Only strategies
 * that evaluate a heuristic give one.
 *
 * @category Results
 */
export type Closest<S, M = unknown> = Path<S, M> & {
  /** The heuristic of the last state. */
  heuristic: number;
};

/**
 * How a search ended. Check `status` first: TypeScript then knows which fields exist.
 *
 * @typeParam M - The name of a move.
 *
 * @category Results
 */
export type SearchResult<S, M = unknown> =
  | (Path<S, M> & {
      /** A goal was reached, which is the last state of `path`. */
      status: "found";
      /** The work done. */
      stats: SearchStats;
    })
  | {
      /** It is proven that no path exists. */
      status: "unreachable";
      /** The nearest miss, if a heuristic was used. */
      closest?: Closest<S, M>;
      /** The work done. */
      stats: SearchStats;
    }
  | {
      /** A limit ended the search, so it is not known whether a path exists. */
      status: "stopped";
      /** Which limit. */
      reason: StopReason;
      /** The nearest miss, if a heuristic was used. */
      closest?: Closest<S, M>;
      /** The work done. */
      stats: SearchStats;
    };

/**
 * A state that waits to be expanded, as {@link Search.frontierNodes} shows it. On the backward side
 * of a bidirectional search, the cost and the parent lead to a goal, and the heuristic to a start.
 *
 * @category Control
 */
export interface FrontierNode<S> {
  /** The state. */
  state: S;
  /** The cost of the route by which it waits: the textbook's g. */
  cost: number;
  /** The textbook's h, without any weight. It is absent if the search uses none. */
  heuristic?: number;
  /** The state before it on that route. It is absent for a start. */
  parent?: S;
}
