import type { FrontierNode } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import { Graph } from "../../graph/graph.js";
import type { CostColumn } from "../../store/cost-column.js";
import { NONE } from "../../store/parents.js";
import type { StateRegistry } from "../../store/state-registry.js";
import type { VariantWatch } from "../shared/variants.js";

/** A search that goes on past the first path, until it has seen every move of every least-cost one. */
export interface TieSearch<S> {
  readonly kernel: {
    registry: StateRegistry<S>;
    upcoming(count: number): S[];
    frontier(): S[];
    saveFrontier(): () => FrontierNode<S>[];
  };
  readonly variants: VariantWatch<S>;
  start(): void;
  advance(budget: number): boolean;
  /** Valid once `advance` has returned true, as is `graph` if there is a path. */
  outcome(): Outcome<S>;
  graph(): OptimalGraph;
}

/**
 * The moves that keep to the least cost. Every way back from a goal to a start is a least-cost path,
 * but some ways lead to no start.
 */
export interface OptimalGraph {
  /** Those moves, turned round. Parallel ones count once. */
  readonly back: Graph;
  readonly starts: ReadonlySet<number>;
  readonly goals: readonly number[];
}

/** The `back` of an OptimalGraph, given the targets of each node's optimal moves. */
export function collectBackwards(
  { scratch, guard }: Pick<SearchContext<unknown>, "scratch" | "guard">,
  size: number,
  forEachTarget: (from: number, add: (to: number) => void) => void,
): Graph {
  const part = scratch.part();
  const forwards = new Graph(part, { withCosts: false });
  const latestSources = guard.allocate(Int32Array, size).fill(NONE);
  let from = 0;
  const add = (to: number): void => {
    if (to !== from && latestSources[to] !== from) forwards.add(to, 1);
    latestSources[to] = from;
  };
  for (forwards.grow(size); from < size; from++) {
    guard.tick();
    forwards.begin(from);
    forEachTarget(from, add);
  }
  const back = forwards.reversed(scratch);
  scratch.releasePart(part);
  return back;
}

/** Whether the route to `parent`, and then a move, costs no more than the best route to `child`. */
export function isTight(costs: CostColumn, parent: number, child: number, cost: number): boolean {
  return !costs.get(child).isBelow(costs.get(parent).plus(cost));
}
