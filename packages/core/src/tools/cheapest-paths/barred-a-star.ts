import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import type { Scratch } from "../../store/scratch.js";
import { AStar } from "../../strategies/a-star.js";
import type { Survey } from "./lower-bounds.js";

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

  protected override expand(id: number, state: S): MoveList<S> {
    return super.expand(id, state).filter((next) => this.allows(id, next));
  }

  protected override enqueue(id: number): void {
    const { tree, survey } = this;
    if (survey === undefined) return super.enqueue(id);
    const g = tree.costOf(id);
    const h = Math.max(tree.estimateOf(id), survey.boundOf(this.registry.get(id)));
    if (h < Infinity) this.offer(id, tree.denoise(g + h), g);
  }
}
