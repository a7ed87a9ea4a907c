import type { FloatColumn, IntColumn } from "./columns.js";
import { NONE } from "./parents.js";
import type { Scratch } from "./scratch.js";

/** The moves that a search has seen, by the id of the state that they leave. */
export class MoveLog {
  private size = 0;
  private sources = 0;
  private current = 0;
  private readonly firsts: IntColumn;
  private readonly ends: IntColumn;
  private readonly targets: IntColumn;
  private readonly costs: FloatColumn | undefined;

  /** Without costs, a move takes a third of the memory, and is reported to cost 1. */
  constructor(scratch: Scratch, { withCosts }: { withCosts: boolean }) {
    this.firsts = scratch.ints();
    this.ends = scratch.ints();
    this.targets = scratch.ints();
    this.costs = withCosts ? scratch.floats() : undefined;
  }

  /** Begins the moves out of `id`, in place of any that were logged for it before. */
  begin(id: number): void {
    for (; this.sources <= id; this.sources++) {
      this.firsts.set(this.sources, NONE);
      this.ends.set(this.sources, NONE);
    }
    this.current = id;
    this.firsts.values[id] = this.ends.values[id] = this.size;
  }

  add(target: number, cost: number): void {
    this.targets.set(this.size, target);
    this.costs?.set(this.size, cost);
    this.ends.values[this.current] = ++this.size;
  }

  /** Whether the moves out of `id` have been logged, even if there are none. */
  has(id: number): boolean {
    return id < this.sources && this.firsts.values[id] !== NONE;
  }

  forEach(id: number, visit: (target: number, cost: number) => void): void {
    if (id >= this.sources) return;
    for (let move = this.firsts.values[id]; move < this.ends.values[id]; move++) {
      visit(this.targets.values[move], this.costs?.values[move] ?? 1);
    }
  }
}
