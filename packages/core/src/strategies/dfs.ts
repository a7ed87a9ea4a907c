import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import { strategy } from "../engine/strategy.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { NONE } from "../store/parents.js";
import { dijkstraKernel } from "./dijkstra.js";
import { Traversal } from "./shared/traversal.js";
import { withSecondPass } from "./shared/two-passes.js";

/**
 * Depth-first search: finds some path, often a long one, by following the first new neighbor of the
 * newest state. It stores every state that it sees, so cycles are safe. In an infinite space it can
 * pass a goal by and run until a limit stops it.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { dfs } from "@statespace/core";
 *
 * const result = dfs<number>(
 *   {
 *     neighbors: (n) => [n + 1, n - 1],
 *     goal: (n) => n === 4,
 *     key: (n) => n,
 *   },
 *   1,
 * );
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 3, 4 ]
 * ```
 *
 * @function
 * @category Strategies
 */
export const dfs: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "dfs",
  kernel: (context) =>
    withSecondPass(context, new DepthFirst(context), () => dijkstraKernel(context)),
});

/** Expands the state on top of a stack, and stacks those that it discovers. */
class DepthFirst<S> extends Traversal<S> {
  private readonly stack = this.context.scratch.ints();
  private height = 0;
  /** The ids from here on have been discovered, but not yet stacked. */
  private unstacked = 0;

  advance(budget: number): boolean {
    const { context, registry, stack } = this;
    for (let left = budget; this.goalId === NONE; left--) {
      // In reverse, so that the first neighbor is the first to be followed.
      for (let id = registry.size - 1; id >= this.unstacked; id--) stack.set(this.height++, id);
      this.unstacked = registry.size;
      if (this.height === 0) break;
      if (left === 0) return false;
      const state = registry.get(stack.values[this.height - 1]);
      context.ask(state, "forward");
      this.discover(stack.values[--this.height], context.expand(state, "forward"));
      context.noteFrontier(this.height + registry.size - this.unstacked);
    }
    return true;
  }

  get isInconclusive(): boolean {
    return this.goalId === NONE && this.mayHaveMissed;
  }

  protected waiting(most: number): number[] {
    const ids: number[] = [];
    for (let id = this.unstacked; id < this.registry.size; id++) ids.push(id);
    for (let i = this.height - 1; i >= 0 && ids.length < most; i--) ids.push(this.stack.values[i]);
    return ids;
  }
}
