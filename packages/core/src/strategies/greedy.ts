import { TIES } from "../contract/option-rules.js";
import type { BestFirstOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { strategy } from "../engine/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { AStar } from "./a-star.js";
import { BestFirst } from "./shared/best-first.js";
import { withSecondPass } from "./shared/two-passes.js";

/**
 * Greedy best-first search: finds some path, by always expanding the state with the least heuristic.
 * It is often the quickest, but promises nothing about cost. The heuristic may overestimate.
 *
 * Of states with the same heuristic, it expands one that is cheapest to reach.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { greedy } from "@statespace/core";
 *
 * const result = greedy<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.path); // [ 0, 3, 6, 9, 10 ]
 * ```
 *
 * @function
 * @category Strategies
 */
export const greedy: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: BestFirstOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<BestFirstOptions<unknown>>({
  name: "greedy",
  options: { ties: TIES },
  kernel: (context, { ties }) =>
    withSecondPass(context, new Greedy(context, { ties }), () => new AStar(context, { ties })),
});

/** Expands the open state of the least h, and no state twice. */
class Greedy<S> extends BestFirst<S> {
  private ignoredCheaperRoute = false;

  advance(budget: number): boolean {
    const { context, registry, tree } = this;
    for (let left = budget; tree.open.size > 0; left--) {
      const state = registry.get(tree.open.top);
      if (context.space.isGoal(state)) return true;
      if (left === 0) return false;
      context.ask(state, "forward");
      const parent = tree.open.pop();
      const { count, states, costs } = context.expand(state, "forward");
      tree.reserve(count);
      const best = tree.costs.sums.values;
      for (let i = 0; i < count; i++) {
        const newId = registry.size;
        const id = registry.intern(states[i]);
        if (id === newId) this.introduce(id, states[i]);
        else if (best[parent] + costs[i] >= best[id]) continue;
        if (tree.open.wasPopped(id)) this.ignoredCheaperRoute = true;
        else if (tree.improve(id, parent, costs, i)) {
          if (id !== newId) registry.replace(id, states[i]);
          this.enqueue(id);
        }
      }
      context.noteFrontier(tree.open.size);
    }
    return true;
  }

  protected enqueue(id: number): void {
    const { tree } = this;
    const keepsPlace = this.prefersOldest && tree.open.has(id);
    const h = tree.estimateOf(id);
    if (h < Infinity && !keepsPlace && tree.isAffordable(id)) this.offer(id, h, -tree.costOf(id));
  }

  get isInconclusive(): boolean {
    return this.tree.open.size === 0 && this.ignoredCheaperRoute && this.hasPruned();
  }
}
