// 8-puzzles as plain arrays, with no key, against A* by hand with the same moves and heuristic.
import { aStar, defineSpace, type Move } from "@statespace/core";
import { ours, OURS, type Replay, type Workload } from "../race/workload.js";
import { eightPuzzles } from "../workloads/puzzles.js";
import { dijkstraByHand } from "./by-hand.js";

type Board = number[];

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const APART = CELLS.map((a) =>
  CELLS.map((b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3))),
);
const BESIDE = APART.map((row) => CELLS.filter((cell) => row[cell] === 1));

function moves(board: Board): Move<Board>[] {
  const blank = board.indexOf(0);
  return BESIDE[blank].map((cell) => {
    const to = board.slice();
    to[blank] = board[cell];
    to[cell] = 0;
    return { to };
  });
}

function heuristic(board: Board): number {
  let sum = 0;
  for (let cell = 0; cell < 9; cell++) if (board[cell] !== 0) sum += APART[board[cell]][cell];
  return sum;
}

const goal = (board: Board): boolean => board.every((tile, cell) => tile === cell);
const textOf = (board: Board): string => board.join();

export function arrayPuzzles(isSmall: boolean): Workload {
  const { pairs } = eightPuzzles(isSmall ? 10 : 200);
  const starts = pairs.map(([start, solved]) => [...start].map((tile) => solved.indexOf(tile)));
  const isMove = (from: Board, next: Board): boolean =>
    moves(from).some(({ to }) => textOf(to) === textOf(next));
  const replay: Replay<Board> = (query, path = []) =>
    path[0] === starts[query] &&
    goal(path[path.length - 1]) &&
    path.slice(1).every((to, i) => isMove(path[i], to))
      ? path.length - 1
      : NaN;
  const space = defineSpace({ moves, goal, heuristic });
  // Raised by a hair, the estimate breaks ties towards deeper states.
  const nudged = (board: Board): number => 1.001 * heuristic(board);
  return {
    queries: starts.length,
    contestants: {
      [`${OURS} defineSpace`]: () => ours((i) => aStar(space, starts[i]), replay),
      "a Map of text keys": () =>
        ours((i) => dijkstraByHand(starts[i], moves, goal, textOf, nudged), replay),
    },
  };
}
