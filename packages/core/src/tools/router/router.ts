import { limitRules } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callable } from "../../engine/callable.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { Preparation } from "./preparation.js";
import type { Router } from "./result.js";

/**
 * Prepares for many least-cost queries among all the states that `start` reaches. It needs no
 * `goal`, no `heuristic` and no way back, and is exact with one-way moves and zero costs. Use
 * {@link startFrom} to take in states that one start does not reach.
 *
 * It expands each state once, and then adds shortcuts, in time and memory linear in the moves. On a
 * road network, a route then expands a few hundred states where {@link dijkstra} expands most.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { createRouter } from "@statespace/core";
 *
 * const clock = createRouter({ neighbors: (h) => [(h + 1) % 12, (h + 5) % 12], key: (h) => h }, 0);
 * const result = clock.route(3, 1);
 * if (result.status === "found") console.log(result.path); // [ 3, 8, 1 ]
 * ```
 *
 * @function
 * @category Tools
 */
export const createRouter = /* @__PURE__ */ callable("createRouter", {
  rules: limitRules,
  goal: "ignored",
  task: (context) => new Preparation(context),
}) as <S, M = unknown>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  limits?: SearchLimits,
) => Router<S, M>;
