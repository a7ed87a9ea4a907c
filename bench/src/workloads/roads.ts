import { bidirectionalAStar, createRouter, startFrom } from "@statespace/core";
import { fromGraphology } from "@statespace/core/graphology";
import * as inputs from "../inputs.js";
import { explicitPeers, replayOn } from "../peers/explicit.js";
import { ours, OURS, type Replay, type Workload } from "../race/workload.js";

const BY_METRES = { weight: "metres" };

export function roadRoutes(isSmall: boolean): Workload {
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
  const roads = { nodes, neighbors, cost, directed: true };

  const keys = pairs.map((pair) => pair.map(String));
  const replay: Replay<string> = (query, path) => replayOn(roads, pairs)(query, path?.map(Number));
  return {
    queries: pairs.length,
    contestants: {
      [`${OURS} bidirectionalAStar`]: () =>
        ours(
          (i) => bidirectionalAStar(fromGraphology(graph, keys[i][1], BY_METRES), keys[i][0]),
          replay,
        ),
      [`${OURS} createRouter`]: () => {
        const { route } = createRouter(
          fromGraphology(graph, null, BY_METRES),
          startFrom(graph.nodes()),
        );
        return ours((i) => route(keys[i][0], keys[i][1]), replay);
      },
      ...explicitPeers(roads, pairs),
    },
  };
}
