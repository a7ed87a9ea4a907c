import type { StateSpace } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { Layout } from "../geometry/layout.js";
import type { Layer } from "../terrain/layer.js";
import { indexIn } from "./state.js";

export type Visit = (next: number, cost: number) => void;

/** What a query looks for. */
export interface Aim {
  target: number;
  /** Where a path may end: at the target, or if that is out of reach at the cells nearest to it. */
  ends: readonly number[];
}

/** A space of one query, whose states are small integers, so that a search allocates nothing. */
export abstract class IndexSpace implements StateSpace<number> {
  readonly layout: Layout;
  readonly exits: Uint8Array;
  keyRange: number;
  protected readonly hasDiagonals: boolean;
  protected readonly costs: Float64Array;
  protected readonly leastCost: number;
  private readonly target: number;
  /** How far the ends are from the target. */
  private readonly miss: number;

  constructor(layer: Layer, { target, ends }: Aim) {
    this.layout = layer.layout;
    this.exits = layer.exits;
    this.keyRange = layer.layout.length;
    this.hasDiagonals = layer.layout.diagonal !== "never";
    this.costs = layer.costs;
    this.leastCost = layer.tally.least;
    this.target = target;
    this.miss = ends[0] === target ? 0 : layer.layout.distance(ends[0], target);
  }

  abstract edges(state: number, visit: Visit): void;
  abstract cost(from: number, to: number): number;

  /** The way in only prunes moves, so it is no part of the key. */
  key(state: number): number {
    return indexIn(state);
  }

  neighbors(state: number): number[] {
    const states: number[] = [];
    this.edges(state, (next) => states.push(next));
    return states;
  }

  goal(state: number): boolean {
    const index = indexIn(state);
    if (this.miss === 0) return index === this.target;
    return this.layout.distance(index, this.target) <= this.miss;
  }

  heuristic(state: number): number {
    return (this.layout.distance(indexIn(state), this.target) - this.miss) * this.leastCost;
  }

  /** The estimate from a state to the target itself. */
  gapAt(state: number): number {
    return this.layout.distance(indexIn(state), this.target) * this.leastCost;
  }

  /** The limit to give the search, so that it keeps each path whose steps add up to `maxCost`. */
  allowanceFor(maxCost: number): number {
    return maxCost;
  }

  /** Every cell on a path of states. */
  cellsOf(path: readonly number[]): Cell[] {
    return path.map((state) => this.layout.cellAt(indexIn(state)));
  }
}
