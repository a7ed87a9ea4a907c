import { roundingsAfter, toleranceOf } from "../space/cost-sum.js";
import type { CostColumn } from "./cost-column.js";

/**
 * Takes from priorities the noise that rounding can hold. Sums such as √2 + 1 + √2 and 1 + √2 + √2
 * then tie in a heap, and the tie-break decides between them.
 */
export class PriorityNoise {
  /** The priority of the state being expanded, and how far rounding may have moved it. */
  private current = NaN;
  private tolerance = NaN;
  /** Multiplying by 2^n + 1 splits off a double's last n bits. */
  private splitter = 1;

  /** Call it with each state that is taken up, since its successors are rounded about as much. */
  measure(
    costs: Pick<CostColumn, "costOf" | "roundingsOf">,
    id: number,
    estimate: number,
    priority: number,
  ): void {
    const isWhole = (priority | 0) === priority && (estimate | 0) === estimate;
    const roundings =
      costs.roundingsOf(id) || (isWhole ? 0 : roundingsAfter(0, costs.costOf(id), estimate));
    this.current = priority;
    this.tolerance = toleranceOf(priority, 2 * roundings);
    this.splitter = roundings === 0 ? 1 : (1 << (31 - Math.clz32(roundings))) + 1;
  }

  remove(priority: number): number {
    if (Math.abs(priority - this.current) <= this.tolerance) return this.current;
    const scaled = priority * this.splitter;
    return scaled < Infinity ? scaled - (scaled - priority) : priority;
  }
}
