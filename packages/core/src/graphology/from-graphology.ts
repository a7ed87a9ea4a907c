import type { AbstractGraph, Attributes } from "graphology-types";
import { CALLBACK, checkOptions, type OptionRules } from "../contract/options.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { badCost } from "../space/misuse.js";
import type { StateSpace } from "../space/state-space.js";
import { Adjacency, type Link, type Vertex } from "./adjacency.js";

/** The options of {@link fromGraphology}. */
export interface FromGraphologyOptions<E extends Attributes = Attributes> {
  /**
   * The edge attribute that holds the cost, or a function that gives it; `null` makes every edge
   * cost 1. The default is `"weight"`. An edge without the attribute costs 1, but a name that you
   * give must be on at least one edge. The function's `source` and `target` are the edge's own,
   * whichever way an undirected edge is crossed.
   */
  weight?:
    string | null | ((edge: string, attributes: E, source: string, target: string) => number);
  /** A lower bound on the cost from a node to the target. */
  heuristic?: (node: string, target: string) => number;
}

const RULES: OptionRules = {
  weight: {
    accepts: (value) => value === null || typeof value === "string" || typeof value === "function",
    expected: "an attribute's name, a function or null",
  },
  heuristic: CALLBACK,
};

/**
 * A space over the node keys of a directed, undirected, mixed or multi graph, fit for every
 * strategy. {@link movesOf} gives the keys of a path's edges, the cheapest of any parallel ones.
 *
 * Make one for each query: that is cheap, since all spaces on a graph share one index of it. The
 * index follows the graph's events and weights are read live, so a search never sees stale data.
 * Do not change the graph while a search on it is under way.
 *
 * @param target - The key of the goal node.
 * @throws {@link SearchError} if the graph lacks the target, or an option is bad. A search throws
 * if the graph lacks its start, or meets a weight that is not a finite number of at least 0.
 *
 * @example
 * ```ts
 * import { dijkstra } from "@statespace/core";
 * import { fromGraphology } from "@statespace/core/graphology";
 * import { DirectedGraph } from "graphology";
 *
 * const graph = new DirectedGraph();
 * graph.mergeEdge("a", "b", { km: 1 });
 * graph.mergeEdge("b", "c", { km: 1 });
 * graph.mergeEdge("a", "c", { km: 5 });
 *
 * const result = dijkstra(fromGraphology(graph, "c", { weight: "km" }), "a");
 * if (result.status === "found") console.log(result.path); // [ 'a', 'b', 'c' ]
 * ```
 */
export function fromGraphology<N extends Attributes, E extends Attributes, G extends Attributes>(
  graph: AbstractGraph<N, E, G>,
  target: string,
  options: FromGraphologyOptions<E> = {},
): StateSpace<string, string> {
  if (typeof (graph as Partial<AbstractGraph> | undefined)?.outboundEdges !== "function") {
    throw new SearchError(
      "invalid-argument",
      `fromGraphology got ${show(graph)}. Pass a graphology graph, then the key of the target.`,
    );
  }
  checkOptions(options, RULES);
  const { weight, heuristic } = options as FromGraphologyOptions;
  if (typeof weight === "string") checkAttribute(graph, weight);
  return graphSpace(
    graph as AbstractGraph,
    target,
    weigher(graph as AbstractGraph, weight),
    heuristic,
  );
}

/** A misspelt name would otherwise make every edge cost 1. */
function checkAttribute(graph: AbstractGraph, name: string): void {
  if (name === "weight" || graph.size === 0) return;
  if (graph.someEdge((_edge, attributes) => attributes[name] !== undefined)) return;
  throw new SearchError(
    "invalid-option",
    `No edge has the attribute ${show(name)}. Check its spelling, or pass weight: null.`,
  );
}

function weigher(
  graph: AbstractGraph,
  weight: FromGraphologyOptions["weight"] = "weight",
): (link: Link) => number {
  if (weight === null) return () => 1;
  if (typeof weight === "function") {
    return ({ edge, attributes }) =>
      weight(edge, attributes, graph.source(edge), graph.target(edge));
  }
  return ({ attributes }) => {
    const cost = attributes[weight] as number | undefined;
    return cost === undefined ? 1 : cost;
  };
}

function graphSpace(
  graph: AbstractGraph,
  target: string,
  weigh: (link: Link) => number,
  heuristic: FromGraphologyOptions["heuristic"],
): StateSpace<string, string> {
  const adjacency = Adjacency.of(graph);
  adjacency.listen();
  // A search asks for the key of the node that it was just given, which this saves from a lookup.
  let latest: Vertex = adjacency.vertex(target);

  const cheapestLink = (from: string, to: string): Link => {
    const [source, end] = [adjacency.vertex(from), adjacency.vertex(to)];
    const [outgoing, incoming] = [adjacency.outgoing(source), adjacency.incoming(end)];
    const [links, other] =
      outgoing.length <= incoming.length ? [outgoing, end] : [incoming, source];
    let best: Link | undefined;
    let least = Infinity;
    for (const link of links) {
      if (link.other !== other) continue;
      const cost = weigh(link);
      if (!(typeof cost === "number" && cost >= 0 && cost < Infinity))
        throw badCost(from, to, cost);
      if (cost < least) [best, least] = [link, cost];
    }
    if (best !== undefined) return best;
    throw new SearchError("invalid-argument", `No edge leads from ${show(from)} to ${show(to)}.`);
  };
  const nodesOf = (links: Link[]): string[] => links.map((link) => link.other.node);

  return {
    neighbors: (node) => nodesOf(adjacency.outgoing(adjacency.vertex(node))),
    predecessors: (node) => nodesOf(adjacency.incoming(adjacency.vertex(node))),
    goal: (node) => node === target,
    goals: [target],
    key: (node) => (node === latest.node ? latest : adjacency.vertex(node)).id,
    cost: (from, to) => weigh(cheapestLink(from, to)),
    move: (from, to) => cheapestLink(from, to).edge,
    heuristic: heuristic && ((node) => heuristic(node, target)),
    undirected: graph.type === "undirected",
    edges(node, visit): void {
      for (const link of adjacency.outgoing(adjacency.vertex(node))) {
        latest = link.other;
        visit(latest.node, weigh(link));
      }
    },
    /** Every search reads this first, which makes it the place to catch up with the graph. */
    get keyRange(): number {
      adjacency.listen();
      latest = adjacency.vertex(target);
      return adjacency.idRange;
    },
  };
}
