import type { SearchStats, StopReason } from "../../contract/result.js";

/**
 * Every least-cost path, as {@link shortestPaths} gives them. Unless the status is `"found"`, the
 * cost is `Infinity`, the count is 0 and there are no paths.
 *
 * @category Tools
 */
export interface ShortestPaths<S> {
  /** As in {@link SearchResult}. `"found"` means that the count is exact. */
  status: "found" | "unreachable" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** The cost that the paths share. */
  cost: number;
  /** How many there are. */
  count: bigint;
  /** Lists them one at a time, in the same order on every call. */
  paths(): IterableIterator<S[]>;
  /** Each state that lies on one of them, once, without listing the paths. */
  states(): IterableIterator<S>;
  /** The work done. */
  stats: SearchStats;
}
