import { aStar, bfs, bidirectionalAStar, type StateSpace } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import { slidingPuzzle } from "@statespace/examples/sliding-puzzle/space";
import { primeGraph, primePath } from "@statespace/prime-path";
import * as inputs from "../inputs.js";
import { callbackPeers } from "../peers/callbacks.js";
import { explicitPeers } from "../peers/explicit.js";
import { pathfindingPeers } from "../peers/pathfinding.js";
import { ourAnswer, OURS, type Solver, type Workload } from "./workload.js";

/** The small form of each serves as "other spaces", and in the tests. */
export const WORKLOADS: Record<string, (isSmall: boolean) => Workload> = {
  "grid-rooms": (isSmall) => gridRoutes("rooms", isSmall),
  "grid-maze": (isSmall) => gridRoutes("maze", isSmall),
  "grid-random": (isSmall) => gridRoutes("random", isSmall),
  "primes-6": (isSmall) => primeLadders(isSmall ? 3 : 6, isSmall ? 100 : 1000),
  "primes-4": (isSmall) => primeLadders(4, isSmall ? 100 : 1000),
  roads: roadRoutes,
  "8-puzzle": puzzles,
  "bfs-integers": (isSmall) => exhaustive(integerTorus(isSmall ? 50 : 1000), 0),
  "bfs-strings": (isSmall) =>
    exhaustive(isSmall ? stringPuzzle(2) : stringPuzzle(3), isSmall ? "0123" : "012345678"),
};

function gridRoutes(kind: inputs.MapKind, isSmall: boolean): Workload {
  const { grid, pairs } = isSmall ? inputs.generateGrid(kind, 64, 10) : inputs.loadGrid(kind, 40);
  const anywhere = grid.to(0);
  const distance = (a: number, b: number): number => grid.distance(a, b);
  const graph = {
    get nodes(): number[] {
      return inputs.openCells(grid);
    },
    neighbors: (cell: number) => [...anywhere.neighbors(cell)],
    cost: distance,
    heuristic: distance,
    directed: false,
  };
  return {
    queries: pairs.length,
    contestants: {
      [`${OURS} aStar`]: () => ({
        solve: (i) => ourAnswer(aStar(grid.to(pairs[i][1]), pairs[i][0])),
      }),
      ...explicitPeers(graph, pairs),
      ...pathfindingPeers(grid, pairs),
    },
  };
}

function primeLadders(digits: number, queries: number): Workload {
  const low = 10 ** (digits - 1);
  const nodes: number[] = [];
  for (let n = low + 1; n < 10 * low; n += 2) {
    let divisor = 3;
    while (divisor * divisor <= n && n % divisor !== 0) divisor += 2;
    if (divisor * divisor > n) nodes.push(n);
  }
  const pairs = inputs.randomPairs(nodes, queries);
  let built: ReturnType<typeof primeGraph> | undefined;
  const neighbors = (prime: number): number[] =>
    (built ??= primeGraph({ digits })).neighbors(prime).map(Number);
  const heuristic = (a: number, b: number): number => {
    let count = 0;
    for (let x = a, y = b; x > 0; x = (x / 10) | 0, y = (y / 10) | 0)
      count += Number(x % 10 !== y % 10);
    return count;
  };
  return {
    queries,
    contestants: {
      [`${OURS} primePath`]: () => ({
        solve: (i) => ourAnswer(primePath(pairs[i][0], pairs[i][1])),
      }),
      ...explicitPeers({ nodes, neighbors, heuristic, directed: false }, pairs),
    },
  };
}

function roadRoutes(isSmall: boolean): Workload {
  const graph = isSmall ? inputs.generateRoads(15) : inputs.loadRoads();
  const nodes = graph.nodes().map(Number);
  const pairs = inputs.randomPairs(nodes, isSmall ? 100 : 1000);
  // The peers get only the shortest of any parallel arcs.
  const arcs = Array.from({ length: graph.order + 1 }, () => new Map<number, number>());
  graph.forEachEdge((_edge, { metres }, from, to) => {
    arcs[+from].set(+to, Math.min(metres, arcs[+from].get(+to) ?? Infinity));
  });
  const neighbors = (node: number): number[] => [...arcs[node].keys()];
  const cost = (from: number, to: number): number => arcs[from].get(to) ?? NaN;
  const keys = pairs.map((pair) => pair.map(String));
  return {
    queries: pairs.length,
    contestants: {
      [`${OURS} bidirectionalAStar`]: () => ({
        solve: (i) =>
          ourAnswer(
            bidirectionalAStar(fromGraphology(graph, keys[i][1], { weight: "metres" }), keys[i][0]),
          ),
      }),
      ...explicitPeers({ nodes, neighbors, cost, directed: true }, pairs),
    },
  };
}

function puzzles(isSmall: boolean): Workload {
  const puzzle = slidingPuzzle(3) as Required<StateSpace<string>>;
  const solved = puzzle.goals[0];
  const neighbors = (board: string): string[] => puzzle.neighbors(board) as string[];
  const heuristic = (board: string): number => puzzle.heuristic(board);
  const random = inputs.seeded(8);
  const pairs = Array.from({ length: isSmall ? 10 : 200 }, (_, i) => {
    let board = solved;
    for (let moves = 1000 + (i % 2); moves > 0; moves--)
      board = neighbors(board)[random(neighbors(board).length)];
    return [board, solved] as const;
  });
  const space: StateSpace<string> = {
    neighbors,
    heuristic,
    goal: (board) => board === solved,
    key: (board) => board,
  };
  return {
    queries: pairs.length,
    contestants: {
      [`${OURS} aStar`]: () => ({ solve: (i) => ourAnswer(aStar(space, pairs[i][0])) }),
      ...callbackPeers(
        pairs,
        (path) => (path?.length ?? Infinity) - 1,
        () => ({ neighbors, heuristic, cost: () => 1 }),
      ),
    },
  };
}

export function integerTorus(side: number): StateSpace<number> {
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
    solve: () => ourAnswer({ status: "", cost: count() }),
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
