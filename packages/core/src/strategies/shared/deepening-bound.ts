import type { SearchContext } from "../../engine/context.js";
import { CLEARLY, NO_COST, type CostSum } from "../../space/cost-sum.js";
import type { CostColumn } from "../../store/cost-column.js";

/** The bound on g + h of one round of IDA*, and the least value above it that the round has seen. */
export class DeepeningBound<S> {
  value = -1;
  next = Infinity;
  /** Whether `maxCost` has hidden a state in this round. */
  pruned = false;
  /** `value` and `next` as sums. */
  private sum = NO_COST;
  private nextSum = NO_COST;
  private readonly context: SearchContext<S>;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  /** Sets up the first round. */
  aimAtStarts(): void {
    const { space, starts } = this.context;
    for (const start of starts) this.next = Math.min(this.next, space.heuristic(start));
    this.nextSum = NO_COST.plus(this.next);
  }

  raise(): void {
    this.value = this.next;
    this.sum = this.nextSum;
    this.next = Infinity;
    this.pruned = false;
  }

  /** Whether this round goes on through a state, whose cost is at `id`. If not, a later round may. */
  admits(costs: CostColumn, id: number, h: number): boolean {
    const f = costs.costOf(id) + h;
    if (f < this.context.maxCost) {
      if (f <= this.value) return true;
      if (f >= this.next && f * CLEARLY > this.value) return false;
    }
    return h < Infinity && this.admitsOnCloserLook(costs.get(id), h);
  }

  private admitsOnCloserLook(g: CostSum, h: number): boolean {
    const f = g.plus(h);
    if (this.context.isTooDear(g, h)) this.pruned = true;
    else if (!this.sum.isBelow(f)) return true;
    else if (f.value < this.next) {
      this.next = f.value;
      this.nextSum = f;
    }
    return false;
  }
}
