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
    this.setParts(id, sum.value, sum.roundings);
  }

  /** For a loop in which V8 would allocate the CostSum. */
  setParts(id: number, value: number, roundings: number): void {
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
    const cost = (parent === NONE ? 0 : sums[parent]) + steps[index];
    if (this.roundings !== undefined) {
      const counts = this.roundings.values;
      const isPlain = parent !== NONE && counts[parent] > 0 && cost < sums[id] * CLEARLY;
      if (!isPlain) return this.improveWithCare(id, parent, steps, index);
      counts[id] = counts[parent] + 1;
    } else if (!this.isWhole(steps[index], cost))
      return this.improveWithCare(id, parent, steps, index);
    sums[id] = cost;
    return true;
  }

  private improveWithCare(id: number, parent: number, steps: Float64Array, index: number): boolean {
    const before = this.costOf(parent);
    const cost = before + steps[index];
    const counts = this.startCounting().values;
    const roundings = roundingsAfter(this.roundingsOf(parent), before, steps[index]);
    const old = this.sums.values[id];
    if (!(old - cost > toleranceOf(cost, old === Infinity ? 0 : roundings + counts[id])))
      return false;
    this.sums.values[id] = cost;
    counts[id] = roundings;
    return true;
  }

  /** A sum that extends that of `id` is not below another, unless by more than this share of itself. */
  noiseAt(id: number): number {
    return toleranceOf(1, this.roundingsOf(id));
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
