import { checkOptions, linkEdges, type StateSpace } from "@statespace/core";
import { CHECKED_LATER } from "./arguments.js";
import { DigitGraph, graphOfEnds } from "./graph/digit-graph.js";
import type { Picker } from "./primes/is-prime.js";

/** The base in which digits are counted and changed. */
export interface BaseOption {
  /** From 2 to 36. The default is 10. Numbers are passed as plain numbers whatever the base. */
  base?: number;
}

/**
 * The space in which a move changes one digit and gives a prime of the same length, with no leading
 * zero. It has every member that a strategy can use, and its heuristic is the number of digits that
 * differ from the target. Making one for each query is cheap.
 *
 * @param target - A prime of at most 15 decimal digits; in another base, of a length whose values
 * all stay below 2^53.
 * @throws {@link @statespace/core!SearchError} if the target is not such a prime, or an option is
 * bad. A search throws if its start has another length. A composite start can be left, but no move
 * leads back to it, so `bidirectionalAStar` refuses one.
 *
 * @example
 * ```ts
 * import { shortestPaths } from "@statespace/core";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * console.log(shortestPaths(primeSpace(8179), 1033).cost); // 6
 * ```
 */
export function primeSpace(target: number, options: BaseOption = {}): StateSpace<number> {
  checkOptions(options, { base: CHECKED_LATER });
  return spaceOn(DigitGraph.containing(target, options.base ?? 10), target);
}

export function spaceOn(graph: DigitGraph, target: number, pick?: Picker): StateSpace<number> {
  let primeStarts: Set<number> | undefined;
  return linkEdges<StateSpace<number>>({
    edges: (n, visit) => graph.forEachNeighbor(n, visit, pick),
    cost: undefined,
    move: undefined,
    goal: (n) => n === target,
    key: (n) => n,
    heuristic: (n) => graph.distance.between(n, target),
    reverseHeuristic(n, start): number {
      primeStarts ??= new Set();
      if (!primeStarts.has(start)) {
        graphOfEnds(start, target, graph.range.base);
        primeStarts.add(start);
      }
      return graph.distance.between(n, start);
    },
    goals: [target],
    undirected: true,
    keyRange: Math.min(graph.range.high, Number.MAX_SAFE_INTEGER),
  });
}
