import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { ValueColumn } from "../../store/value-column.js";

/** A move to a node. */
export interface Step {
  readonly to: number;
  readonly gain: number;
  readonly cost: number;
  readonly name: unknown;
}

/** A Step for each index. An object for each would take the garbage collector a third of the time. */
export class Steps {
  readonly targets: IntColumn;
  readonly gains: FloatColumn;
  readonly costs: FloatColumn;
  private readonly names = new ValueColumn<unknown>();

  constructor(scratch: Scratch) {
    this.targets = scratch.ints();
    this.gains = scratch.floats();
    this.costs = scratch.floats();
  }

  get(index: number): Step {
    const { targets, gains, costs, names } = this;
    return {
      to: targets.values[index],
      gain: gains.values[index],
      cost: costs.values[index],
      name: names.get(index),
    };
  }

  set(index: number, { to, gain, cost, name }: Step): void {
    this.targets.set(index, to);
    this.gains.set(index, gain);
    this.costs.set(index, cost);
    this.names.set(index, name);
  }

  has(index: number): boolean {
    return this.targets.values[index] !== NONE;
  }

  clear(index: number): void {
    this.targets.set(index, NONE);
  }
}
