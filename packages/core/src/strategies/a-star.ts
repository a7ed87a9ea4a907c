import { TIES, WEIGHT } from "../contract/option-rules.js";
import type { BestFirstOptions } from "../contract/options.js";
import type { SearchResult } from "../contract/result.js";
import type { SearchContext } from "../engine/context.js";
import { strategy } from "../engine/strategy.js";
import type { Moves } from "../space/move-list.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { releaseExpanded } from "../store/parents.js";
import { BestFirst } from "./shared/best-first.js";
import { Sieve } from "./shared/sieve.js";

/**
 * The options of {@link aStar}.
 *
 * @category Options
 */
export interface AStarOptions<S> extends BestFirstOptions<S> {
  /**
   * Multiplies the heuristic, which usually shortens the search. The path then costs at most this
   * many times the optimum. It must be finite and at least 1, which is the default.
   */
  heuristicWeight?: number;
}

/**
 * A*: finds a path of the least cost, provided that the heuristic never overestimates. The heuristic
 * need not be consistent, since a state is reopened when a cheaper route to it appears. Without one,
 * this is {@link dijkstra}. It stores every state that it sees.
 *
 * Of states with the same g + h, it expands one with the greatest g, which is nearest to a goal.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { aStar } from "@statespace/core";
 *
 * const result = aStar<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @function
 * @category Strategies
 */
export const aStar: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: AStarOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<AStarOptions<unknown>>({
  name: "aStar",
  promises: ({ heuristicWeight = 1 }) => (heuristicWeight === 1 ? "leastCost" : undefined),
  options: { heuristicWeight: WEIGHT, ties: TIES },
  kernel: (context, { heuristicWeight = 1, ties }) =>
    heuristicWeight === 1
      ? new AStar(context, { ties })
      : new WeightedAStar(context, heuristicWeight, ties),
});

/** Expands the open state of the least f = g + h, until that is a goal. */
export class AStar<S> extends BestFirst<S> {
  private sieve: Sieve | undefined = undefined;

  advance(budget: number): boolean {
    const { context, registry, tree } = this;
    for (let left = budget; tree.open.size > 0; left--) {
      const state = registry.get(tree.open.top);
      if (context.space.isGoal(state)) return true;
      if (left === 0) return false;
      context.ask(state, "forward");
      const id = tree.pop();
      this.relax(id, this.expand(id, state));
    }
    return true;
  }

  private expand(id: number, state: S): Moves<S> {
    const { context, registry, tree } = this;
    const { flat, ownKeyRange } = registry;
    if (flat === undefined || ownKeyRange === 0 || !context.space.hasCosts) {
      if (context.isUnseen) releaseExpanded(registry, tree.parents.values, id);
      return context.expand(state, "forward");
    }
    const sieve = (this.sieve ??= new Sieve());
    context.moves.sieve = sieve.prepare(flat, ownKeyRange, tree.costs, id);
    const moves = context.expand(state, "forward");
    moves.sieve = undefined;
    context.generated += sieve.dropped;
    return moves;
  }

  /** Takes each move of `parent` that is a cheaper route to its state, and queues that state. */
  relax(parent: number, moves: Moves<S>): void {
    const { registry, tree } = this;
    const { count, states, costs, ids } = moves;
    tree.reserve(count);
    const best = tree.costs.sums.values;
    const parentCost = best[parent];
    const noise = tree.costs.noiseAt(parent);
    for (let i = 0; i < count; i++) {
      const g = parentCost + costs[i];
      const newId = registry.size;
      const id = (ids[i] = registry.intern(states[i]));
      if (id === newId) this.introduce(id, states[i]);
      else if (best[id] - g <= noise * g) continue;
      if (!tree.improve(id, parent, costs, i)) continue;
      // States with one key may differ in other ways; keep the one that this route leads to.
      if (id !== newId && registry.ownKeyRange === 0) registry.replace(id, states[i]);
      this.enqueue(id);
    }
    this.context.noteFrontier(tree.open.size);
  }

  protected enqueue(id: number): void {
    const { tree } = this;
    const g = tree.costOf(id);
    const h = tree.estimateOf(id);
    if (h < Infinity && tree.isAffordable(id)) this.offer(id, tree.noise.remove(g + h), g);
  }
}

/**
 * Orders by g + w·h. That expands many states by dear routes first, and taking up each cheaper route
 * at once would repeat most of the work many times. So a state that is reopened waits until
 * w·(g + h), the latest moment that still keeps the path within w times the optimum.
 */
class WeightedAStar<S> extends AStar<S> {
  private readonly weight: number;
  private readonly isReopened = this.context.scratch.ints();

  constructor(context: SearchContext<S>, weight: number, ties: "oldest" | undefined) {
    super(context, { ties });
    this.weight = weight;
  }

  protected override enqueue(id: number): void {
    const { tree, weight, isReopened } = this;
    if (!tree.isAffordable(id)) return;
    if (!tree.open.has(id)) isReopened.set(id, Number(tree.open.wasPopped(id)));
    const g = tree.costOf(id);
    const costWeight = isReopened.values[id] === 1 ? weight : 1;
    const h = tree.estimateOf(id);
    if (h < Infinity) this.offer(id, tree.noise.remove(costWeight * g + weight * h), g);
  }
}
