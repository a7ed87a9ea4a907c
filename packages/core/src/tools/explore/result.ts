import type { SearchStats, StopReason } from "../../contract/result.js";
import { NONE, traceBack } from "../../store/parents.js";
import type { StateRegistry } from "../../store/state-registry.js";
import type { Coverage } from "../shared/coverage.js";
import { lookUp } from "../shared/look-up.js";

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
  /** Each settled state with its distance, cheapest first. */
  entries(): IterableIterator<[state: S, distance: number]>;
  /** The least cost of reaching a state, or `undefined` if it is not settled. */
  distanceTo(state: S): number | undefined;
  /** A path of that cost, or `undefined` if the state is not settled. */
  pathTo(state: S): S[] | undefined;
  /** The state before this one on that path, or `undefined` for a start or a state not settled. */
  parentOf(state: S): S | undefined;
  /** The work done. */
  stats: SearchStats;
}

/** What an exploration keeps, in memory of its own. */
export interface Settled<S> {
  registry: StateRegistry<S>;
  parents: Int32Array;
  size: number;
  layerSizes: number[];
  /** Without this, the first ids are settled, ids are in the order of layers, and a layer is a distance. */
  byCost?: {
    /** The settled ids, in the order of layers. */
    order: Int32Array;
    /** By id, with Infinity for one that is not settled. */
    distances: Float64Array;
  };
}

export function exploration<S>(
  settled: Settled<S>,
  ended: Coverage,
  stats: SearchStats,
): Exploration<S> {
  const { registry, parents, size, layerSizes, byCost } = settled;
  let depths: Int32Array | undefined;
  const distanceOf = (id: number): number =>
    (byCost?.distances ?? (depths ??= depthsOf(parents, size)))[id];
  const idOf = (state: S): number => {
    const id = lookUp(registry, state);
    return id === NONE || (byCost ? byCost.distances[id] === Infinity : id >= size) ? NONE : id;
  };
  const result: Exploration<S> = {
    status: ended.status,
    size,
    layerSizes,
    states: () => statesOf(settled),
    entries: () => entriesOf(settled, distanceOf),
    distanceTo(state): number | undefined {
      const id = idOf(state);
      return id === NONE ? undefined : distanceOf(id);
    },
    pathTo(state): S[] | undefined {
      const id = idOf(state);
      return id === NONE ? undefined : traceBack(registry, parents, id).reverse();
    },
    parentOf(state): S | undefined {
      const id = idOf(state);
      return id === NONE || parents[id] === NONE ? undefined : registry.get(parents[id]);
    },
    stats,
  };
  if (ended.status === "stopped") result.reason = ended.reason;
  return result;
}

function* statesOf<S>({ registry, size, byCost }: Settled<S>): IterableIterator<S> {
  for (let i = 0; i < size; i++) yield registry.get(byCost === undefined ? i : byCost.order[i]);
}

function* entriesOf<S>(
  { registry, size, byCost }: Settled<S>,
  distanceOf: (id: number) => number,
): IterableIterator<[S, number]> {
  const ids = byCost?.order.slice(0, size).sort((a, b) => distanceOf(a) - distanceOf(b));
  for (let i = 0; i < size; i++) {
    const id = ids === undefined ? i : ids[i];
    yield [registry.get(id), distanceOf(id)];
  }
}

function depthsOf(parents: Int32Array, size: number): Int32Array {
  const depths = new Int32Array(size);
  for (let id = 0; id < size; id++) if (parents[id] !== NONE) depths[id] = depths[parents[id]] + 1;
  return depths;
}
