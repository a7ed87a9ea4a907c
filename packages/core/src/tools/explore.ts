import { limitRules } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import type { SearchStats, StopReason } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { callable } from "../engine/callable.js";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import type { Starts } from "../space/starts.js";
import type { ExplorableSpace } from "../space/state-space.js";
import { MoveLog } from "../store/move-log.js";
import { NONE, traceBack } from "../store/parents.js";
import type { StateRegistry } from "../store/state-registry.js";
import { BreadthFirst } from "../strategies/bfs.js";
import { coverage } from "./shared/coverage.js";
import { LoggedAStar } from "./shared/logged-a-star.js";

/**
 * The states that {@link explore} has settled, which are those whose distance it has proven. It
 * holds them all in memory for as long as you keep it.
 *
 * @category Tools
 */
export interface Exploration<S> {
  /** `"complete"` if every reachable state is settled. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** How many states are settled. */
  size: number;
  /**
   * How many of them lie 0, 1, 2, … moves from the start, by the fewest moves through settled
   * states, whatever those cost.
   */
  layerSizes: number[];
  /** The settled states, lazily, in the order of `layerSizes`. */
  states(): IterableIterator<S>;
  /** The least cost of reaching a state, or `undefined` if it is not settled. */
  distanceTo(state: S): number | undefined;
  /** A path of that cost, or `undefined` if the state is not settled. */
  pathTo(state: S): S[] | undefined;
  /** The work done. */
  stats: SearchStats;
}

/**
 * Visits every state that can be reached, cheapest first, and ignores `goal` and `heuristic`. Use
 * it to measure a space, or to answer many queries from one start. Time and memory are those of a
 * {@link bfs}, or with costs a {@link dijkstra}, that finds nothing.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { explore } from "@statespace/core";
 *
 * const clock = explore({ neighbors: (h) => [(h + 1) % 12, (h + 5) % 12], key: (h) => h }, 0);
 * console.log(clock.size, clock.distanceTo(11)); // 12 3
 * ```
 *
 * @function
 * @category Tools
 */
export const explore = /* @__PURE__ */ callable("explore", {
  rules: limitRules,
  goal: "ignored",
  task: exploration,
}) as <S>(
  space: ExplorableSpace<S>,
  start: S | Starts<S>,
  options?: SearchLimits,
) => Exploration<S>;

function exploration<S>(context: SearchContext<S>): Task<S, Exploration<S>> {
  const log = context.space.hasCosts
    ? new MoveLog(context.scratch, { withCosts: false })
    : undefined;
  const search = log ? new LoggedAStar(context, log) : new BreadthFirst(context);
  return {
    get stored(): number {
      return search.stored;
    },
    start: () => search.start(),
    advance: (budget) => search.advance(budget),
    frontier: () => search.frontier(),
    saveFrontier: () => search.saveFrontier(),
    conclude(ending, stats): Exploration<S> {
      context.scratch.giveAway();
      return search instanceof BreadthFirst
        ? byMoves(search, ending, stats)
        : byCost(context, search, log as MoveLog, ending, stats);
    },
  };
}

function byMoves<S>(search: BreadthFirst<S>, ending: Ending, stats: SearchStats): Exploration<S> {
  const { registry, parents } = search;
  const depths = new Int32Array(registry.size);
  for (let id = 0; id < depths.length; id++) {
    depths[id] = parents.values[id] === NONE ? 0 : depths[parents.values[id]] + 1;
  }
  return {
    ...coverage(ending, search.pruned),
    size: registry.size,
    layerSizes: countLayers(depths),
    *states(): IterableIterator<S> {
      for (let id = 0; id < registry.size; id++) yield registry.get(id);
    },
    distanceTo(state): number | undefined {
      const id = lookUp(registry, state);
      return id < 0 ? undefined : depths[id];
    },
    pathTo(state): S[] | undefined {
      const id = lookUp(registry, state);
      return id < 0 ? undefined : traceBack(registry, parents.values, id).reverse();
    },
    stats,
  };
}

function byCost<S>(
  context: SearchContext<S>,
  search: LoggedAStar<S>,
  log: MoveLog,
  ending: Ending,
  stats: SearchStats,
): Exploration<S> {
  const { registry, tree } = search;
  const isSettled = (id: number): boolean =>
    id >= 0 &&
    !tree.open.has(id) &&
    !context.isTooDear(tree.costOf(id), tree.costs.roundingsOf(id));

  // A walk over the logged moves, since the cheapest route to a state need not be its shortest.
  const queue = new Int32Array(registry.size);
  const depths = new Int32Array(registry.size).fill(NONE);
  let size = 0;
  const reach = (id: number, depth: number): void => {
    if (depths[id] !== NONE || !isSettled(id)) return;
    depths[id] = depth;
    queue[size++] = id;
  };
  for (let id = 0; id < registry.size && tree.parents.values[id] === NONE; id++) reach(id, 0);
  for (let i = 0; i < size; i++) log.forEach(queue[i], (next) => reach(next, depths[queue[i]] + 1));

  return {
    ...coverage(ending, search.hasPruned()),
    size,
    layerSizes: countLayers(depths),
    *states(): IterableIterator<S> {
      for (let i = 0; i < size; i++) yield registry.get(queue[i]);
    },
    distanceTo(state): number | undefined {
      const id = lookUp(registry, state);
      return isSettled(id) ? tree.costOf(id) : undefined;
    },
    pathTo(state): S[] | undefined {
      const id = lookUp(registry, state);
      return isSettled(id) ? tree.traceBack(id).reverse() : undefined;
    },
    stats,
  };
}

/** A state that you ask about may lie outside `keyRange`. It is then simply not settled. */
function lookUp<S>(registry: StateRegistry<S>, state: S): number {
  try {
    return registry.find(state);
  } catch (error) {
    if (error instanceof SearchError && error.code === "key-out-of-range") return NONE;
    throw error;
  }
}

function countLayers(depths: Int32Array): number[] {
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), NONE);
  const sizes = new Array<number>(deepest + 1).fill(0);
  for (const depth of depths) if (depth !== NONE) sizes[depth]++;
  return sizes;
}
