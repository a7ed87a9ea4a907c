import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import { sumLike, type CostSum } from "../../space/cost-sum.js";
import { NONE } from "../../store/parents.js";
import type { AStar } from "../../strategies/a-star.js";
import { Capture } from "../shared/capture.js";
import { VariantWatch } from "../shared/variants.js";
import { collectBackwards, isTight } from "./optimal-graph.js";
import type { OptimalGraph, TieSearch } from "./optimal-graph.js";

/** Runs an A*, sets each goal aside, and ends when all that is left costs more than the best. */
export class OneWayTies<S> implements TieSearch<S> {
  readonly kernel: AStar<S>;
  readonly variants: VariantWatch<S>;
  private readonly context: SearchContext<S>;
  private readonly capture: Capture<S>;
  private readonly goals = new Set<number>();
  private best = NONE;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.capture = new Capture(context);
    this.kernel = this.capture.search;
    this.variants = new VariantWatch(context.space, this.kernel.registry);
  }

  start(): void {
    this.capture.start();
  }

  advance(budget: number): boolean {
    const { context } = this;
    const { tree, registry } = this.kernel;
    for (let left = budget; !this.isOver();) {
      if (context.space.isGoal(registry.get(tree.open.top))) {
        const goal = tree.open.pop();
        this.goals.add(goal);
        if (this.best === NONE || tree.costOf(goal) < tree.costOf(this.best)) this.best = goal;
      } else {
        if (left-- === 0) return false;
        this.capture.expandNext();
        this.variants.note(context.moves);
      }
    }
    return true;
  }

  private isOver(): boolean {
    const { tree } = this.kernel;
    const { open } = tree;
    if (open.size === 0) return true;
    return (
      this.best !== NONE &&
      this.isAboveBest(sumLike(tree.estimatedTotal(open.top), open.topPriority))
    );
  }

  private isAboveBest(sum: CostSum): boolean {
    return this.kernel.tree.costs.get(this.best).isBelow(sum);
  }

  outcome(): Outcome<S> {
    return this.best === NONE ? this.kernel.outcome() : this.kernel.routeTo(this.best);
  }

  graph(): OptimalGraph {
    const { graph } = this.capture;
    const { costs } = this.kernel.tree;
    return {
      back: collectBackwards(this.context, graph.size, (from, add) =>
        graph.forEach(from, (to, cost) => isTight(costs, from, to, cost) && add(to)),
      ),
      starts: new Set(new Array(this.capture.startCount).keys()),
      goals: [...this.goals].filter((id) => !this.isAboveBest(costs.get(id))),
    };
  }
}
