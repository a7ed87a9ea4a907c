import { isCheaper } from "../space/costs.js";
import type { FloatColumn, IntColumn } from "./columns.js";
import { NONE } from "./parents.js";
import type { Scratch } from "./scratch.js";

/** By id, the cost of a route and the roundings that it holds: see space/costs.ts. */
export class RouteCosts {
  readonly sums: FloatColumn;
  /** Sums of 1 are exact, so a space without costs saves the column. */
  readonly roundings: IntColumn | undefined;

  constructor(scratch: Scratch, hasCosts: boolean) {
    this.sums = scratch.floats();
    this.roundings = hasCosts ? scratch.ints() : undefined;
  }

  reserve(id: number): void {
    this.sums.reserve(id);
    this.roundings?.reserve(id);
  }

  /** The cost of a route, which is 0 for the empty one, NONE. */
  costOf(id: number): number {
    return id === NONE ? 0 : this.sums.values[id];
  }

  roundingsOf(id: number): number {
    return this.roundings === undefined || id === NONE ? 0 : this.roundings.values[id];
  }

  /** The id must have been reserved. */
  set(id: number, cost: number, roundings: number): void {
    this.sums.values[id] = cost;
    if (this.roundings !== undefined) this.roundings.values[id] = roundings;
  }

  /** Whether a sum is cheaper than the route of `id`. */
  isBeaten(id: number, cost: number, roundings: number): boolean {
    return isCheaper(cost, this.sums.values[id], roundings + this.roundingsOf(id));
  }
}
