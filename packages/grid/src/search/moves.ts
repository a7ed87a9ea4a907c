import type { NodeTable } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { Snapshot } from "../terrain/snapshot.js";
import type { Estimate } from "./estimate.js";

/** What the moves of one query read and write. */
export interface Workspace {
  map: Snapshot;
  table: NodeTable;
  estimate: Estimate;
}

/** A path of cells, and its cost. */
export interface Route {
  path: Cell[];
  cost: number;
}

/** One way to search a map: what its nodes are, and the loop over the moves from one. */
export interface Moves {
  /** The node of a unit that has not moved yet. */
  startAt(index: number, facing: number): number;
  indexIn(node: number): number;
  expand(node: number, parent: number): void;
  /** Every cell on a path of nodes. */
  routeOf(nodes: readonly number[], cost: number): Route;
}
