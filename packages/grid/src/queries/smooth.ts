import { checkOptions } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { bit, lengthOf, NO_WAY, wayOf } from "../geometry/ways.js";
import { badArgument, show } from "../misuse.js";
import { UNIT_RULES, type UnitOptions } from "../options.js";
import type { Layer } from "../terrain/layer.js";
import type { Terrain } from "../terrain/terrain.js";

/** Lets a line along a diagonal tie with the sum of its steps, whatever their rounding. */
const SLACK = 1 + 1e-11;

export function smooth(terrain: Terrain, path: readonly Cell[], options: UnitOptions = {}): Cell[] {
  if (!Array.isArray(path as unknown)) {
    throw badArgument(`The path is ${show(path)}. Pass an array of cells, such as result.path.`);
  }
  checkOptions(options, UNIT_RULES);
  const layer = terrain.layerFor(options.size);
  const steps = stepCosts(layer, path);

  function isShortcut(first: number, last: number): boolean {
    if (last >= path.length) return false;
    let walked = 0;
    for (let i = first + 1; i <= last; i++) walked += steps[i];
    return lineCost(layer, path[first], path[last]) <= walked * SLACK;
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

/** The cost of the move to each cell of a path. It throws if one is no move. */
function stepCosts(layer: Layer, path: readonly Cell[]): number[] {
  const indices = Array.from(path, (cell) => layer.layout.indexOf(cell, "A cell of the path"));
  return path.map(({ x, y }, i) => {
    if (i === 0) return 0;
    const way = wayOf({ x: x - path[i - 1].x, y: y - path[i - 1].y });
    if (way !== NO_WAY && (layer.exits[indices[i - 1]] & bit(way)) !== 0) {
      return layer.costs[indices[i]] * lengthOf(way);
    }
    throw badArgument(
      `The path goes from ${show(path[i - 1])} to ${show(path[i])}, which is no move on the grid ` +
        `as it stands. Pass a path that findPath gave for it.`,
    );
  });
}

/**
 * The length of the line between the middles of two cells, times the dearest cell that it touches,
 * if only at a corner. A one-way cell counts as a wall.
 */
function lineCost({ layout, costs, bars }: Layer, from: Cell, to: Cell): number {
  const costAt = (index: number): number =>
    bars.size > 0 && bars.has(index) ? Infinity : costs[index];
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const across = Math.sign(to.x - from.x);
  const down = Math.sign(to.y - from.y) * layout.stride;
  const last = layout.at(to.x, to.y);
  let index = layout.at(from.x, from.y);
  let dearest = costAt(index);
  // `lead` is above 0 if the line leaves the cell by a side, below 0 if by its top or bottom.
  for (let lead = dx - dy; index !== last && dearest < Infinity;) {
    if (lead === 0) dearest = Math.max(dearest, costAt(index + across), costAt(index + down));
    const [goesAcross, goesDown] = [lead >= 0, lead <= 0];
    index += (goesAcross ? across : 0) + (goesDown ? down : 0);
    lead += (goesDown ? 2 * dx : 0) - (goesAcross ? 2 * dy : 0);
    dearest = Math.max(dearest, costAt(index));
  }
  return dearest * Math.hypot(dx, dy);
}
