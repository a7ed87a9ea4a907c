// The grid package as a contestant. Workloads name a cell by its number, `y * width + x`.
import { createGrid, type Cell, type Diagonal, type Grid } from "@statespace/grid";
import type { Pair } from "../inputs.js";
import { ours, OURS, type Replay, type Solver, type Workload } from "../race/workload.js";
import type { NumberedMap } from "./numbered-map.js";

export function cellOf(number: number, width: number): Cell {
  return { x: number % width, y: Math.floor(number / width) };
}

export function gridOf({ rows }: NumberedMap, diagonal: Diagonal): Grid {
  return createGrid({ tiles: rows, costs: { ".": 1, "@": Infinity, T: Infinity }, diagonal });
}

export function byCells(replay: Replay<number>, width: number): Replay<Cell> {
  return (query, path) =>
    replay(
      query,
      path?.map(({ x, y }) => y * width + x),
    );
}

/** Whether two cells share a side. */
export function isBeside(a: number, b: number, width: number): boolean {
  const [from, to] = [cellOf(a, width), cellOf(b, width)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
}

/** The grid builds some of its tables at the first query, so they count in the first pass. */
export function findPath(
  create: () => Grid,
  pairs: Pair<number>[],
  replay: Replay<number>,
): Workload["contestants"] {
  return {
    [`${OURS} findPath`]: (): Solver => {
      const grid = create();
      const ends = pairs.map((pair) => pair.map((cell) => cellOf(cell, grid.width)));
      return ours((i) => grid.findPath(ends[i][0], ends[i][1]), byCells(replay, grid.width));
    },
  };
}
