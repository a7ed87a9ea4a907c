import type { BestFirstOptions } from "../contract/options.js";
import { defineStrategy } from "../engine/define-strategy/define-strategy.js";
import type { DefinedResult } from "../engine/define-strategy/definition.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

/**
 * The options of {@link beam}.
 *
 * @category Options
 */
export interface BeamOptions<S> extends BestFirstOptions<S> {
  /** How many states of each layer to keep: at least 1, and 100 by default. */
  width?: number;
}

/**
 * Beam search: goes a move at a time, like {@link bfs}, but keeps only the `width` states of each
 * layer with the least cost plus heuristic. Time and memory are linear in the width times the depth.
 * It promises nothing about cost, and once it has dropped a state it ends as `"incomplete"` where
 * others would say `"unreachable"`.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { beam } from "@statespace/core";
 *
 * const result = beam<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 *   { width: 1 },
 * );
 * if (result.status === "found") console.log(result.path); // [ 0, 3, 6, 9, 10 ]
 * ```
 *
 * @function
 * @category Strategies
 */
export const beam: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: BeamOptions<S>,
) => DefinedResult<S, M> = /* @__PURE__ */ defineStrategy<{ width: number }>({
  name: "beam",
  options: {
    width: {
      accepts: (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= 1),
      expected: "a whole number of at least 1, or Infinity",
    },
  },
  *search({ starts, isGoal, heuristic, queue, reached }, { width = 100 }) {
    const kept = reached();
    const layer = queue();
    const candidates = queue();
    let hasDropped = false;
    const consider = (nodes: typeof starts): void => {
      for (const node of nodes) {
        const h = kept.isStale(node) ? Infinity : heuristic(node);
        if (h < Infinity) candidates.push(node, node.cost + h);
      }
    };

    consider(starts);
    while (candidates.size > 0) {
      while (candidates.size > 0 && layer.size < width) {
        const node = candidates.pop();
        if (!kept.improve(node)) continue;
        if (isGoal(node)) return node;
        layer.push(node, layer.size);
      }
      while (candidates.size > 0 && !hasDropped) hasDropped = !kept.has(candidates.pop());
      candidates.clear();
      while (layer.size > 0) consider(yield layer.pop());
    }
    return hasDropped ? "incomplete" : "unreachable";
  },
});
