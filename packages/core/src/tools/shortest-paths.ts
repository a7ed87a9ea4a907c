import { limitRules } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { Run } from "../engine/run.js";
import { requireStart, type Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { OptimalMoves, type OptimalGraph } from "./paths/optimal-moves.js";
import { listPaths, PathCounter } from "./paths/path-counter.js";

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
  requireStart("shortestPaths", arguments.length);
  return new Run<S, SearchLimits, ShortestPaths<S>>(
    { rules: limitRules, task: (context) => new SearchAndCount(context) },
    space,
    start,
    options,
  ).finish();
}

class SearchAndCount<S> implements Task<S, ShortestPaths<S>> {
  private readonly context: SearchContext<S>;
  private readonly moves: OptimalMoves<S>;
  private counting: { graph: OptimalGraph; counter: PathCounter<S> } | undefined = undefined;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.moves = new OptimalMoves(context);
  }

  get stored(): number {
    return this.moves.stored;
  }

  start(): void {
    this.moves.start();
  }

  advance(budget: number): boolean {
    const { context, moves } = this;
    const pauseAt = context.expanded + budget;
    if (this.counting === undefined) {
      if (!moves.advance(budget)) return false;
      if (moves.cost === Infinity) return true;
      const graph = moves.graph();
      this.counting = { graph, counter: new PathCounter(context, graph) };
      this.counting.counter.start();
      context.defaultMaxExpansions = context.expanded + DEFAULT_CYCLE_STEPS;
    }
    return this.counting.counter.advance(pauseAt - context.expanded);
  }

  conclude(ending: Ending, stats: SearchStats): ShortestPaths<S> {
    const { search, cost } = this.moves;
    const none = { cost: Infinity, count: 0n, paths: () => [].values(), stats };
    if (ending !== "finished") return { status: "stopped", reason: ending, ...none };
    if (this.counting === undefined) {
      return search.hasPruned()
        ? { status: "stopped", reason: "maxCost", ...none }
        : { status: "unreachable", ...none };
    }
    const { graph, counter } = this.counting;
    return {
      status: "found",
      cost,
      count: counter.count,
      *paths(): IterableIterator<S[]> {
        for (const ids of listPaths(graph)) yield ids.map((id) => search.registry.get(id));
      },
      stats,
    };
  }
}
