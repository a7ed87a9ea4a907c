// The benchmark's inputs: the public files under STATESPACE_DATA, or else seeded ones of their size.
import { readFileSync } from "node:fs";
import { readMap, readScenarios } from "@statespace/examples/grid/files";
import { sampleFile } from "@statespace/examples/input";
import { readDimacs, type Roads } from "@statespace/examples/roads/dimacs";
import { readBoards } from "@statespace/examples/sliding-puzzle/read-boards";
import { MultiDirectedGraph } from "graphology";
import { NumberedMap } from "./grid/numbered-map.js";

export const DATA: string | undefined = process.env.STATESPACE_DATA || undefined;

export type Pair<T> = readonly [from: T, to: T];

/** Gives integers below its argument, from the Park-Miller generator. */
export function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

export function randomPairs<T>(items: readonly T[], count: number): Pair<T>[] {
  const random = seeded(count);
  return Array.from({ length: count }, () => [
    items[random(items.length)],
    items[random(items.length)],
  ]);
}

export const MAPS = { rooms: "16room_000", maze: "maze512-32-0", random: "random512-10-0" };
export type MapKind = keyof typeof MAPS;

export function loadGrid(
  kind: MapKind,
  count: number,
): { grid: NumberedMap; pairs: Pair<number>[] } {
  if (DATA === undefined) return generateGrid(kind, 512, count);
  const map = readMap(`${DATA}/grids/${MAPS[kind]}.map`);
  const all = readScenarios(`${DATA}/grids/${MAPS[kind]}.map.scen`, map);
  const sample = Array.from(
    { length: count },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)],
  );
  const pairs = sample.map(({ from, to }): Pair<number> => [
    from.y * map.width + from.x,
    to.y * map.width + to.x,
  ]);
  return { grid: new NumberedMap(map.rows), pairs };
}

export function generateGrid(
  kind: MapKind,
  side: number,
  count: number,
): { grid: NumberedMap; pairs: Pair<number>[] } {
  const random = seeded(side);
  const doors = Array.from({ length: side * side }, () => 1 + random(15));
  const isWall = (x: number, y: number): boolean => {
    if (kind === "random") return random(10) === 0;
    if (kind === "maze") return y % 32 === 31 && Math.abs(x - (doors[y] * side) / 16) > 16;
    const door = doors[(y >> 4) * side + (x >> 4)];
    return (x % 16 === 0 && y % 16 !== door) || (y % 16 === 0 && x % 16 !== door);
  };
  const axis = Array.from({ length: side }, (_, i) => i);
  const grid = new NumberedMap(
    axis.map((y) => axis.map((x) => (isWall(x, y) ? "@" : ".")).join("")),
  );
  return { grid, pairs: randomPairs(openCells(grid), count) };
}

export function openCells(grid: NumberedMap): number[] {
  return grid.rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => (grid.isOpen(x, y) ? y * grid.width + x : [])),
  );
}

export function loadRoads(): Roads {
  return DATA === undefined ? generateRoads(58) : readDimacs(`${DATA}/roads/rome99.gr`);
}

/** A lattice of streets, some missing and some one-way. */
export function generateRoads(side: number): Roads {
  const random = seeded(side);
  const graph: Roads = new MultiDirectedGraph();
  for (let node = 1; node <= side * side; node++) graph.addNode(node);
  for (let node = 1; node <= side * side; node++) {
    for (const next of [node % side === 0 ? 0 : node + 1, node + side]) {
      if (!graph.hasNode(next) || random(4) === 0) continue;
      const metres = 20 + random(400);
      const ways = random(10);
      if (ways !== 0) graph.addEdge(node, next, { metres });
      if (ways !== 1) graph.addEdge(next, node, { metres });
    }
  }
  return graph;
}

/** Pairs of 12- and 15-digit primes. */
export function longLadders(isPrime: (n: number) => boolean): Pair<number>[] {
  if (DATA !== undefined) {
    const rows = readFileSync(`${DATA}/primes/ladders.tsv`, "utf8").matchAll(
      /^10\t(\d{12,})\t(\d+)/gm,
    );
    return [...rows].map(([, from, to]) => [Number(from), Number(to)]);
  }
  const random = seeded(15);
  const prime = (digits: number): number => {
    let n = Number(Array.from({ length: digits }, () => 1 + random(9)).join(""));
    while (!isPrime(n)) n++;
    return n;
  };
  return [12, 12, 12, 12, 12, 12, 12, 12, 12, 15, 15, 15, 15, 15].map((d) => [prime(d), prime(d)]);
}

/** The ten easiest of Korf's 15-puzzles. */
export function easyBoards(): string[] {
  return readBoards(sampleFile("korf-easiest.txt")).map(({ board }) => board);
}
