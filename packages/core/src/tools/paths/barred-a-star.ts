import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { AStar } from "../../strategies/a-star.js";
import type { Survey } from "./survey.js";

/** An A* in memory of its own, which does not see the moves that `allows` refuses. */
export class BarredAStar<S> extends AStar<S> {
  readonly scratch: Scratch;
  private readonly allows: (fromId: number, next: S) => boolean;
  private readonly survey: Survey<S> | undefined;

  constructor(context: SearchContext<S>, allows: BarredAStar<S>["allows"], survey?: Survey<S>) {
    const scratch = context.scratch.part();
    super(context, { scratch });
    this.scratch = scratch;
    this.allows = allows;
    this.survey = survey;
  }

  /** Starts at the end of a route that has been paid for. */
  resume(state: S, cost: number, roundings: number): void {
    this.addStart(state, cost);
    this.tree.costs.set(0, cost, roundings);
    // The limit was first applied without the route's roundings.
    if (this.tree.open.size === 0 && !this.tree.isTooDear(0)) this.enqueue(0);
  }

  protected override relax(parent: number, moves: MoveList<S>): void {
    const kept = parent === NONE ? moves : moves.filter((next) => this.allows(parent, next));
    super.relax(parent, kept);
  }

  protected override enqueue(id: number): void {
    const { tree, survey } = this;
    if (survey === undefined) return super.enqueue(id);
    const g = tree.costOf(id);
    const h = Math.max(tree.estimateOf(id), survey.boundOf(this.registry.get(id)));
    if (h < Infinity) this.offer(id, tree.denoise(g + h), g);
  }
}
