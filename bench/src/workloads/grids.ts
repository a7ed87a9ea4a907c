import { aStar } from "@statespace/core";
import { findPath, gridOf } from "../grid/find-path.js";
import * as inputs from "../inputs.js";
import { explicitPeers, replayOn } from "../peers/explicit.js";
import { pathfindingPeers } from "../peers/pathfinding.js";
import { ours, OURS, type Workload } from "../race/workload.js";

export function gridRoutes(kind: inputs.MapKind, isSmall: boolean): Workload {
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
    nudge: 1 + 1e-9,
    directed: false,
  };
  const replay = replayOn(graph, pairs);
  return {
    queries: pairs.length,
    contestants: {
      ...findPath(() => gridOf(grid, "bothOpen"), pairs, replay),
      [`${OURS} aStar`]: () => ours((i) => aStar(grid.to(pairs[i][1]), pairs[i][0]), replay),
      ...pathfindingPeers(grid, pairs, replay, 8),
      ...explicitPeers(graph, pairs),
    },
  };
}
