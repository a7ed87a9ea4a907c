import { checkOptions } from "@statespace/core";
import { UndirectedGraph } from "graphology";
import { CHECKED_LATER } from "./arguments.js";
import { listGraph } from "./graph/listed-graph.js";
import type { BaseOption } from "./prime-space.js";

/** The options of {@link primeGraph}. */
export interface PrimeGraphOptions extends BaseOption {
  /** The length of the primes. */
  digits: number;
}

/** The explicit graph of the primes of one length, as {@link primeGraph} gives it. */
export type PrimeGraph = UndirectedGraph<
  {
    /** The prime, written in the graph's base. */
    label: string;
  },
  {
    /** Which digit changes, counted from the left, starting at 0. */
    position: number;
  },
  {
    /** The length of the primes. */
    digits: number;
    /** The base in which they have that length. */
    base: number;
  }
>;

/**
 * The graph of all primes of one length, with an edge between those that differ in one digit. A
 * node's key is its prime in decimal, and an edge's key is `"lower-higher"`. The order of both is
 * the same on every call.
 *
 * @throws {@link @statespace/core!SearchError} beyond 6 decimal digits (in another base, if a value
 * could reach 2^21), or if an option is bad.
 *
 * @example
 * ```ts
 * import { primeGraph } from "@statespace/prime-path";
 *
 * const graph = primeGraph({ digits: 4 });
 * console.log(graph.order, graph.size); // 1061 4107
 * console.log(graph.getEdgeAttribute("1033", "1733", "position")); // 1
 * ```
 */
export function primeGraph(options: PrimeGraphOptions): PrimeGraph {
  checkOptions(options, { digits: CHECKED_LATER, base: CHECKED_LATER });
  const { digits, base = 10 } = { ...options };
  const { nodes, edges } = listGraph(base, digits);
  const graph: PrimeGraph = new UndirectedGraph({ allowSelfLoops: false });
  graph.replaceAttributes({ digits, base });
  for (const { key, attributes } of nodes()) graph.addNode(key, attributes);
  for (const { key, source, target, attributes } of edges())
    graph.addEdgeWithKey(key, source, target, attributes);
  return graph;
}
