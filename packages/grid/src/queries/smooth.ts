import { checkOptions } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { badArgument, show } from "../misuse.js";
import { PATH_RULES, type PathOptions } from "../options.js";
import { placesToAvoid } from "../terrain/obstacles.js";
import { Snapshot } from "../terrain/snapshot.js";
import type { Terrain } from "../terrain/terrain.js";
import { indicesOf } from "./path-cost.js";

/** Lets a line along a diagonal tie with the sum of its steps, whatever their rounding. */
const SLACK = 1 + 1e-11;

export function smooth(terrain: Terrain, path: readonly Cell[], options: PathOptions = {}): Cell[] {
  const { layout } = terrain.base;
  const indices = indicesOf(layout, path);
  checkOptions(options, PATH_RULES);
  if (indices.length === 0) return [];
  const { size = 1 } = options;
  const map = new Snapshot(terrain.historyFor(size), placesToAvoid(layout, indices[0], options));
  map.release();
  const steps = stepCosts(map, indices);

  function isShortcut(first: number, last: number): boolean {
    if (last >= path.length) return false;
    let walked = 0;
    for (let i = first + 1; i <= last; i++) walked += steps[i];
    return lineCost(map, path[first], path[last], size > 1) <= walked * SLACK;
  }

  const waypoints: Cell[] = [];
  for (let at = 0; at < path.length;) {
    waypoints.push({ x: path[at].x, y: path[at].y });
    // Doubling the reach and then refining it keeps a long straight path from taking square time.
    let reach = 1;
    while (isShortcut(at, at + 2 * reach)) reach *= 2;
    for (let more = reach >> 1; more > 0; more >>= 1) {
      if (isShortcut(at, at + reach + more)) reach += more;
    }
    at += reach;
  }
  return waypoints;
}

/**
 * The cost of the step to each cell of a path. That of a link is -Infinity, so that no line can beat
 * it. It throws if there is neither.
 */
function stepCosts(map: Snapshot, indices: readonly number[]): number[] {
  const { layout } = map;
  return indices.map((to, i) => {
    if (i === 0) return 0;
    const from = indices[i - 1];
    const step = map.stepCost(from, layout.wayBetween(from, to));
    if (map.linkCost(from, to) < step) return -Infinity;
    if (step < Infinity) return step;
    throw badArgument(
      `The path goes from ${show(layout.cellAt(from))} to ${show(layout.cellAt(to))}, which is no ` +
        `move on the grid as it stands. Pass a path that findPath gave for it, with the same options.`,
    );
  });
}

/**
 * The length of the line between the middles of two cells, times the dearest place that a unit on it
 * touches. A one-way cell counts as a wall. A unit of one cell is taken as a point, which touches a
 * cell even at a corner. A body between places covers just what it would on all those around it, so it
 * touches each place that the line passes at less than a cell's distance along both axes.
 */
function lineCost(map: Snapshot, from: Cell, to: Cell, hasBody: boolean): number {
  const { layout, costs, bars } = map.layer;
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const across = Math.sign(to.x - from.x);
  const down = Math.sign(to.y - from.y) * layout.stride;
  const origin = layout.at(from.x, from.y);
  // The place at a column and a row is touched if column * dy - row * dx is no farther than this from 0.
  const width = hasBody ? dx + dy - 1 : (dx + dy) >> 1;
  let dearest = 0;
  for (let row = 0, first = 0; row <= dy; row++) {
    while (first * dy < row * dx - width) first++;
    for (let column = first; column <= dx && column * dy <= row * dx + width; column++) {
      const index = origin + row * down + column * across;
      if (!map.isOpen(index) || (bars.size > 0 && bars.has(index))) return Infinity;
      dearest = Math.max(dearest, costs[index]);
    }
  }
  return dearest * Math.hypot(dx, dy);
}
