import type { AbstractGraph, Attributes } from "graphology-types";
import { CALLBACK, checkOptions, FLAG, type OptionRules } from "../contract/option-rules.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { StateSpace } from "../space/state-space.js";
import { graphSpace, type GraphView } from "./graph-space.js";

/** The options of {@link fromGraphology}. */
export interface FromGraphologyOptions<E extends Attributes = Attributes> {
  /**
   * The edge attribute that holds the cost, or a function that gives it; `null` makes every edge
   * cost 1. The default is `"weight"`. An edge without `"weight"` costs 1, as in graphology, but
   * any other attribute must be on each edge that a search weighs. The function's `source` and
   * `target` are the edge's own, whichever way an undirected edge is crossed.
   */
  weight?:
    string | null | ((edge: string, attributes: E, source: string, target: string) => number);
  /** A lower bound on the cost from a node to the target. It is not used if there is no target. */
  heuristic?: (node: string, target: string) => number;
  /**
   * Hides each edge for which it gives false, in both directions. Each of several parallel edges is
   * judged on its own, and a hidden one is never weighed. `source` and `target` are the edge's own.
   */
  filter?: (edge: string, attributes: E, source: string, target: string) => boolean;
  /** Lets a directed edge be crossed either way. The default is false. */
  ignoreDirection?: boolean;
}

const RULES: OptionRules = {
  weight: {
    accepts: (value) => value === null || typeof value === "string" || typeof value === "function",
    expected: "an attribute's name, a function or null",
  },
  heuristic: CALLBACK,
  filter: CALLBACK,
  ignoreDirection: FLAG,
};

/**
 * A space over the node keys of a directed, undirected, mixed or multi graph, fit for every
 * strategy. {@link @statespace/core!movesOf} gives the keys of a path's edges, the cheapest of any parallel ones.
 *
 * Make one for each query: that is cheap, since all spaces on a graph share one index of it. The
 * index follows the graph's events and weights are read live, so a search never sees stale data,
 * and nor does a copy of the space. Do not change the graph while a search on it is under way.
 *
 * @param target - The key of the goal node, or `null` for a space that has no goal, to explore.
 * @throws {@link @statespace/core!SearchError} if the graph lacks the target, or an option is bad. A search throws
 * if the graph lacks its start, or meets a weight that is missing or not a finite number of at least 0.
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
  target: string | null,
  options: FromGraphologyOptions<E> = {},
): StateSpace<string, string> {
  if (typeof (graph as Partial<AbstractGraph> | undefined)?.outboundEdges !== "function") {
    throw new SearchError(
      "invalid-argument",
      `fromGraphology got ${show(graph)}. Pass a graphology graph, then the key of the target.`,
    );
  }
  checkOptions(options, RULES);
  const { weight, heuristic, filter, ignoreDirection = false } = options as FromGraphologyOptions;
  if (typeof weight === "string") checkAttribute(graph, weight);
  if ((target as unknown) === undefined) {
    throw new SearchError(
      "invalid-argument",
      "fromGraphology got no target. Pass the key of the goal node, or null for none.",
    );
  }
  return graphSpace(graph as AbstractGraph, {
    target,
    weigh: weigher(graph, weight),
    shows: filter && withEnds(graph, filter),
    heuristic: heuristic && target !== null ? (node) => heuristic(node, target) : undefined,
    ignoreDirection,
  });
}

/** A misspelt name shows here, where it was written, and not in a later search. */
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
): GraphView["weigh"] {
  if (weight === null) return () => 1;
  if (typeof weight === "function") return withEnds(graph, weight);
  return (attributes, edge) => {
    const cost = attributes[weight] as number | undefined;
    if (cost !== undefined) return cost;
    if (weight === "weight") return 1;
    throw new SearchError(
      "invalid-cost",
      `The edge from ${show(graph.source(edge))} to ${show(graph.target(edge))} has no attribute ` +
        `${show(weight)}, only ${show(attributes)}. Set it, or pass a function as weight.`,
    );
  };
}

function withEnds<T>(
  graph: AbstractGraph,
  callback: (edge: string, attributes: Attributes, source: string, target: string) => T,
): (attributes: Attributes, edge: string) => T {
  return (attributes, edge) => callback(edge, attributes, graph.source(edge), graph.target(edge));
}
