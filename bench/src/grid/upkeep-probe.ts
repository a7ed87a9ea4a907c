// One measurement of the grid's upkeep, in a process of its own: node upkeep-probe.js NAME ARGUMENT
import { createGrid, type Cell } from "@statespace/grid";
import PF from "pathfinding";
import { loadGrid, seeded, type MapKind } from "../inputs.js";
import { median, time } from "../measure.js";
import { cellOf, gridOf } from "./find-path.js";
import type { NumberedMap } from "./numbered-map.js";

const PASSES = 15;
const SHORT_QUERIES = 2000;

function load(kind: MapKind, count: number): { map: NumberedMap; ends: Cell[][] } {
  const { grid: map, pairs } = loadGrid(kind, count);
  return { map, ends: pairs.map((pair) => pair.map((cell) => cellOf(cell, map.width))) };
}

/** The median time of an action for one item. */
function timeEach<T>(items: T[], action: (item: T) => unknown): number {
  const passes = Array.from({ length: PASSES }, () => time(() => items.forEach(action)));
  return median(passes) / items.length;
}

function bufferBytes(): number {
  gc?.();
  gc?.();
  return process.memoryUsage().arrayBuffers;
}

const PROBES = {
  first(kind: MapKind): number {
    const {
      map,
      ends: [[from, to]],
    } = load(kind, 1);
    return time(() => gridOf(map, "bothOpen").findPath(from, to));
  },

  firstOfPathfinding(kind: MapKind): number {
    const {
      map,
      ends: [[from, to]],
    } = load(kind, 1);
    const matrix = map.rows.map((row, y) => [...row].map((_, x) => (map.isOpen(x, y) ? 0 : 1)));
    const finder = PF.JumpPointFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    return time(() => finder.findPath(from.x, from.y, to.x, to.y, new PF.Grid(matrix)));
  },

  /** Each change walls or opens a cell, and the next one undoes it, so the map keeps its nature. */
  changes(kind: MapKind): [alone: number, changed: number] {
    const { map, ends } = load(kind, 40);
    const grid = gridOf(map, "bothOpen");
    const random = seeded(1);
    let cell = { x: 0, y: 0 };
    let changes = 0;
    const ask = ([from, to]: Cell[]): unknown => grid.findPath(from, to);
    timeEach(ends, ask);
    return [
      timeEach(ends, ask),
      timeEach(ends, (pair) => {
        if (changes++ % 2 === 0) cell = { x: random(grid.width), y: random(grid.height) };
        grid.set(cell, grid.get(cell) === 1 ? Infinity : 1);
        ask(pair);
      }),
    ];
  },

  /** A pattern of walls repeats, so that the queries are alike on any size of map. */
  size(text: string): { bytes: number; queryMs: number; setMs: number } {
    const side = Number(text);
    const random = seeded(1);
    const pattern = Array.from({ length: 64 * 64 }, () => (random(10) === 0 ? Infinity : 1));
    const starts = Array.from({ length: SHORT_QUERIES }, () => ({
      x: random(side - 10),
      y: random(side - 10),
    }));
    const before = bufferBytes();
    const cost = (x: number, y: number): number => pattern[(y % 64) * 64 + (x % 64)];
    const grid = createGrid({ width: side, height: side, cost, diagonal: "bothOpen" });
    const queryMs = timeEach(starts, (from) =>
      grid.findPath(from, { x: from.x + 10, y: from.y + 4 }),
    );
    const bytes = (bufferBytes() - before) / side ** 2;
    const setMs = timeEach(starts, (cell) => grid.set(cell, grid.get(cell) === 1 ? Infinity : 1));
    return { bytes, queryMs, setMs };
  },
};

export type Probes = typeof PROBES;

const [name, argument] = process.argv.slice(2);
console.log(JSON.stringify(PROBES[name as keyof Probes](argument as MapKind)));
