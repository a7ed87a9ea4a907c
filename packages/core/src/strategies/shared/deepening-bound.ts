import type { SearchContext } from "../../engine/context.js";
import { CLEARLY, isCheaper, roundingOf } from "../../space/costs.js";

/** The bound on g + h of one round of IDA*, and the least value above it that the round has seen. */
export class DeepeningBound<S> {
  value = -1;
  next = Infinity;
  /** Whether `maxCost` has hidden a state in this round. */
  pruned = false;
  private roundings = 0;
  private nextRoundings = 0;
  private readonly context: SearchContext<S>;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  /** Sets up the first round. */
  aimAtStarts(): void {
    const { space, starts } = this.context;
    for (const start of starts) this.next = Math.min(this.next, space.heuristic(start));
  }

  raise(): void {
    this.value = this.next;
    this.roundings = this.nextRoundings;
    this.next = Infinity;
    this.pruned = false;
  }

  /** Whether this round goes on through a state. If not, a later round may. */
  admits(g: number, roundings: number, h: number): boolean {
    const f = g + h;
    if (f < this.context.maxCost) {
      if (f <= this.value) return true;
      if (f >= this.next && f * CLEARLY > this.value) return false;
    }
    return h < Infinity && this.admitsOnCloserLook(g, roundings, h);
  }

  private admitsOnCloserLook(g: number, roundings: number, h: number): boolean {
    const f = g + h;
    const fRoundings = roundings + roundingOf(g, h);
    if (this.context.isTooDear(g, roundings, h)) this.pruned = true;
    else if (!isCheaper(this.value, f, this.roundings + fRoundings)) return true;
    else if (f < this.next) {
      this.next = f;
      this.nextRoundings = fRoundings;
    }
    return false;
  }
}
