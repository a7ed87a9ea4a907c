import { checkOptions } from "@statespace/core";
import { UndirectedGraph } from "graphology";
import { CHECKED_LATER } from "./arguments.js";
import { digitRange } from "./graph/digit-range.js";
import { forEachEdge } from "./graph/for-each-edge.js";
import type { BaseOption } from "./prime-space.js";
import { Sieve } from "./primes/sieve.js";

/** The next length up takes graphology gigabytes. */
const MAX_VALUE = 2 ** 21;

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
  const range = digitRange(base, digits, MAX_VALUE, "To fit in memory, an explicit graph");
  const primes = new Sieve(range.high).primesFrom(range.low);
  const graph: PrimeGraph = new UndirectedGraph({ allowSelfLoops: false });
  graph.replaceAttributes({ digits, base });
  const nodes = Array.from(primes, (prime) =>
    graph.addNode(prime, { label: prime.toString(base) }),
  );
  forEachEdge(primes, range, (a, b, position) => {
    graph.addEdgeWithKey(`${nodes[a]}-${nodes[b]}`, nodes[a], nodes[b], { position });
  });
  return graph;
}
