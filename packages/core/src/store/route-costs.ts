import { isCheaper } from "../space/costs.js";
import type { FloatColumn, IntColumn } from "./columns.js";
import { NONE } from "./parents.js";
import type { Scratch } from "./scratch.js";

/** By id, the cost of a route and the roundings that it holds: see space/costs.ts. */
export class RouteCosts {
  readonly sums: FloatColumn;
  /** Absent until a sum is rounded, so a space with whole costs saves the column. */
  roundings: IntColumn | undefined = undefined;
  private readonly scratch: Scratch;
  private lastReserved = 0;

  constructor(scratch: Scratch) {
    this.scratch = scratch;
    this.sums = scratch.floats();
  }

  reserve(id: number): void {
    if (id > this.lastReserved) this.lastReserved = id;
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
    if (this.roundings !== undefined || roundings > 0) this.countRoundings().values[id] = roundings;
  }

  /** Gives `roundings`, which it makes if they are absent. */
  countRoundings(): IntColumn {
    return (this.roundings ??= this.scratch.zeros(this.lastReserved + 1));
  }

  /** Whether a sum is cheaper than the route of `id`. */
  isBeaten(id: number, cost: number, roundings: number): boolean {
    return isCheaper(cost, this.sums.values[id], roundings + this.roundingsOf(id));
  }
}
