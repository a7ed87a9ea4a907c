import { aStar, type StateSpace } from "@statespace/core";
import { slidingPuzzle } from "@statespace/examples/sliding-puzzle/space";
import { seeded, type Pair } from "../inputs.js";
import { callbackPeers } from "../peers/callbacks.js";
import { ours, OURS, replayer, type Replay, type Workload } from "../race/workload.js";

interface Puzzles {
  space: Required<Pick<StateSpace<string>, "goal" | "key" | "heuristic">> & {
    neighbors: (board: string) => string[];
  };
  pairs: Pair<string>[];
  replay: Replay<string>;
}

/** Random 8-puzzles, on callbacks that every contestant shares. */
export function eightPuzzles(count: number): Puzzles {
  const puzzle = slidingPuzzle(3) as Required<StateSpace<string>>;
  const { heuristic } = puzzle;
  const [solved] = puzzle.goals;
  const neighbors = puzzle.neighbors as (board: string) => string[];
  const random = seeded(8);
  const pairs = Array.from({ length: count }, (_, i) => {
    let board = solved;
    for (let moves = 1000 + (i % 2); moves > 0; moves--)
      board = neighbors(board)[random(neighbors(board).length)];
    return [board, solved] as const;
  });
  return {
    space: { neighbors, heuristic, goal: (board) => board === solved, key: (board) => board },
    pairs,
    replay: replayer(pairs, (from, to) => (neighbors(from).includes(to) ? 1 : NaN)),
  };
}

export function puzzles(isSmall: boolean): Workload {
  const { space, pairs, replay } = eightPuzzles(isSmall ? 10 : 200);
  const { neighbors, heuristic } = space;
  return {
    queries: pairs.length,
    contestants: {
      [`${OURS} aStar`]: () => ours((i) => aStar(space, pairs[i][0]), replay),
      ...callbackPeers(pairs, replay, { heuristic, nudge: 1.001 }, () => ({
        neighbors,
        cost: () => 1,
      })),
    },
  };
}
