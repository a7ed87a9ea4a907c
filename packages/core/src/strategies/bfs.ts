import type { SearchOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { SearchContext } from "../engine/context.js";
import type { Kernel } from "../engine/kernel.js";
import { strategy } from "../engine/strategy.js";
import type { CostSum } from "../space/cost-sum.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import type { CostColumn } from "../store/cost-column.js";
import { NONE, releaseExpanded } from "../store/parents.js";
import { Traversal } from "./shared/traversal.js";
import { withSecondPass } from "./shared/two-passes.js";

/**
 * Breadth-first search: finds a path of the fewest moves. It needs only the three basic methods.
 * Costs do not steer it, but the result's `cost` is that path's true cost, and under `maxCost` it
 * finds the fewest moves within that cost. Time and memory are linear in the states within reach.
 *
 * Of paths with as few moves, it finds the one whose moves come first in the order of `neighbors`.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { bfs } from "@statespace/core";
 *
 * const result = bfs<number>(
 *   {
 *     neighbors: (n) => [n + 1, n * 2],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *   },
 *   1,
 * );
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 4, 5, 10 ]
 * ```
 *
 * @function
 * @category Strategies
 */
export const bfs: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "bfs",
  promises: "fewestMoves",
  kernel: fewestMoves,
});

export function fewestMoves<S>(context: SearchContext<S>): Kernel<S> {
  const first = new BreadthFirst(context);
  first.keepsStates = false;
  return withSecondPass(context, first, () => new EveryCheaperRoute(context));
}

/** Expands states in the order of their discovery, so the queue is just a cursor over the ids. */
export class BreadthFirst<S> extends Traversal<S> {
  /** The id to expand next. */
  next = 0;
  /** Whether its states are wanted afterwards, and not only a path. */
  keepsStates = true;

  advance(budget: number): boolean {
    const { context, registry } = this;
    const releases = context.isUnseen && !this.keepsStates;
    for (let left = budget; this.goalId === NONE && this.next < registry.size; left--) {
      if (left === 0) return false;
      const state = registry.get(this.next);
      context.ask(state, "forward");
      if (releases && typeof state === "object")
        releaseExpanded(registry, this.parents.values, this.next);
      this.discover(this.next++, context.expand(state, "forward"));
      context.noteFrontier(registry.size - this.next);
    }
    return true;
  }

  get isInconclusive(): boolean {
    return this.mayHaveMissed;
  }

  protected waiting(most: number): number[] {
    return Array.from(
      { length: Math.min(most, this.registry.size - this.next) },
      (_, i) => this.next + i,
    );
  }
}

/** Queues a state again for each cheaper route, and so finds the fewest moves within `maxCost`. */
class EveryCheaperRoute<S> extends BreadthFirst<S> {
  /** By a state's first id, the id of its latest route, which is its cheapest. */
  private readonly latest = this.context.scratch.ints();
  private known = 0;

  protected override takesRoute(first: number, state: S, sum: CostSum): boolean {
    const { latest } = this;
    for (; this.known <= first; this.known++) latest.set(this.known, this.known);
    if (!sum.isBelow((this.costs as CostColumn).get(latest.values[first]))) return false;
    latest.values[first] = this.registry.addAgain(state);
    return true;
  }
}
