import { checkOptions, explore, linkEdges } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { NO_WAY } from "../geometry/ways.js";
import { badArgument, show } from "../misuse.js";
import { limitsOf, RANGE_RULES, type RangeOptions } from "../options.js";
import { indexIn, stateOf } from "../spaces/state.js";
import { StepSpace } from "../spaces/step-space.js";
import { obstaclesOf } from "../terrain/obstacles.js";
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
  const layer = terrain.layerFor(options.size);
  const obstacles = obstaclesOf(layer, start, options);
  if (!layer.isOpen(start)) return [];

  const space = linkEdges(new StepSpace(layer, { target: start, ends: [start] }, obstacles));
  const reach = explore<number>(space, stateOf(start, NO_WAY), limitsOf({ maxCost }));
  if (reach.status === "stopped" && reach.reason !== "maxCost") {
    throw badArgument(`A range of ${maxCost} does not fit in memory. Pass a smaller maxCost.`);
  }
  return Array.from(reach.states(), (state) => {
    const { x, y } = layout.cellAt(indexIn(state));
    return { x, y, cost: reach.distanceTo(state) as number };
  }).sort((a, b) => a.cost - b.cost);
}
