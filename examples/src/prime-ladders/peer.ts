import type { SearchResult, SearchStats, Strategy } from "@statespace/core";
import type { PrimeGraph } from "@statespace/prime-path";
import { bidirectional } from "graphology-shortest-path";

/** graphology-shortest-path as a searcher that `compare` can run. It reports no statistics. */
export function graphologySearch(graph: PrimeGraph): Strategy<number> {
  const stats: SearchStats = {
    expanded: NaN,
    generated: NaN,
    stored: NaN,
    peakFrontier: NaN,
    elapsedMs: NaN,
  };
  return (space, start): SearchResult<number> => {
    const nodes = bidirectional(graph, start, space.goals?.[0]);
    if (nodes === null) return { status: "unreachable", stats };
    return { status: "found", path: nodes.map(Number), cost: nodes.length - 1, stats };
  };
}
