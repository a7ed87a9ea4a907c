// A* for the short primes, where a query expands a few dozen and any general engine's bookkeeping
// would be most of its time. A step changes the count of wrong digits by at most 1, so a neighbor's
// estimated total is its parent's plus 0, 1 or 2, and three stacks can stand in for a heap.
import type { SearchLimits, SearchResult } from "@statespace/core";
import type { DigitDistance } from "./graph/digit-distance.js";
import type { DigitGraph } from "./graph/digit-graph.js";
import { ROW_END, ROW_MARK, ROW_NEIGHBORS, type NeighborTable } from "./graph/neighbor-table.js";

/** Few enough to end within milliseconds, before any report of progress is due. */
const MAX_EXPANSIONS = 999;
const MAX_ENTRIES = 2 ** 14;
const NONE = -1;

// No code of the caller's runs during a search, so all searches can share these.
/** By entry of the open list: its prime, the entry that gave it, and the next in its stack. */
const primes = /* @__PURE__ */ new Int32Array(MAX_ENTRIES);
const parents = /* @__PURE__ */ new Int32Array(MAX_ENTRIES);
const below = /* @__PURE__ */ new Int32Array(MAX_ENTRIES);
/** By expansion, its entry. */
const expansions = /* @__PURE__ */ new Int32Array(MAX_EXPANSIONS);
/** By estimated total modulo 4, the top entry of that stack. */
const tops = /* @__PURE__ */ new Int32Array(4);

type Found = Extract<SearchResult<number>, { status: "found" }>;

/**
 * A shortest ladder, if the length has a table and a little work within the limits finds one. Every
 * other outcome is left to core, which can prove that there is none, or name the limit.
 */
export function shortLadder(
  { table, distance }: DigitGraph,
  from: number,
  to: number,
  limits: SearchLimits,
): Found | undefined {
  if (table === undefined || limits.signal?.aborted) return undefined;
  const began = performance.now();
  const found = search(table, distance, from | 0, to | 0);
  if (found === undefined) return undefined;
  const { stats } = found;
  stats.elapsedMs = performance.now() - began;
  const isWithinLimits =
    found.cost <= (limits.maxCost ?? Infinity) &&
    stats.expanded <= (limits.maxExpansions ?? Infinity) &&
    stats.stored <= (limits.maxStates ?? Infinity) &&
    stats.elapsedMs < (limits.timeoutMs ?? Infinity);
  return isWithinLimits ? found : undefined;
}

function search(
  table: NeighborTable,
  distance: DigitDistance,
  from: number,
  to: number,
): Found | undefined {
  const target = distance.pack(to);
  let total = distance.between(from, to);
  let expanded = 0;
  let entries = 1;
  let popped = 0;
  let peakFrontier = 1;
  tops[0] = tops[1] = tops[2] = tops[3] = NONE;
  tops[total & 3] = 0;
  primes[0] = from;
  parents[0] = below[0] = NONE;

  while (popped < entries) {
    while (tops[total & 3] === NONE) total++;
    const entry = tops[total & 3];
    tops[total & 3] = below[entry];
    popped++;
    const prime = primes[entry];
    if (prime === to) {
      const stats = {
        expanded,
        generated: entries - 1,
        stored: entries,
        peakFrontier,
        elapsedMs: 0,
      };
      return { status: "found", path: traceBack(entry, total), cost: total, stats };
    }

    const row = table.rowOf(prime);
    const { cells } = table;
    // A mark counts only if this search's own records confirm it, so marks need no wiping.
    const mark = cells[row + ROW_MARK];
    if (mark < expanded && primes[expansions[mark]] === prime) continue;
    const end = cells[row + ROW_END];
    if (expanded === MAX_EXPANSIONS || entries + end - row > MAX_ENTRIES) return undefined;
    cells[row + ROW_MARK] = expanded;
    expansions[expanded++] = entry;

    const steps = total - distance.between(prime, to) + 1;
    for (let cell = end - 2; cell >= row + ROW_NEIGHBORS; cell -= 2) {
      const stack = (steps + distance.betweenPacked(cells[cell + 1], target)) & 3;
      primes[entries] = cells[cell];
      parents[entries] = entry;
      below[entries] = tops[stack];
      tops[stack] = entries++;
    }
    peakFrontier = Math.max(peakFrontier, entries - popped);
  }
  return undefined;
}

function traceBack(last: number, steps: number): number[] {
  const path = new Array<number>(steps + 1);
  for (let entry = last, i = steps; i >= 0; entry = parents[entry]) path[i--] = primes[entry];
  return path;
}
