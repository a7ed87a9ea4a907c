import { CALLBACK, WEIGHT } from "../contract/option-rules.js";
import type { BestFirstOptions } from "../contract/options.js";
import { defineStrategy } from "../engine/define-strategy/define-strategy.js";
import type { DefinedResult, StrategyTools } from "../engine/define-strategy/definition.js";
import type { SearchNode } from "../engine/define-strategy/node.js";
import { CostSum } from "../space/cost-sum.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";

/**
 * A path that {@link anytimeAStar} has found on its way.
 *
 * @category Results
 */
export interface AnytimeSolution<S> {
  /** The start first, the goal last. */
  path: S[];
  /** The sum of the costs along `path`. */
  cost: number;
  /** It is proven that no path costs less. If this equals `cost`, the path is optimal. */
  lowerBound: number;
}

/**
 * The options of {@link anytimeAStar}.
 *
 * @category Options
 */
export interface AnytimeOptions<S> extends BestFirstOptions<S> {
  /** The weight of the heuristic until the first path: finite and at least 1. The default is 3. */
  heuristicWeight?: number;
  /** Called with each path, which is cheaper than the one before. */
  onSolution?(solution: AnytimeSolution<S>): void;
}

/** After each path, the weight keeps this share of its distance from 1. */
const WEIGHT_DECAY = 0.7;

/**
 * Anytime A*: finds a first path fast, with a weighted heuristic, and then cheaper ones until it has
 * proven one optimal. At a limit of yours it gives the best so far as `"found"`, with the limit's
 * `reason` and a proven `lowerBound`. At any other it is `"stopped"`, with that path as `best`.
 *
 * The heuristic must never overestimate. It starts afresh after each path,
 * so to run it to the end takes longer than {@link aStar}.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { anytimeAStar } from "@statespace/core";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * const result = anytimeAStar(primeSpace(99999989), 10000019, { timeoutMs: 5000 });
 * if (result.status === "found") console.log(result.cost, result.lowerBound); // 9 9
 * ```
 *
 * @function
 * @category Strategies
 */
export const anytimeAStar = /* @__PURE__ */ defineStrategy<
  Pick<AnytimeOptions<unknown>, "heuristicWeight" | "onSolution">
>({
  name: "anytimeAStar",
  promises: "leastCost",
  options: { heuristicWeight: WEIGHT, onSolution: CALLBACK },
  *search(tools, { heuristicWeight = 3, onSolution }) {
    const bound = new LowerBound(tools);
    let best: SearchNode | undefined;
    for (let weight = heuristicWeight; ; weight = 1 + WEIGHT_DECAY * (weight - 1)) {
      const ceiling = best === undefined ? CostSum.of(Infinity) : tools.sum(best);
      const cheaper = yield* weightedAStar(tools, weight, ceiling, bound);
      if (cheaper === undefined) break;
      best = cheaper;
      const path = tools.offer(best);
      const isOptimal = !CostSum.of(bound.value).isBelow(tools.sum(best));
      if (isOptimal) bound.raise(best.cost);
      onSolution?.({ path, cost: best.cost, lowerBound: Math.min(bound.value, best.cost) });
      if (isOptimal) break;
    }
    bound.raise(Infinity);
    return best ?? "unreachable";
  },
}) as <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: AnytimeOptions<S>,
) =>
  | Exclude<DefinedResult<S, M>, Record<"status", "found">>
  | (Extract<DefinedResult<S, M>, Record<"status", "found">> & AnytimeSolution<S>);

/** Finds a path cheaper than `ceiling`, or proves that there is none. */
function* weightedAStar(
  { starts, isGoal, heuristic, sum, queue, reached }: StrategyTools,
  weight: number,
  ceiling: CostSum,
  bound: LowerBound,
): Generator<SearchNode, SearchNode | undefined, SearchNode[]> {
  const [open, best, expanded] = [queue(), reached(), reached()];
  // A state that is reopened waits as long as the bound allows, as in aStar with a weight.
  const priorityOf = (node: SearchNode, h: number): number =>
    (expanded.has(node) ? weight : 1) * node.cost + weight * h;
  const consider = (nodes: readonly SearchNode[]): void => {
    for (const node of nodes) {
      if (!best.improve(node)) continue;
      const h = heuristic(node);
      if (sum(node).plus(h).isBelow(ceiling)) open.push(node, priorityOf(node, h));
    }
  };

  consider(starts);
  while (open.size > 0) {
    const node = open.pop();
    if (best.isStale(node)) continue;
    // Some node of an optimal path always waits, with a priority within `weight` times its cost.
    bound.raise(Math.min(ceiling.value, priorityOf(node, heuristic(node)) / weight));
    if (isGoal(node)) {
      for (const store of [open, best, expanded]) store.clear();
      return node;
    }
    expanded.improve(node);
    consider(yield node);
  }
  return undefined;
}

class LowerBound {
  value = 0;
  private readonly prove: StrategyTools["prove"];

  constructor({ prove }: StrategyTools) {
    this.prove = prove;
  }

  raise(value: number): void {
    this.value = Math.max(this.value, value);
    this.prove(this.value);
  }
}
