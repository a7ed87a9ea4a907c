import { checkOptions, type NodeProblem } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { badArgument, show } from "../misuse.js";
import { limitsOf, RANGE_RULES, type RangeOptions } from "../options.js";
import { Estimate } from "../search/estimate.js";
import { StepMoves } from "../search/step-moves.js";
import { returnTable, takeTable } from "../search/table-pool.js";
import { placesToAvoid } from "../terrain/obstacles.js";
import { Snapshot } from "../terrain/snapshot.js";
import type { Terrain } from "../terrain/terrain.js";

/**
 * A cell that a unit can get to.
 *
 * @category Results
 */
export interface CellInRange extends Cell {
  /** The least cost of getting there. */
  cost: number;
}

export function range(
  terrain: Terrain,
  from: Cell,
  maxCost: number,
  options: RangeOptions = {},
): CellInRange[] {
  const { layout } = terrain.base;
  const start = layout.indexOf(from, "The start");
  if (typeof maxCost !== "number" || !(maxCost >= 0)) {
    throw badArgument(`maxCost is ${show(maxCost)}. Pass a number of at least 0.`);
  }
  checkOptions(options, RANGE_RULES);
  const map = new Snapshot(terrain.historyFor(options.size), placesToAvoid(layout, start, options));
  // No code of the user's runs from here on, so the map cannot change.
  map.release();
  if (!map.isOpen(start)) return [];

  const table = takeTable(layout.length);
  const estimate = new Estimate(layout, { start, targets: [start], reach: 0, least: 0, links: [] });
  const moves = new StepMoves({ map, table, estimate });
  const cells: CellInRange[] = [];
  const problem: NodeProblem = {
    start: () => table.improve(start, 0) && table.queue(start),
    expand(index, parent) {
      cells.push({ x: layout.xOf(index), y: layout.yOf(index), cost: table.costOf(index) });
      moves.expand(index, parent);
    },
  };
  const result = table.search(problem, limitsOf({ maxCost }));
  returnTable(table, result.stats.stored);
  if (result.status === "stopped" && result.reason !== "maxCost") {
    throw badArgument(`A range of ${maxCost} does not fit in memory. Pass a smaller maxCost.`);
  }
  // Costs that differ only by rounding may have been expanded in either order.
  return cells.sort((a, b) => a.cost - b.cost);
}
