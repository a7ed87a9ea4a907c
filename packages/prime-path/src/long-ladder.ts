import { bidirectionalAStar, type SearchLimits, type SearchResult } from "@statespace/core";
import type { DigitGraph } from "./graph/digit-graph.js";
import { spaceOn } from "./prime-space.js";
import { millerRabin } from "./primes/miller-rabin.js";
import { probablePrimes } from "./primes/probable-primes.js";

/**
 * A shortest ladder between primes too long to sieve, where proving a prime is the dearest step. So
 * it searches the probable primes, and proves only the rungs. Every true ladder lies among them, so
 * a shortest one whose rungs are prime is a shortest true one, and if there is none, none is true.
 */
export function longLadder(
  graph: DigitGraph,
  from: number,
  to: number,
  limits: SearchLimits,
): SearchResult<number> {
  const first = bidirectionalAStar(spaceOn(graph, to, probablePrimes), from, limits);
  const rungs = first.status === "found" ? first.path : (first.closest?.path ?? []);
  if (rungs.every(millerRabin)) return first;

  // A rung is a pseudoprime, so search again among proven primes, with what is left of the limits.
  const { maxExpansions = Infinity, timeoutMs = Infinity } = limits;
  const second = bidirectionalAStar(spaceOn(graph, to), from, {
    ...limits,
    maxExpansions: maxExpansions - first.stats.expanded,
    timeoutMs: Math.max(0, timeoutMs - first.stats.elapsedMs),
  });
  const stats = { ...second.stats };
  for (const sum of ["expanded", "generated", "elapsedMs"] as const) stats[sum] += first.stats[sum];
  return { ...second, stats };
}
