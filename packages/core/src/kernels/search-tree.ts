import type { Closest } from "../contract/result.js";
import { isCheaper } from "../space/costs.js";
import { FloatColumn, IntColumn } from "../store/columns.js";
import { OpenList } from "../store/open-list.js";
import { NONE, traceBack } from "../store/parents.js";
import type { StateRegistry } from "../store/state-registry.js";
import type { SearchContext } from "./context.js";

const HEADROOM = 256;

/** The best known route to each state from one end of a search, and the states still to expand. */
export class SearchTree<S> {
  readonly parents = new IntColumn();
  /** Infinity for a state that this tree has not reached. */
  readonly costs = new FloatColumn();
  readonly open = new OpenList();
  private readonly context: SearchContext<S>;
  private readonly registry: StateRegistry<S>;
  /** The heuristic towards the other end. Spaces without one save the column. */
  private readonly estimates: FloatColumn | undefined;
  private idRoom = 0;
  private openRoom = 0;

  constructor(context: SearchContext<S>, registry: StateRegistry<S>, hasEstimates: boolean) {
    this.context = context;
    this.registry = registry;
    this.estimates = hasEstimates ? new FloatColumn() : undefined;
  }

  /** Makes room to introduce and queue so many more states. */
  reserve(count: number): void {
    if (this.registry.size + count > this.idRoom || this.open.size + count > this.openRoom) {
      this.enlarge(count + HEADROOM);
    }
  }

  private enlarge(count: number): void {
    this.idRoom = this.registry.size + count;
    this.openRoom = this.open.size + count;
    this.costs.reserve(this.idRoom);
    this.parents.reserve(this.idRoom);
    this.estimates?.reserve(this.idRoom);
    this.open.reserve(this.idRoom, count);
  }

  /** Makes the registry's newest id known, as not yet reached. */
  introduce(id: number, estimate: number): void {
    this.costs.values[id] = Infinity;
    if (this.estimates !== undefined) this.estimates.values[id] = estimate;
    this.open.introduce(id);
  }

  costOf(id: number): number {
    return this.costs.values[id];
  }

  estimateOf(id: number): number {
    return this.estimates === undefined ? 0 : this.estimates.values[id];
  }

  setRoute(id: number, parent: number, cost: number): void {
    this.parents.values[id] = parent;
    this.costs.values[id] = cost;
  }

  /** The states from `id` back to a root. */
  traceBack(id: number): S[] {
    return traceBack(this.registry, this.parents, id);
  }

  frontier(): S[] {
    return Array.from({ length: this.open.size }, (_, i) => this.registry.get(this.open.at(i)));
  }

  /** Found by a scan at the end, which spares the search from tracking it. */
  closest(): Closest<S> | undefined {
    const { space, maxCost } = this.context;
    if (!space.hasHeuristic) return undefined;
    let best = NONE;
    for (let id = 0; id < this.registry.size; id++) {
      const cost = this.costOf(id);
      if (cost === Infinity || isCheaper(maxCost, cost)) continue;
      if (
        best === NONE ||
        isCloser(this.estimateOf(id), cost, this.estimateOf(best), this.costOf(best))
      ) {
        best = id;
      }
    }
    if (best === NONE) return undefined;
    const path = this.traceBack(best).reverse();
    return { path, cost: space.pathCost(path), heuristic: this.estimateOf(best) };
  }

  release(): void {
    this.estimates?.release();
    this.open.release();
    this.costs.release();
    this.parents.release();
  }
}

/** The order of `closest`: the least estimate, then the least cost. */
export function isCloser(
  estimate: number,
  cost: number,
  otherEstimate: number,
  otherCost: number,
): boolean {
  if (isCheaper(otherEstimate, estimate)) return false;
  return isCheaper(estimate, otherEstimate) || isCheaper(cost, otherCost);
}
