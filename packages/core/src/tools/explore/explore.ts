import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { SearchStats, StopReason } from "../../contract/result.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { ExploreByCost, ExploreByMoves } from "./tasks.js";

/**
 * The states that {@link explore} has settled, which are those whose distance it has proven. It
 * holds them all in memory for as long as you keep it.
 *
 * @category Tools
 */
export interface Exploration<S> {
  /** `"complete"` if every reachable state is settled. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** How many states are settled. */
  size: number;
  /**
   * How many of them lie 0, 1, 2, … moves from the start, by the fewest moves through settled
   * states, whatever those cost.
   */
  layerSizes: number[];
  /** The settled states, lazily, in the order of `layerSizes`. */
  states(): IterableIterator<S>;
  /** Each settled state with its distance, cheapest first. */
  entries(): IterableIterator<[state: S, distance: number]>;
  /** The least cost of reaching a state, or `undefined` if it is not settled. */
  distanceTo(state: S): number | undefined;
  /** A path of that cost, or `undefined` if the state is not settled. */
  pathTo(state: S): S[] | undefined;
  /** The state before this one on that path, or `undefined` for a start or a state not settled. */
  parentOf(state: S): S | undefined;
  /** The work done. */
  stats: SearchStats;
}

/**
 * Visits every state that can be reached, cheapest first, and ignores `goal` and `heuristic`. Use
 * it to measure a space, or to answer many queries from one start. Time and memory are those of a
 * {@link bfs}, or with costs a {@link dijkstra}, that finds nothing. {@link createSearch} and
 * {@link searchAsync} take it as they take a strategy.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { explore } from "@statespace/core";
 *
 * const clock = explore({ neighbors: (h) => [(h + 1) % 12, (h + 5) % 12], key: (h) => h }, 0);
 * console.log(clock.size, clock.distanceTo(11)); // 12 3
 * ```
 *
 * @function
 * @category Tools
 */
export const explore = /* @__PURE__ */ callable("explore", {
  rules: limitRules,
  goal: "ignored",
  task: (context) =>
    context.space.hasCosts ? new ExploreByCost(context) : new ExploreByMoves(context),
}) as <S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: SearchLimits,
) => Exploration<S>;
