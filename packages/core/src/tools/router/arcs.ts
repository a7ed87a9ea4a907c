import { FloatColumn, IntColumn } from "../../store/columns.js";
import type { Guard } from "../../store/guard.js";
import { NONE } from "../../store/parents.js";

/**
 * For each node, a list of arcs that can grow and shrink: those that leave it, or those that enter
 * it. A list is one stretch of three shared columns, and moves to their end when it outgrows that.
 */
export class Arcs {
  readonly firsts: Int32Array;
  readonly counts: Int32Array;
  /** The node at the other end of each arc. */
  others: IntColumn;
  costs: FloatColumn;
  /** The node that a shortcut passes over, or NONE for a move of the space. */
  middles: IntColumn;
  private readonly guard: Guard;
  private capacities: Int32Array;
  private end = 0;

  /** Takes over `capacities`, which says how many arcs to expect for each node. */
  constructor(guard: Guard, capacities: Int32Array) {
    this.guard = guard;
    this.capacities = capacities;
    this.firsts = guard.allocate(Int32Array, capacities.length);
    this.counts = guard.allocate(Int32Array, capacities.length);
    for (let node = 0; node < capacities.length; node++) {
      this.firsts[node] = this.end;
      this.end += capacities[node];
    }
    this.others = new IntColumn(guard, guard.allocate(Int32Array, this.end));
    this.costs = new FloatColumn(guard, guard.allocate(Float64Array, this.end));
    this.middles = new IntColumn(guard, guard.allocate(Int32Array, this.end));
  }

  /** The arc of `node` that has `other` at its far end, or NONE. */
  find(node: number, other: number): number {
    const others = this.others.values;
    const end = this.firsts[node] + this.counts[node];
    for (let arc = this.firsts[node]; arc < end; arc++) if (others[arc] === other) return arc;
    return NONE;
  }

  /** Adds an arc that `node` does not have yet. */
  add(node: number, other: number, cost: number, middle: number): number {
    if (this.counts[node] === this.capacities[node]) this.enlarge(node);
    const arc = this.firsts[node] + this.counts[node]++;
    this.others.values[arc] = other;
    this.costs.values[arc] = cost;
    this.middles.values[arc] = middle;
    return arc;
  }

  /** Adds an arc, or replaces a dearer one between the same nodes. Tells whether it was added. */
  put(node: number, other: number, cost: number, middle: number): boolean {
    const arc = this.find(node, other);
    if (arc === NONE) this.add(node, other, cost, middle);
    else if (cost < this.costs.values[arc]) {
      this.costs.values[arc] = cost;
      this.middles.values[arc] = middle;
    }
    return arc === NONE;
  }

  remove(node: number, other: number): void {
    const arc = this.find(node, other);
    this.move(this.firsts[node] + --this.counts[node], arc);
  }

  /** A copy without the gaps. */
  compacted(): Arcs {
    const capacities = this.guard.allocate(Int32Array, this.counts.length);
    capacities.set(this.counts);
    const copy = new Arcs(this.guard, capacities);
    const { others, costs, middles } = this;
    for (let node = 0; node < capacities.length; node++) {
      for (let arc = this.firsts[node], end = arc + this.counts[node]; arc < end; arc++) {
        copy.add(node, others.values[arc], costs.values[arc], middles.values[arc]);
      }
    }
    copy.capacities = copy.counts;
    return copy;
  }

  private enlarge(node: number): void {
    const capacity = 2 * this.counts[node] + 1;
    this.others.reserve(this.end + capacity);
    this.costs.reserve(this.end + capacity);
    this.middles.reserve(this.end + capacity);
    for (let i = 0; i < this.counts[node]; i++) this.move(this.firsts[node] + i, this.end + i);
    this.firsts[node] = this.end;
    this.capacities[node] = capacity;
    this.end += capacity;
  }

  private move(from: number, to: number): void {
    this.others.values[to] = this.others.values[from];
    this.costs.values[to] = this.costs.values[from];
    this.middles.values[to] = this.middles.values[from];
  }
}
