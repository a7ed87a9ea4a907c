import type { StateSpace } from "@statespace/core";

/** The tiles row by row, a hexadecimal digit each, with 0 for the blank. */
export type Board = string;
export type Direction = "left" | "right" | "up" | "down";

/** The sliding puzzle on a square board. Its goal is 0 1 2 …, and a move names where the blank goes. */
export function slidingPuzzle(side: number): StateSpace<Board, Direction> {
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const solved = toBoard(cells);
  const { apart, beside } = geometry(side);

  return {
    neighbors(board): Board[] {
      const blank = board.indexOf("0");
      return beside[blank].map((cell) => swap(board, Math.min(blank, cell), Math.max(blank, cell)));
    },
    goal: (board) => board === solved,
    key: (board) => board,

    // Manhattan distance: a move brings one tile at most one cell nearer to its place.
    heuristic(board): number {
      let total = 0;
      for (let cell = 0; cell < board.length; cell++) {
        const tile = tileAt(board, cell);
        if (tile !== 0) total += apart[cell][tile];
      }
      return total;
    },
    reverseHeuristic: (board, start) =>
      cells.reduce(
        (sum, cell) => (board[cell] === "0" ? sum : sum + apart[cell][start.indexOf(board[cell])]),
        0,
      ),
    goals: [solved],
    undirected: true,

    move(from, to): Direction {
      const shift = to.indexOf("0") - from.indexOf("0");
      if (Math.abs(shift) === 1) return shift < 0 ? "left" : "right";
      return shift < 0 ? "up" : "down";
    },
  };
}

/** By cell, its distance to each cell, and the cells next to it. */
export function geometry(side: number): { apart: number[][]; beside: number[][] } {
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const apart = cells.map((a) =>
    cells.map(
      (b) =>
        Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side)),
    ),
  );
  return { apart, beside: cells.map((a) => cells.filter((b) => apart[a][b] === 1)) };
}

export function toBoard(tiles: readonly number[]): Board {
  return tiles.map((tile) => tile.toString(16)).join("");
}

/** Half of all boards cannot be solved. A move changes the parity of both terms of this sum. */
export function isSolvable(board: Board): boolean {
  const side = Math.sqrt(board.length);
  const blank = board.indexOf("0");
  const inversions = [...board].flatMap((tile, i) =>
    [...board.slice(i)].filter((later) => later < tile),
  );
  return (inversions.length + (blank % side) + Math.floor(blank / side)) % 2 === 0;
}

function tileAt(board: Board, cell: number): number {
  const code = board.charCodeAt(cell);
  return code < 97 ? code - 48 : code - 87;
}

function swap(board: Board, low: number, high: number): Board {
  return (
    board.slice(0, low) +
    board[high] +
    board.slice(low + 1, high) +
    board[low] +
    board.slice(high + 1)
  );
}
