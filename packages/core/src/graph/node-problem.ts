import type { SearchLimits } from "../contract/options.js";

/**
 * What a {@link NodeTable} searches: the plugin's own loops, which write to that table.
 *
 * @category Writing a plugin
 */
export interface NodeProblem {
  /** Calls `improve` for each start, with the cost at which it begins, and then `queue`. */
  start(): void;
  /**
   * Calls `improve` for each move from a node, and `queue` wherever that gives true. `parent` is the
   * node before it on its route, or -1 for a start.
   */
  expand(node: number, parent: number): void;
  /** Whether the search ends at a node. Without it, the search goes on until the queue is empty. */
  goal?(node: number): boolean;
}

/**
 * The options of {@link NodeTable.search}.
 *
 * @category Writing a plugin
 */
export interface NodeSearchOptions extends SearchLimits {
  /** As in {@link aStar}: faster, and at most this many times the least cost. */
  heuristicWeight?: number;
  /**
   * Holds only the cost so far to `maxCost`, and not the estimate with it. A search that fails has
   * then expanded all that lies within the limit.
   */
  exhaustive?: boolean;
  /** Goes on from the routes that the table holds, to repair them. By default it is wiped first. */
  resume?: boolean;
}
