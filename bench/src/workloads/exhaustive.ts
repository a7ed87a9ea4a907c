import { bfs, type StateSpace } from "@statespace/core";
import { slidingPuzzle } from "@statespace/examples/sliding-puzzle/space";
import { answer, OURS, type Solver, type Workload } from "../race/workload.js";

export function exhaustiveIntegers(isSmall: boolean): Workload {
  return exhaustive(integerTorus(isSmall ? 50 : 1000), 0);
}

export function exhaustiveStrings(isSmall: boolean): Workload {
  return isSmall ? exhaustive(stringPuzzle(2), "0123") : exhaustive(stringPuzzle(3), "012345678");
}

function integerTorus(side: number): StateSpace<number> {
  const size = side * side;
  return {
    neighbors: (n) => [
      (n + 1) % size,
      (n + size - 1) % size,
      (n + side) % size,
      (n + size - side) % size,
    ],
    goal: (n) => n === -1,
    key: (n) => n,
  };
}

function stringPuzzle(side: number): StateSpace<string> {
  const puzzle = slidingPuzzle(side);
  return {
    neighbors: (board) => puzzle.neighbors(board),
    goal: (board) => board === "",
    key: (board) => board,
  };
}

/** A search that finds no goal. Its "cost" is the number of states seen. */
function exhaustive<S>(space: StateSpace<S>, start: S): Workload {
  const solver = (count: () => number) => (): Solver => ({
    solve: () => answer(count()),
  });
  return {
    queries: 1,
    contestants: {
      [`${OURS} bfs`]: solver(() => bfs(space, start).stats.stored),
      // Named apart, so that it never meets another space: a hand-written loop serves only one.
      [`Map-loop-on-${typeof start}s`]: solver(() => mapLoop(space, start)),
    },
  };
}

function mapLoop<S>(space: StateSpace<S>, start: S): number {
  const parents = new Map<unknown, S | undefined>([[space.key(start), undefined]]);
  const queue = [start];
  for (let head = 0; head < queue.length && !space.goal(queue[head]); head++) {
    for (const next of space.neighbors(queue[head])) {
      const key = space.key(next);
      if (parents.has(key)) continue;
      parents.set(key, queue[head]);
      queue.push(next);
    }
  }
  return parents.size;
}
