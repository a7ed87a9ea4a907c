// The peers on a graph that is known in advance. Each gets it prebuilt in its own best form.
import { UndirectedGraph, DirectedGraph } from "graphology";
import { astar, bidirectional, dijkstra } from "graphology-shortest-path";
import ngraph from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import type { Pair } from "../inputs.js";
import { replayer, type Replay, type Solver, type Workload } from "../race/workload.js";
import { callbackPeers, withAndWithoutNudge, type Heuristic } from "./callbacks.js";

export interface ExplicitGraph {
  /** In ascending order. */
  nodes: number[];
  neighbors: (node: number) => number[];
  /** Absent if every move costs 1. */
  cost?: (from: number, to: number) => number;
  heuristic?: Heuristic<number>;
  /** See `withAndWithoutNudge`. */
  nudge?: number;
  directed: boolean;
}

export function replayOn(graph: ExplicitGraph, pairs: Pair<number>[]): Replay<number> {
  return replayer(pairs, (from, to) =>
    graph.neighbors(from).includes(to) ? (graph.cost?.(from, to) ?? 1) : NaN,
  );
}

export function explicitPeers(
  graph: ExplicitGraph,
  pairs: Pair<number>[],
): Workload["contestants"] {
  const { cost = () => 1 } = graph;
  const replay = replayOn(graph, pairs);
  const forEachEdge = (add: (from: number, to: number, weight: number) => void): void => {
    for (const from of graph.nodes) {
      for (const to of graph.neighbors(from))
        if (graph.directed || from < to) add(from, to, cost(from, to));
    }
  };

  const withNgraph = (finder: typeof aStar) => (heuristic?: Heuristic<number>) => (): Solver => {
    const built = ngraph<number, number>();
    for (const node of graph.nodes) built.addNode(node, node);
    forEachEdge((from, to, weight) => built.addLink(from, to, weight));
    const search = finder(built, {
      oriented: graph.directed,
      ...(graph.cost && { distance: (_from, _to, link) => link.data }),
      ...(heuristic && { heuristic: (node, target) => heuristic(node.data, target.data) }),
    });
    return {
      solve(query): () => number {
        const [from, to] = pairs[query];
        // nba answers a query from a node to itself with a round trip.
        if (from === to) return () => 0;
        const path = search.find(from, to);
        const nodes = (): number[] => path.map((node) => node.data);
        // Either order of the nodes is accepted.
        return () => replay(query, path[0]?.data === from ? nodes() : nodes().reverse());
      },
    };
  };

  type Search = (graph: DirectedGraph, from: string, to: string) => string[] | null;
  const withGraphology = (search: Search) => (): Solver => {
    const built = graph.directed ? new DirectedGraph() : new UndirectedGraph();
    for (const node of graph.nodes) built.addNode(node);
    forEachEdge((from, to, weight) => built.addEdge(from, to, { weight }));
    const keys = pairs.map((pair) => pair.map(String));
    return {
      solve(query): () => number {
        const path = search(built, keys[query][0], keys[query][1]);
        return () => replay(query, path?.map(Number));
      },
    };
  };

  return {
    ...withAndWithoutNudge("ngraph.path nba", graph, withNgraph(nba)),
    ...withAndWithoutNudge("ngraph.path aStar", graph, withNgraph(aStar)),
    ...callbackPeers(pairs, replay, graph, () => {
      const lists = new Array<number[]>(graph.nodes[graph.nodes.length - 1] + 1);
      for (const node of graph.nodes) lists[node] = graph.neighbors(node);
      return { neighbors: (node) => lists[node], cost };
    }),
    "graphology-shortest-path bidirectional": withGraphology(
      graph.cost
        ? (built, from, to) => dijkstra.bidirectional(built, from, to, "weight")
        : bidirectional,
    ),
    ...(graph.heuristic &&
      withAndWithoutNudge("graphology-shortest-path astar", graph, (heuristic = () => 0) =>
        withGraphology((built, from, to) =>
          astar.bidirectional(built, from, to, "weight", (node, target) =>
            heuristic(+node, +target),
          ),
        ),
      )),
  };
}
