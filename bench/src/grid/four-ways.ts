import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { generateGrid, loadGrid, openCells, type MapKind, type Pair } from "../inputs.js";
import { pathfindingPeers } from "../peers/pathfinding.js";
import { replayer, type Replay, type Solver, type Workload } from "../race/workload.js";
import { cellOf, findPath, gridOf, isBeside } from "./find-path.js";
import type { NumberedMap } from "./numbered-map.js";

/** The Moving AI maps without diagonals. */
export function fourWayRoutes(kind: MapKind, isSmall: boolean): Workload {
  const { grid, pairs } = isSmall ? generateGrid(kind, 64, 10) : loadGrid(kind, 100);
  const walls = new Uint8Array(grid.width * grid.rows.length).fill(1);
  for (const cell of openCells(grid)) walls[cell] = 0;
  const replay = replayer(pairs, (a, b) => (isBeside(a, b, grid.width) && !walls[b] ? 1 : NaN));
  return {
    queries: pairs.length,
    contestants: {
      ...findPath(() => gridOf(grid, "never"), pairs, replay),
      ...pathfindingPeers(grid, pairs, replay, 4),
      // It comes last, so that the others are not stopped early for being slower than it.
      "l1-path-finder": () => l1PathFinder(grid, walls, pairs, replay),
    },
  };
}

/** It gives only the corners of a path. The cells between them are filled in outside the timing. */
function l1PathFinder(
  { width, rows }: NumberedMap,
  walls: Uint8Array,
  pairs: Pair<number>[],
  replay: Replay<number>,
): Solver {
  const planner = createPlanner(ndarray(walls, [width, rows.length], [1, width]));
  const ends = pairs.map((pair) => pair.map((cell) => cellOf(cell, width)));
  return {
    solve(query): () => number {
      const [from, to] = ends[query];
      const corners: number[] = [];
      planner.search(from.x, from.y, to.x, to.y, corners);
      return () => replay(query, cellsAlong(corners, width));
    },
  };
}

function cellsAlong(corners: number[], width: number): number[] {
  let [x, y] = corners;
  const cells = corners.length === 0 ? [] : [y * width + x];
  for (let i = 2; i < corners.length; i += 2) {
    while (x !== corners[i] || y !== corners[i + 1]) {
      if (x !== corners[i]) x += Math.sign(corners[i] - x);
      else y += Math.sign(corners[i + 1] - y);
      cells.push(y * width + x);
    }
  }
  return cells;
}
