// The steps of the guide "Making a search faster", on the same 8-puzzles.
import { deepStrictEqual } from "node:assert";
import { aStar, bfs, idaStar, patternDatabase, structuralKey } from "@statespace/core";
import type { SearchResult, StateSpace } from "@statespace/core";
import {
  inPlacePuzzle,
  manhattan,
  toPosition,
  type Position,
} from "@statespace/examples/sliding-puzzle/in-place";
import { median, ms, printTable, time } from "../measure.js";
import { eightPuzzles } from "../workloads/puzzles.js";

const GROUPS = [
  [1, 2, 3, 4],
  [5, 6, 7, 8],
];

export function steps(): void {
  const starts = eightPuzzles(20).pairs.map(([board]) => toPosition(board));
  const { inPlace, heuristic, ...rest } = inPlacePuzzle(3, manhattan(3));
  const plain: StateSpace<Position> = { ...rest, key: structuralKey };
  const keyed: StateSpace<Position> = {
    ...plain,
    key: ({ tiles }) => tiles.reduce((key, tile) => 9 * key + tile),
    goals: [toPosition("012345678")],
    undirected: true,
  };
  const [low, high] = GROUPS.map((group) =>
    patternDatabase(keyed, {
      pattern: ({ places }) => group.reduce((key, tile) => 9 * key + places[tile], places[0]),
      patternRange: 9 ** 5,
      cost: (from, to) => Number(group.includes(to.tiles[from.places[0]])),
    }),
  );
  const tabled = { ...keyed, heuristic: (at: Position) => low.heuristic(at) + high.heuristic(at) };
  const [guided, changing] = [
    { ...keyed, heuristic },
    { ...tabled, inPlace },
  ];
  const searches: Record<string, (start: Position) => SearchResult<Position>> = {
    "bfs, structuralKey": (start) => bfs(plain, start),
    "bfs, an integer key": (start) => bfs(keyed, start),
    "aStar, Manhattan distance": (start) => aStar(guided, start),
    "aStar, two tables": (start) => aStar(tabled, start),
    "idaStar, two tables": (start) => idaStar(tabled, start),
    "idaStar in place, two tables": (start) => idaStar(changing, start),
  };
  let optimal: unknown;
  const rows = Object.entries(searches).map(([name, search]) => {
    const results = starts.map(search);
    const costs = results.map((result) => result.status === "found" && result.cost);
    deepStrictEqual(costs, (optimal ??= costs));
    const passes = Array.from({ length: name.startsWith("bfs") ? 3 : 101 }, () =>
      time(() => starts.map(search)),
    );
    const expanded = results.reduce((sum, { stats }) => sum + stats.expanded, 0) / starts.length;
    return [name, Math.round(expanded).toLocaleString("en-US"), ms(median(passes) / starts.length)];
  });
  const building = [
    "building the tables, once",
    String(low.size + high.size),
    ms(low.stats.elapsedMs + high.stats.elapsedMs),
  ];
  printTable("steps", [["search", "expansions", "a puzzle"], ...rows, building]);
}
