import aStar from "a-star";
import { aStar as abstractAStar } from "abstract-astar";
import type { Pair } from "../inputs.js";
import type { Solver, Workload } from "../race/workload.js";

export interface Callbacks<S> {
  neighbors: (state: S) => S[];
  cost: (from: S, to: S) => number;
  heuristic: (state: S, target: S) => number;
}

/** The peers that take callbacks, as we do. */
export function callbackPeers<S>(
  pairs: Pair<S>[],
  costOf: (path: S[] | undefined) => number,
  build: () => Callbacks<S>,
): Workload["contestants"] {
  const peer =
    (search: (callbacks: Callbacks<S>, from: S, to: S) => S[] | undefined) => (): Solver => {
      const callbacks = build();
      return {
        solve(query): () => number {
          const path = search(callbacks, ...pairs[query]);
          return () => costOf(path);
        },
      };
    };
  return {
    "a-star": peer(({ neighbors, cost, heuristic }, from, to) => {
      const { status, path } = aStar({
        start: from,
        isEnd: (state) => state === to,
        neighbor: neighbors,
        distance: cost,
        heuristic: (state) => heuristic(state, to),
        hash: String,
      });
      return status === "success" ? path : undefined;
    }),
    "abstract-astar": peer(({ neighbors, cost, heuristic }, from, to) =>
      abstractAStar({
        start: from,
        goal: to,
        neighborsAdjacentToNode: neighbors,
        actualCostToMove: (_cameFrom, a, b) => cost(a, b),
        estimateFromNodeToGoal: (state) => heuristic(state, to),
      }),
    ),
  };
}
