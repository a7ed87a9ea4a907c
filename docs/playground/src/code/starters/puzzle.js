// The 8-puzzle. How much work does each heuristic save?
import { aStar, defineSpace } from "@statespace/core";

const SOLVED = "12345678_";
const STEPS = { left: -1, right: 1, up: -3, down: 3 };
const apart = (i, j) =>
  Math.abs((i % 3) - (j % 3)) + Math.abs(Math.floor(i / 3) - Math.floor(j / 3));

// Adds up a measure of how far each tile is from its place.
const sumOf = (measure) => (board) =>
  [...board].reduce(
    (sum, tile, i) => sum + (tile === "_" ? 0 : measure(i, SOLVED.indexOf(tile))),
    0,
  );

export const start = "8134_2765";

export const space = defineSpace({
  *moves(board) {
    const blank = board.indexOf("_");
    for (const [move, step] of Object.entries(STEPS)) {
      const tile = board[blank + step];
      if (tile === undefined || apart(blank, blank + step) > 1) continue;
      const swap = (each) => (each === "_" ? tile : each === tile ? "_" : each);
      yield { to: [...board].map(swap).join(""), move };
    }
  },
  goals: [SOLVED],
  undirected: true,
  heuristic: sumOf(apart),
});

const entry = (name, heuristic) => ({
  name,
  search: aStar,
  space: (original) => ({ ...original, heuristic }),
});
export const strategies = [
  entry("no heuristic", () => 0),
  entry(
    "misplaced tiles",
    sumOf((i, j) => (i === j ? 0 : 1)),
  ),
  entry("Manhattan distance", sumOf(apart)),
  "idaStar",
  "bidirectionalBfs",
];

export const show = (board) => board.match(/.../g).join("\n");
