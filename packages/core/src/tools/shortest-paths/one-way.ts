import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import { isCheaper } from "../../space/costs.js";
import { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { LoggedAStar } from "../shared/logged-a-star.js";
import { isTight, OptimalGraph, type TieSearch } from "./optimal-graph.js";

/** An A* that sets each goal aside, and ends when all that is left costs more than the best. */
export class OneWayTies<S> extends LoggedAStar<S> implements TieSearch<S> {
  private readonly goals = new Set<number>();
  private best = NONE;
  private startCount = 0;

  constructor(context: SearchContext<S>) {
    super(context, new MoveLog(context.scratch, { withCosts: true }));
  }

  override start(): void {
    super.start();
    this.startCount = this.stored;
  }

  override advance(budget: number): boolean {
    const { context, tree } = this;
    const pauseAt = context.expanded + budget;
    while (!this.isOver()) {
      const left = pauseAt - context.expanded;
      const isAtGoal = super.advance(this.best === NONE ? left : Math.min(1, left));
      if (this.isOver()) break;
      if (isAtGoal) {
        const goal = tree.open.pop();
        this.goals.add(goal);
        if (this.best === NONE || tree.costOf(goal) < tree.costOf(this.best)) this.best = goal;
      } else if (context.expanded === pauseAt) return false;
    }
    return true;
  }

  private isOver(): boolean {
    const { open } = this.tree;
    return open.size === 0 || this.isAboveBest(open.top, open.topPriority);
  }

  private isAboveBest(id: number, cost: number): boolean {
    const { tree, best } = this;
    if (best === NONE) return false;
    const roundings = tree.costs.roundingsOf(best) + tree.roundingsWithEstimate(id);
    return isCheaper(tree.costOf(best), cost, roundings);
  }

  override outcome(): Outcome<S> {
    return this.best === NONE ? super.outcome() : this.routeTo(this.best);
  }

  graph(): OptimalGraph {
    const { tree, context, stored } = this;
    const graph = new OptimalGraph(context, stored);
    for (let from = 0; from < stored; from++) {
      context.guard.tick();
      this.log.forEach(from, (to, cost) => {
        if (isTight(tree.costs, from, to, cost)) graph.add(from, to);
      });
    }
    for (let id = 0; id < this.startCount; id++) graph.starts.add(id);
    for (const id of this.goals) if (!this.isAboveBest(id, tree.costOf(id))) graph.goals.push(id);
    return graph;
  }
}
