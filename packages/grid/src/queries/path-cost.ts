import { checkOptions } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import type { Layout } from "../geometry/layout.js";
import { turningOf } from "../geometry/turn-costs.js";
import { badArgument, show } from "../misuse.js";
import { PATH_RULES, type PathOptions } from "../options.js";
import { placesToAvoid } from "../terrain/obstacles.js";
import { Snapshot } from "../terrain/snapshot.js";
import type { Terrain } from "../terrain/terrain.js";

export function indicesOf(layout: Layout, path: readonly Cell[]): number[] {
  if (!Array.isArray(path as unknown)) {
    throw badArgument(`The path is ${show(path)}. Pass an array of cells, such as result.path.`);
  }
  return Array.from(path, (cell) => layout.indexOf(cell, "A cell of the path"));
}

export function pathCost(
  terrain: Terrain,
  path: readonly Cell[],
  options: PathOptions = {},
): number {
  const { layout } = terrain.base;
  const indices = indicesOf(layout, path);
  checkOptions(options, PATH_RULES);
  if (indices.length === 0) return 0;
  const { turns, facing: firstFacing } = turningOf(layout, options);
  const avoided = placesToAvoid(layout, indices[0], options);
  const map = new Snapshot(terrain.historyFor(options.size), avoided);
  map.release();

  // A link may lie beside a step. It leaves the unit free to turn, so either may be the better one.
  let afterStep = map.isOpen(indices[0]) ? 0 : Infinity;
  let afterLink = Infinity;
  for (let i = 1, facing = firstFacing; i < indices.length; i++) {
    const way = layout.wayBetween(indices[i - 1], indices[i]);
    const step = map.stepCost(indices[i - 1], way);
    const before = Math.min(afterStep, afterLink);
    afterStep = Math.min(afterStep + (step + (turns?.between(facing, way) ?? 0)), afterLink + step);
    afterLink = before + map.linkCost(indices[i - 1], indices[i]);
    facing = way;
  }
  return Math.min(afterStep, afterLink);
}
