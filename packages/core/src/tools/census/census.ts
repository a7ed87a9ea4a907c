import { CALLBACK, limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { MarkedLayers } from "./marked-layers.js";
import { StoredLayers } from "./stored-layers.js";
import { hasStateOf } from "./sweeper.js";
import { CensusTask, type Census } from "./task.js";

/**
 * The options of {@link census}.
 *
 * @category Options
 */
export interface CensusOptions extends SearchLimits {
  /**
   * Gets the census's memory as the count begins, to pass to {@link helpCensus} on other threads.
   * It is not called for a space without `keyRange` and `stateOf`, which one thread counts alone.
   * Otherwise the census throws if the host has no `SharedArrayBuffer`.
   */
  share?: (memory: SharedArrayBuffer) => void;
}

/**
 * Counts the states that lie 0, 1, 2, … moves from the start. It ignores `goal`, `heuristic` and
 * costs, so `maxCost` limits the number of moves. {@link createSearch} and {@link searchAsync} take
 * it as they take a strategy.
 *
 * With `keyRange` and `stateOf` it keeps no states, only two bits for each key, and `maxStates` has
 * no default. If memory cannot hold those bits, it stops at once. Without them it stores every
 * state, as {@link explore} does.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract, as when `stateOf` is
 * not the inverse of `key`.
 *
 * @example
 * ```ts
 * import { census, permutationKeys } from "@statespace/core";
 *
 * const flip = (stack: number[], n: number) => [...stack.slice(0, n).reverse(), ...stack.slice(n)];
 * const pancakes = {
 *   ...permutationKeys(4),
 *   neighbors: (stack: number[]) => [2, 3, 4].map((n) => flip(stack, n)),
 * };
 * console.log(census(pancakes, [0, 1, 2, 3]).layerSizes); // [ 1, 3, 6, 11, 3 ]
 * ```
 *
 * @function
 * @category Tools
 */
export const census = /* @__PURE__ */ callable<CensusOptions>("census", {
  rules: /* @__PURE__ */ Object.assign({}, limitRules, { share: CALLBACK }),
  canWait: true,
  goal: "ignored",
  task(context, options) {
    // The other threads cannot wait.
    if (options.share !== undefined) context.guard.feed = undefined;
    const layers = hasStateOf(context.space)
      ? new MarkedLayers(context, options)
      : new StoredLayers(context);
    return new CensusTask(context, layers);
  },
}) as <S>(space: ExplorableSpace<S>, start: S | Starts<S>, options?: CensusOptions) => Census<S>;
