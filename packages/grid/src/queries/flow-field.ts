import { checkOptions, dijkstra, linkEdges, startFrom } from "@statespace/core";
import type { SearchLimits, StateSpace, StopReason } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { lengthOf, NO_WAY } from "../geometry/ways.js";
import { badArgument, show } from "../misuse.js";
import { FIELD_RULES, limitsOf, type UnitOptions } from "../options.js";
import type { Layer } from "../terrain/layer.js";
import type { Terrain } from "../terrain/terrain.js";

/**
 * The way from every cell to the nearest of some targets, on the map as it was when the field was
 * made. A look-up takes constant time.
 *
 * @category Results
 */
export interface FlowField {
  /** `"stopped"` if a limit cut it short. The cells that it did not get to then give `undefined`. */
  readonly status: "complete" | "stopped";
  /** The limit that stopped it. */
  readonly reason?: StopReason;
  /** The least cost from a cell to a target, or `undefined` where there is no way. */
  distanceAt(cell: Cell): number | undefined;
  /** The next cell on a path of that cost, or `undefined` at a target and where there is no way. */
  next(cell: Cell): Cell | undefined;
}

export function flowField(
  terrain: Terrain,
  targets: readonly Cell[],
  options: UnitOptions & SearchLimits = {},
): FlowField {
  const { layout } = terrain.base;
  if (!Array.isArray(targets as unknown)) {
    throw badArgument(`The targets are ${show(targets)}. Pass an array of cells, even for one.`);
  }
  const indices = Array.from(targets, (cell) => layout.indexOf(cell, "A target"));
  checkOptions(options, FIELD_RULES);
  const layer = terrain.layerFor(options.size);
  const starts = indices.filter((index) => layer.isOpen(index));

  const space = linkEdges(new Backflow(layer, starts));
  layer.hold();
  const result = dijkstra(space, startFrom(starts), limitsOf(options));
  layer.release(space.exits);

  const { distances, ways, isSettled } = space;
  return {
    status: result.status === "stopped" ? "stopped" : "complete",
    ...(result.status === "stopped" && { reason: result.reason }),
    distanceAt(cell): number | undefined {
      const index = layout.indexOf(cell, "The cell");
      return isSettled[index] === 1 ? distances[index] : undefined;
    },
    next(cell): Cell | undefined {
      const index = layout.indexOf(cell, "The cell");
      if (isSettled[index] === 0 || ways[index] === NO_WAY) return undefined;
      return layout.cellAt(index + layout.offsets[ways[index]]);
    },
  };
}

/**
 * The moves of a layer turned round, for one run of `dijkstra`. It notes the best way out of each
 * cell in flat tables as the search passes, which takes far less time and memory than `explore`.
 */
class Backflow implements StateSpace<number> {
  readonly keyRange: number;
  readonly exits: Uint8Array;
  readonly distances: Float64Array;
  readonly ways: Uint8Array;
  readonly isSettled: Uint8Array;
  private readonly costs: Float64Array;
  private readonly offsets: Int32Array;

  constructor({ layout, costs, exits }: Layer, targets: readonly number[]) {
    this.keyRange = layout.length;
    this.offsets = layout.offsets;
    this.costs = costs;
    this.exits = exits;
    this.distances = new Float64Array(layout.length).fill(Infinity);
    this.ways = new Uint8Array(layout.length).fill(NO_WAY);
    this.isSettled = new Uint8Array(layout.length);
    for (const target of targets) this.distances[target] = 0;
  }

  key(index: number): number {
    return index;
  }

  goal(): boolean {
    return false;
  }

  neighbors(index: number): number[] {
    return Array.from(this.offsets, (offset) => index - offset).filter(
      (previous, way) => (this.exits[previous] & (1 << way)) !== 0,
    );
  }

  cost(index: number, previous: number): number {
    return this.costs[index] * lengthOf(this.offsets.indexOf(index - previous));
  }

  edges(index: number, visit: (previous: number, cost: number) => void): void {
    const { distances, exits, offsets, isSettled } = this;
    isSettled[index] = 1;
    for (let way = 0; way < 8; way++) {
      const previous = index - offsets[way];
      if ((exits[previous] & (1 << way)) === 0 || isSettled[previous] === 1) continue;
      const cost = this.costs[index] * lengthOf(way);
      if (distances[index] + cost >= distances[previous]) continue;
      distances[previous] = distances[index] + cost;
      this.ways[previous] = way;
      visit(previous, cost);
    }
  }
}
