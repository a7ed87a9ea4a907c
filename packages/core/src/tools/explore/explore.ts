import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import type { Exploration } from "./result.js";
import { ExploreByCost, ExploreByMoves } from "./tasks.js";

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
  canWait: true,
  goal: "ignored",
  task: (context) =>
    context.space.hasCosts ? new ExploreByCost(context) : new ExploreByMoves(context),
}) as <S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: SearchLimits,
) => Exploration<S>;
