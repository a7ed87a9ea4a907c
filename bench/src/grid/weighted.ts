import { createGrid, type Cell } from "@statespace/grid";
import EasyStar from "easystarjs";
import { randomPairs, seeded, type Pair } from "../inputs.js";
import { replayer, type Replay, type Solver, type Workload } from "../race/workload.js";
import { byCells, cellOf, findPath, isBeside } from "./find-path.js";

const COSTS = [1, 2, 5];
const WALL = COSTS.length;

/**
 * Three terrains in square patches, with a tenth of the cells walls. There are no diagonals, since
 * with them easystar.js misses the optimum.
 */
export function weightedRoutes(patch: number, isSmall: boolean): Workload {
  const side = isSmall ? 48 : 512;
  const random = seeded(patch);
  const terrains = Array.from({ length: side * side }, () => random(COSTS.length));
  const tiles = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) =>
      random(10) === 0 ? WALL : terrains[Math.floor(y / patch) * side + Math.floor(x / patch)],
    ),
  );
  const flat = tiles.flat();
  const pairs = randomPairs(
    [...flat.keys()].filter((cell) => flat[cell] !== WALL),
    isSmall ? 10 : 40,
  );
  const replay = replayer(pairs, (a, b) => (isBeside(a, b, side) ? (COSTS[flat[b]] ?? NaN) : NaN));
  const costs = new Map([...COSTS, Infinity].entries());
  return {
    queries: pairs.length,
    contestants: {
      ...findPath(() => createGrid({ tiles, costs }), pairs, replay),
      easystarjs: () => easystar(tiles, pairs, byCells(replay, side)),
    },
  };
}

function easystar(tiles: number[][], pairs: Pair<number>[], replay: Replay<Cell>): Solver {
  const finder = new EasyStar.js();
  finder.setGrid(tiles);
  finder.setAcceptableTiles([...COSTS.keys()]);
  COSTS.forEach((cost, tile) => finder.setTileCost(tile, cost));
  finder.enableSync();
  const ends = pairs.map((pair) => pair.map((cell) => cellOf(cell, tiles.length)));
  return {
    solve(query): () => number {
      const [from, to] = ends[query];
      let path: Cell[] | undefined;
      finder.findPath(from.x, from.y, to.x, to.y, (found) => (path = found ?? undefined));
      finder.calculate();
      return () => replay(query, path);
    },
  };
}
