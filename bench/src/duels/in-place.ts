import { idaStar } from "@statespace/core";
import {
  fromPosition,
  inPlacePuzzle,
  manhattan,
  toPosition,
  type Position,
} from "@statespace/examples/sliding-puzzle/in-place";
import { slidingPuzzle } from "@statespace/examples/sliding-puzzle/space";
import { easyBoards } from "../inputs.js";
import { ours, OURS, replayer, type Replay, type Workload } from "../race/workload.js";

const SOLVED = "0123456789abcdef";
const space = inPlacePuzzle(4, manhattan(4));

export function inPlace(isSmall: boolean): Workload {
  const boards = isSmall ? ["123756b0489acdef"] : easyBoards();
  const plain = slidingPuzzle(4);
  const onBoards = replayer(
    boards.map((board) => [board, SOLVED]),
    (from, to) => ([...plain.neighbors(from)].includes(to) ? 1 : NaN),
  );
  const replay: Replay<Position> = (query, path) => onBoards(query, path?.map(fromPosition));
  return {
    queries: boards.length,
    contestants: {
      [`${OURS} idaStar`]: () => ours((i) => idaStar(space, toPosition(boards[i])), replay),
      "a recursive loop": () => ours((i) => byHand(toPosition(boards[i])), replay),
    },
  };
}

function byHand(state: Position): { status: string; path: Position[]; cost: number } {
  const { inPlace: moves, heuristic } = space;
  const path: Position[] = [];
  let bound = 0;
  let next = heuristic(state);
  function descend(g: number, last: number | undefined): boolean {
    const f = g + heuristic(state);
    if (f > bound) {
      if (f < next) next = f;
      return false;
    }
    let isFound = space.goal(state);
    const options = moves.moves(state, last);
    for (let i = 0; !isFound && i < options.length; i++) {
      isFound = descend(g + moves.apply(state, options[i]), options[i]);
      moves.undo(state, options[i]);
    }
    if (isFound) path.unshift(moves.copy(state));
    return isFound;
  }
  do [bound, next] = [next, Infinity];
  while (!descend(0, undefined));
  return { status: "found", path, cost: bound };
}
