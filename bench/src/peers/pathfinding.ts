import PF from "pathfinding";
import type { NumberedMap } from "../grid/numbered-map.js";
import type { Pair } from "../inputs.js";
import type { Replay, Solver, Workload } from "../race/workload.js";

/** It marks the grid as it searches, so the marks are wiped between queries, outside the timing. */
export function pathfindingPeers(
  grid: NumberedMap,
  pairs: Pair<number>[],
  replay: Replay<number>,
  directions: 4 | 8,
): Workload["contestants"] {
  const { width } = grid;
  const options =
    directions === 8
      ? {
          diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
          heuristic: PF.Heuristic.octile,
        }
      : { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan };
  const peer = (finder: PF.Finder) => (): Solver => {
    const built = new PF.Grid(
      grid.rows.map((row, y) => [...row].map((_, x) => (grid.isOpen(x, y) ? 0 : 1))),
    );
    const nodes = grid.rows.flatMap((row, y) => [...row].map((_, x) => built.getNodeAt(x, y)));
    return {
      reset(): void {
        for (const node of nodes as unknown as Record<string, unknown>[]) {
          node.g = node.f = node.h = 0;
          node.opened = node.closed = false;
          node.parent = undefined;
        }
      },
      solve(query): () => number {
        const [from, to] = pairs[query];
        const path = finder.findPath(
          from % width,
          Math.floor(from / width),
          to % width,
          Math.floor(to / width),
          built,
        );
        return () =>
          replay(
            query,
            path.map(([x, y]) => y * width + x),
          );
      },
    };
  };
  return {
    "pathfinding JumpPointFinder": peer(PF.JumpPointFinder(options)),
    "pathfinding AStarFinder, nudged": peer(new PF.AStarFinder({ ...options, weight: 1 + 1e-9 })),
    "pathfinding AStarFinder": peer(new PF.AStarFinder(options)),
  };
}
