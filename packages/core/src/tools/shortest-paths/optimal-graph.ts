import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import { isCheaper, roundingOf } from "../../space/costs.js";
import type { IntColumn } from "../../store/columns.js";
import { NONE } from "../../store/parents.js";
import type { RouteCosts } from "../../store/route-costs.js";
import type { Scratch } from "../../store/scratch.js";
import type { Recorder } from "../shared/recorder.js";

/** A search that goes on past the first path, until it has seen every move of every least-cost one. */
export interface TieSearch<S> {
  readonly registry: Recorder<S>;
  start(): void;
  advance(budget: number): boolean;
  /** Valid once `advance` has returned true, as is `graph` if there is a path. */
  outcome(): Outcome<S>;
  graph(): OptimalGraph;
}

/**
 * Moves that keep to the least cost, as a list of links to its predecessors for each id. Every way
 * back from a goal to a start is a least-cost path, but some ways lead to no start.
 */
export class OptimalGraph {
  readonly size: number;
  readonly goals: number[] = [];
  readonly starts = new Set<number>();
  /** By id, its first link or NONE. */
  readonly firsts: Int32Array;
  /** By link, the next of the same id, and the predecessor. */
  readonly nexts: IntColumn;
  readonly sources: IntColumn;
  links = 0;
  /** By id, the last id that it has been linked to, which finds parallel moves. */
  private readonly lastTargets: Int32Array;

  constructor({ guard, scratch }: Pick<SearchContext<unknown>, "guard" | "scratch">, size: number) {
    this.size = size;
    this.firsts = guard.allocate(Int32Array, size).fill(NONE);
    this.lastTargets = guard.allocate(Int32Array, size).fill(NONE);
    this.nexts = scratch.ints();
    this.sources = scratch.ints();
  }

  /** Parallel moves count once, provided that moves come grouped by either of their ends. */
  add(from: number, to: number): void {
    const first = this.firsts[to];
    const isParallel =
      this.lastTargets[from] === to || (first !== NONE && this.sources.values[first] === from);
    if (from === to || isParallel) return;
    this.lastTargets[from] = to;
    this.sources.set(this.links, from);
    this.nexts.set(this.links, first);
    this.firsts[to] = this.links++;
  }

  /** Takes it out of the scratch memory. */
  keep(scratch: Scratch): void {
    scratch.keep(this.nexts, this.links);
    scratch.keep(this.sources, this.links);
  }
}

/** Whether the route to `parent`, and then a move, costs no more than the best route to `child`. */
export function isTight(costs: RouteCosts, parent: number, child: number, cost: number): boolean {
  const before = costs.costOf(parent);
  const roundings = costs.roundingsOf(parent) + roundingOf(before, cost) + costs.roundingsOf(child);
  return !isCheaper(costs.costOf(child), before + cost, roundings);
}
