/** The 8-puzzle on arrays, with 0 for the blank. In place, a move is 9 × its cell + the next one. */
const BESIDE = [...Array(9).keys()].map((a) =>
  [a - 3, a + 3, a % 3 > 0 ? a - 1 : -1, a % 3 < 2 ? a + 1 : -1].filter((b) => b >= 0 && b < 9),
);

function swap(board, move) {
  const [a, b] = [Math.floor(move / 9), move % 9];
  [board[a], board[b]] = [board[b], board[a]];
  return board;
}

const movesAt = (board) => BESIDE[board.indexOf(0)].map((cell) => 9 * board.indexOf(0) + cell);

export const SOLVED = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const puzzle = {
  neighbors: (board) => movesAt(board).map((move) => swap([...board], move)),
  goal: (board) => board.every((tile, cell) => tile === cell),
  goals: [SOLVED],
  key: (board) => board.join(""),
  undirected: true,
  heuristic: (board) =>
    board.reduce(
      (sum, tile, cell) =>
        sum +
        (tile &&
          Math.abs((tile % 3) - (cell % 3)) +
            Math.abs(Math.floor(tile / 3) - Math.floor(cell / 3))),
      0,
    ),
};

export const inPlace = {
  copy: (board) => [...board],
  moves: (board, last) =>
    movesAt(board).filter((move) => last === undefined || move % 9 !== Math.floor(last / 9)),
  apply: (board, move) => (swap(board, move), 1),
  undo: swap,
};
