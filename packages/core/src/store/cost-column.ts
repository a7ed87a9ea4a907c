import { CLEARLY, CostSum, roundingsAfter, toleranceOf } from "../space/cost-sum.js";
import type { FloatColumn, IntColumn } from "./columns.js";
import { NONE } from "./parents.js";
import type { Scratch } from "./scratch.js";

/** A CostSum for each id, without an object for each. The id NONE stands for the empty route. */
export class CostColumn {
  readonly sums: FloatColumn;
  /** Absent until a sum may be rounded, so whole costs pay neither its time nor its memory. */
  private roundings: IntColumn | undefined = undefined;
  private readonly scratch: Scratch;
  private lastReserved = 0;

  constructor(scratch: Scratch) {
    this.scratch = scratch;
    this.sums = scratch.floats();
  }

  /** Must be called for an id, or a larger one, before any other method gets it. */
  reserve(id: number): void {
    if (id > this.lastReserved) this.lastReserved = id;
    this.sums.reserve(id);
    this.roundings?.reserve(id);
  }

  costOf(id: number): number {
    return id === NONE ? 0 : this.sums.values[id];
  }

  get(id: number): CostSum {
    return new CostSum(this.costOf(id), this.roundingsOf(id));
  }

  set(id: number, sum: CostSum): void {
    const { value, roundings } = sum;
    this.sums.values[id] = value;
    if (this.roundings !== undefined || roundings > 0) this.startCounting().values[id] = roundings;
  }

  /** Sets `id` to the sum of `parent` and a step. */
  extend(id: number, parent: number, step: number): void {
    const before = this.costOf(parent);
    this.sums.values[id] = before + step;
    if (this.isWhole(step, before + step)) return;
    this.startCounting().values[id] = roundingsAfter(this.roundingsOf(parent), before, step);
  }

  /**
   * The same for a sum that looks below that of `id`, unless rounding explains why it does. It gets
   * the step's place in a list, since V8 would box a float to pass it to a call.
   */
  improve(id: number, parent: number, steps: Float64Array, index: number): boolean {
    const sums = this.sums.values;
    const step = steps[index];
    const before = parent === NONE ? 0 : sums[parent];
    const cost = before + step;
    if (this.roundings !== undefined || !this.isWhole(step, cost)) {
      if (!(cost < sums[id] * CLEARLY) && !this.isNarrowWin(id, parent, steps, index)) return false;
      const counts = (this.roundings ?? this.startCounting()).values;
      const earlier = parent === NONE ? 0 : counts[parent];
      counts[id] = earlier > 0 ? earlier + 1 : roundingsAfter(0, before, step);
    }
    sums[id] = cost;
    return true;
  }

  private isNarrowWin(id: number, parent: number, steps: Float64Array, index: number): boolean {
    const before = this.costOf(parent);
    const cost = before + steps[index];
    const roundings = roundingsAfter(this.roundingsOf(parent), before, steps[index]);
    return this.costOf(id) - cost > toleranceOf(cost, roundings + this.roundingsOf(id));
  }

  /** A quick sign that no sum has been rounded, and that this one is not. */
  private isWhole(step: number, total: number): boolean {
    return this.roundings === undefined && (step | 0) === step && total < 2 ** 32;
  }

  roundingsOf(id: number): number {
    return this.roundings === undefined || id === NONE ? 0 : this.roundings.values[id];
  }

  private startCounting(): IntColumn {
    return (this.roundings ??= this.scratch.zeros(this.lastReserved + 1));
  }
}
