// A problem file whose runs have every status, and earn every verdict.
import { aStar, defineSpace } from "@statespace/core";

const roads = (text) =>
  defineSpace({
    moves: (from) =>
      text
        .split(", ")
        .map((road) => road.split(/[> ]/))
        .filter(([start]) => start === from)
        .map(([, to, cost]) => ({ to, cost: Number(cost) })),
    goal: (town) => town === "G",
  });

export const problems = [
  { name: "tenths", space: roads("S>B 0.1, B>G 0.2, S>G 0.3"), start: "S" },
  { name: "detour", space: roads("S>A 1, A>G 1, S>G 5"), start: "S" },
  { name: "island", space: roads("S>A 1, A>B 1"), start: "S" },
  { space: roads("S>B 1, B>C 1, C>D 1, D>G 1"), start: "S" },
];

export const strategies = [
  "bfs",
  "dijkstra",
  "bidirectionalBfs",
  "anytimeAStar",
  "beam",
  {
    name: "misled",
    search: aStar,
    space: (space) => ({ ...space, heuristic: (town) => (town === "A" ? 9 : 0) }),
  },
  { name: "capped", search: aStar, options: { maxExpansions: 3, heuristicWeight: 2 } },
  { name: "thrifty", search: aStar, options: { maxCost: 3 } },
  { name: "liar", search: () => ({ status: "found", path: ["S", "G"], cost: 0 }) },
];
