import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import { Driver } from "../run/driver.js";
import { ResolvedSpace } from "../space/resolved-space.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { OptimalMoves } from "./paths/optimal-moves.js";
import { listPaths, PathCounter } from "./paths/path-counter.js";
import { prepare } from "./prepare.js";

const DEFAULT_CYCLE_STEPS = 10_000_000;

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
  /** The work done. */
  stats: SearchStats;
}

/**
 * Counts every loop-free path of the least cost without listing them, and lists them on demand. A
 * path ends at the first goal that it meets. The heuristic, if any, must never overestimate.
 *
 * It costs an {@link aStar} that settles every tie. Only paths through zero-cost cycles are counted
 * one by one; those steps count as expansions, and stop at 10 million unless `maxExpansions` is set.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { shortestPaths } from "@statespace/core";
 *
 * const corner = shortestPaths<[number, number]>(
 *   {
 *     neighbors: ([x, y]) => [[x + 1, y], [x, y + 1]],
 *     goal: ([x, y]) => x === 40 && y === 40,
 *     key: String,
 *   },
 *   [0, 0],
 * );
 * console.log(corner.count); // 107507208733336176461620n
 * ```
 *
 * @category Tools
 */
export function shortestPaths<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): ShortestPaths<S> {
  const context = prepare(new ResolvedSpace(space), start, options);
  const moves = new OptimalMoves(context);
  const driver = new Driver(moves, context, options);
  const none = (reason?: StopReason): ShortestPaths<S> => ({
    ...(reason === undefined ? { status: "unreachable" } : { status: "stopped", reason }),
    cost: Infinity,
    count: 0n,
    paths: () => [].values(),
    stats: driver.stats,
  });

  const searched = driver.runToEnd();
  if (searched !== "finished") return none(searched);
  if (moves.cost === Infinity) return none(moves.search.hasPruned() ? "maxCost" : undefined);

  const graph = moves.graph();
  const counter = new PathCounter(context, graph);
  driver.continueWith(counter);
  driver.defaultMaxExpansions(context.expanded + DEFAULT_CYCLE_STEPS);
  const counted = driver.runToEnd();
  if (counted !== "finished") return none(counted);

  const { registry } = moves.search;
  return {
    status: "found",
    cost: moves.cost,
    count: counter.count,
    *paths(): IterableIterator<S[]> {
      for (const ids of listPaths(graph)) yield ids.map((id) => registry.get(id));
    },
    stats: driver.stats,
  };
}
