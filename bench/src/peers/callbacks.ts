import aStar from "a-star";
import { aStar as abstractAStar } from "abstract-astar";
import type { Pair } from "../inputs.js";
import type { Replay, Solver, Workload } from "../race/workload.js";

export type Heuristic<S> = (state: S, target: S) => number;

export interface Callbacks<S> {
  neighbors: (state: S) => S[];
  cost: (from: S, to: S) => number;
}

/**
 * A peer with the heuristic as it is, and with it raised by a hair, which breaks ties towards deeper
 * states. `nudge` must be too small to change which paths are optimal. Either can be the faster.
 */
export function withAndWithoutNudge<S>(
  name: string,
  guide: { heuristic?: Heuristic<S>; nudge?: number },
  peer: (heuristic: Heuristic<S> | undefined) => () => Solver,
): Workload["contestants"] {
  const { heuristic, nudge } = guide;
  if (heuristic === undefined || nudge === undefined) return { [name]: peer(heuristic) };
  return {
    [`${name}, nudged`]: peer((state, target) => nudge * heuristic(state, target)),
    [name]: peer(heuristic),
  };
}

/** The peers that take callbacks, as we do. */
export function callbackPeers<S>(
  pairs: Pair<S>[],
  replay: Replay<S>,
  guide: { heuristic?: Heuristic<S>; nudge?: number },
  build: () => Callbacks<S>,
): Workload["contestants"] {
  type Search = (
    callbacks: Callbacks<S>,
    estimate: (state: S) => number,
    pair: Pair<S>,
  ) => S[] | undefined;
  const peer = (name: string, search: Search): Workload["contestants"] =>
    withAndWithoutNudge(name, guide, (heuristic = () => 0) => () => {
      const callbacks = build();
      return {
        solve(query): () => number {
          const target = pairs[query][1];
          const path = search(callbacks, (state) => heuristic(state, target), pairs[query]);
          return () => replay(query, path);
        },
      };
    });
  return {
    ...peer("abstract-astar", ({ neighbors, cost }, estimate, [from, to]) =>
      abstractAStar({
        start: from,
        goal: to,
        neighborsAdjacentToNode: neighbors,
        actualCostToMove: (_cameFrom, a, b) => cost(a, b),
        estimateFromNodeToGoal: estimate,
      }),
    ),
    ...peer("a-star", ({ neighbors, cost }, estimate, [from, to]) => {
      const { status, path } = aStar({
        start: from,
        isEnd: (state) => state === to,
        neighbor: neighbors,
        distance: cost,
        heuristic: estimate,
        hash: String,
      });
      return status === "success" ? path : undefined;
    }),
  };
}
