import type { OptionRule } from "../../contract/option-rules.js";
import type { BestFirstOptions } from "../../contract/options.js";
import type { Path, SearchResult, StopReason } from "../../contract/result.js";
import type { CostSum } from "../../space/cost-sum.js";
import type { Starts } from "../../space/starts.js";
import type { Key, StateSpace } from "../../space/state-space.js";
import type { StrategyPromise } from "../strategy.js";
import type { SearchNode } from "./node.js";
import type { NodeQueue } from "./queue.js";
import type { ReachedSet } from "./reached.js";

/**
 * What the engine hands to a strategy of your own. Each function works detached from this object.
 *
 * @category Writing a strategy
 */
export interface StrategyTools<S = unknown> {
  /** A node for each start. */
  readonly starts: readonly SearchNode<S>[];
  /** Whether a path may end at this node. */
  readonly isGoal: (node: SearchNode<S>) => boolean;
  /** The space's estimate, or 0 if it has none. The nodes that you ask about give `closest`. */
  readonly heuristic: (node: SearchNode<S>) => number;
  /** The key of the node's state, for a table of your own. */
  readonly key: (node: SearchNode<S>) => Key;
  /** The node's cost, in the form that compares by the library's rule for rounding. */
  readonly sum: (node: SearchNode<S>) => CostSum;
  /** Makes an empty priority queue. */
  readonly queue: () => NodeQueue<S>;
  /** Makes an empty record of the least cost of each state. */
  readonly reached: () => ReachedSet<S>;
  /**
   * Offers a goal node before the search ends, and gives its path. The cheapest one offered is the
   * result if a limit of the caller's stops the search, or if it returns no cheaper node. At any other
   * limit it is the result's `best`.
   */
  readonly offer: (node: SearchNode<S>) => S[];
  /** States that no path costs less than this. The greatest becomes the result's `lowerBound`. */
  readonly prove: (lowerBound: number) => void;
}

/**
 * A strategy of your own, as you pass it to {@link defineStrategy}.
 *
 * @typeParam O - Its own options, each of which a caller may leave out.
 *
 * @category Writing a strategy
 */
export interface StrategyDefinition<O> {
  /** Its name, in comparisons and in errors. */
  name: string;
  /** What it guarantees of a path, if anything. A function can make that depend on the options. */
  promises?: StrategyPromise | ((options: Partial<O>) => StrategyPromise | undefined);
  /** A rule for each option of its own. Any other option, but for the usual ones, is refused. */
  options?: Record<keyof O, OptionRule>;
  /**
   * The algorithm. Yielding a node expands it, and gives its children. Return a goal node,
   * `"unreachable"` if there is proven to be no path, or `"incomplete"` to give up without a proof.
   */
  search(
    tools: StrategyTools,
    options: Partial<O>,
  ): Generator<SearchNode, SearchNode | "unreachable" | "incomplete", SearchNode[]>;
}

/**
 * The result of a strategy made by {@link defineStrategy}. It is a {@link SearchResult} that can have
 * a path although the search was cut short.
 *
 * @category Writing a strategy
 */
export type DefinedResult<S, M = unknown> = SearchResult<S, M> &
  (
    | {
        /** A goal was reached. */
        status: "found";
        /** Set if a limit of yours cut the search short, and this is the best path that it had. */
        reason?: StopReason;
        /** No path costs less than this. Set if the strategy proves such a bound. */
        lowerBound?: number;
      }
    | {
        /** It has not proven what it promises. */
        status: "stopped";
        /** The best path that it had offered, if any. */
        best?: Path<S, M> & {
          /** As in a found result. */
          lowerBound?: number;
        };
      }
    | {
        /** There is no path. */
        status: "unreachable";
      }
  );

/**
 * A strategy made by {@link defineStrategy}, which works on any space.
 *
 * @typeParam O - Its own options.
 *
 * @category Writing a strategy
 */
export type DefinedStrategy<O = unknown> = <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: BestFirstOptions<S> & Partial<O>,
) => DefinedResult<S, M>;
