import type { SearchContext } from "../../engine/context.js";
import { NO_COST } from "../../space/cost-sum.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";

/** A path of the space's own moves, in scratch memory. */
export class Route {
  length = 0;
  sum = NO_COST;
  cheapestMove = Infinity;
  readonly nodes: IntColumn;
  /** The cost of the move to each node. */
  readonly steps: FloatColumn;

  constructor({ scratch }: SearchContext<number>, first: number) {
    this.nodes = scratch.ints();
    this.steps = scratch.floats();
    this.nodes.set(this.length++, first);
  }

  add(node: number, step: number): void {
    this.nodes.set(this.length, node);
    this.steps.set(this.length++, step);
    this.sum = this.sum.plus(step);
    if (step < this.cheapestMove) this.cheapestMove = step;
  }
}
