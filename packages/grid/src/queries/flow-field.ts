import { checkOptions, NodeTable, SearchError } from "@statespace/core";
import type { NodeSearchOptions, SearchResult, StopReason } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { Layout } from "../geometry/layout.js";
import { badArgument, show } from "../misuse.js";
import { FIELD_RULES, isFiniteCost, limitsOf, MAX_COST } from "../options.js";
import type { FlowFieldOptions } from "../options.js";
import { FlowProblem, type Source } from "../search/flow-problem.js";
import { returnTable, takeTable } from "../search/table-pool.js";
import type { History } from "../terrain/history.js";
import { Snapshot } from "../terrain/snapshot.js";
import type { Terrain } from "../terrain/terrain.js";

/**
 * A target of {@link Grid.flowField}.
 *
 * @category Grids
 */
export interface FlowTarget extends Cell {
  /**
   * Added to the cost of each way that ends here, so that the other targets attract from farther away.
   * It is at least 0, which is the default.
   */
  cost?: number;
}

/**
 * The way from every cell to the nearest of some targets: on the map as it was when the field was
 * made or, if it is live, as it is now. A look-up takes constant time, but for a live field's repairs.
 *
 * @category Results
 */
export interface FlowField {
  /** `"stopped"` if a limit cut it short. The cells that it did not get to then give `undefined`. */
  readonly status: "complete" | "stopped";
  /** The limit that stopped it. */
  readonly reason?: StopReason;
  /** The least cost from a cell to a target, with that target's own, or `undefined` if there is no way. */
  distanceAt(cell: Cell): number | undefined;
  /** The next cell on a path of that cost, or `undefined` at its end and where there is no way. */
  next(cell: Cell): Cell | undefined;
}

/** Fills a table, or repairs it after some cells have changed. */
type Fill = (table: NodeTable, changed?: readonly number[]) => SearchResult<number>;

export function flowField(
  terrain: Terrain,
  targets: readonly FlowTarget[],
  options: FlowFieldOptions = {},
): FlowField {
  const { layout } = terrain.base;
  if (!Array.isArray(targets as unknown)) {
    throw badArgument(`The targets are ${show(targets)}. Pass an array of cells, even for one.`);
  }
  const sources = Array.from(targets, (target) => sourceOf(layout, target));
  checkOptions(options, FIELD_RULES);
  const history = terrain.historyFor(options.size);
  // The problem's estimates only round its priorities.
  const limits: NodeSearchOptions = { ...limitsOf(options), exhaustive: true };
  const fill: Fill = (table, changed) => {
    const map = new Snapshot(history);
    const problem = new FlowProblem(map, table, sources, changed);
    const result = table.search(problem, { ...limits, resume: changed !== undefined });
    map.release();
    return result;
  };
  return options.live === true ? liveField(history, fill) : fixedField(layout, fill);
}

function sourceOf(layout: Layout, target: FlowTarget): Source {
  const index = layout.indexOf(target, "A target");
  const { cost = 0 } = target;
  if (isFiniteCost(cost)) return [index, cost];
  throw new SearchError(
    "invalid-cost",
    `The target ${show(target)} needs a cost from 0 to ${MAX_COST}. To make it attract more, give ` +
      `the other targets a higher cost.`,
  );
}

/** Copies the ways out of a borrowed table, for just the indices between the first and the last. */
function fixedField(layout: Layout, fill: Fill): FlowField {
  const table = takeTable(layout.length);
  const result = fill(table);
  const indices = table.nodes();
  const first = indices.reduce((a, b) => Math.min(a, b), indices[0] ?? 0);
  const last = indices.reduce((a, b) => Math.max(a, b), 0);
  const distances = new Float64Array(last - first + 1);
  // The index 0 is of the border, so here it can stand for no way, as -1 does for the end of one.
  const nexts = new Int32Array(distances.length);
  indices.forEach((index) => {
    if (result.status === "stopped" && !table.isExpanded(index)) return;
    distances[index - first] = table.costOf(index);
    nexts[index - first] = table.parentOf(index);
  });
  returnTable(table, result.stats.stored);
  return fieldOn(layout, first, distances, nexts, reasonOf(result));
}

/** A function of its own, so that the field's methods keep nothing else alive. */
function fieldOn(
  layout: Layout,
  first: number,
  distances: Float64Array,
  nexts: Int32Array,
  reason: StopReason | undefined,
): FlowField {
  return {
    ...(reason === undefined ? { status: "complete" } : { status: "stopped", reason }),
    distanceAt(cell): number | undefined {
      const place = layout.indexOf(cell, "The cell") - first;
      return nexts[place] ? distances[place] : undefined;
    },
    next(cell): Cell | undefined {
      const next = nexts[layout.indexOf(cell, "The cell") - first];
      return next > 0 ? layout.cellAt(next) : undefined;
    },
  };
}

/** The field asks the layer what has changed. The layer knows nothing of it, so it can be dropped. */
function liveField({ layer }: History, fill: Fill): FlowField {
  const { layout } = layer;
  const table = new NodeTable(layout.length);
  let version = -1;
  let reason: StopReason | undefined;
  /** Whether the last search has emptied its queue. Only then can a repair go on from it. */
  let isSettled = false;

  function run(changed?: readonly number[]): boolean {
    isSettled = false;
    reason = reasonOf(fill(table, changed));
    return (isSettled = reason === undefined || reason === "maxCost");
  }

  function update(): void {
    if (version === layer.version) return;
    const changed = isSettled ? layer.changesSince(version) : undefined;
    version = layer.version;
    try {
      // A repair that was cut short leaves outdated ways, and a new search only missing ones.
      if (changed === undefined || !run(changed)) run();
    } catch (error) {
      version = -1;
      throw error;
    }
  }

  function indexWithWay(cell: Cell): number | undefined {
    const index = layout.indexOf(cell, "The cell");
    update();
    return table.isExpanded(index) ? index : undefined;
  }

  update();
  return {
    get status(): FlowField["status"] {
      update();
      return reason === undefined ? "complete" : "stopped";
    },
    get reason(): StopReason | undefined {
      update();
      return reason;
    },
    distanceAt(cell): number | undefined {
      const index = indexWithWay(cell);
      return index === undefined ? undefined : table.costOf(index);
    },
    next(cell): Cell | undefined {
      const index = indexWithWay(cell);
      const next = index === undefined ? -1 : table.parentOf(index);
      return next < 0 ? undefined : layout.cellAt(next);
    },
  };
}

function reasonOf(result: SearchResult<number>): StopReason | undefined {
  return result.status === "stopped" ? result.reason : undefined;
}
