import { shortestPaths, type SearchLimits, type ShortestPaths } from "@statespace/core";
import { DigitGraph } from "./graph/digit-graph.js";
import { spaceOn } from "./prime-space.js";
import { millerRabin } from "./primes/miller-rabin.js";
import { probablePrimes } from "./primes/probable-primes.js";

/** Below this, primes come from a sieve, and one way is quick enough. */
const LONG = 1e8;

/** Every shortest ladder. Long ones are sought among the probable primes, as in long-ladder.ts. */
export function allLadders(
  from: number,
  to: number,
  base: number,
  limits: SearchLimits,
): ShortestPaths<number> {
  const graph = DigitGraph.containing(to, base);
  if (to < LONG) return shortestPaths(spaceOn(graph, to), from, limits);
  const options = { ...limits, bidirectional: true };
  const first = shortestPaths(spaceOn(graph, to, probablePrimes), from, options);
  if ([...first.states()].every(millerRabin)) return first;
  const timeoutMs = Math.max(0, (limits.timeoutMs ?? Infinity) - first.stats.elapsedMs);
  return shortestPaths(spaceOn(graph, to), from, { ...options, timeoutMs });
}
