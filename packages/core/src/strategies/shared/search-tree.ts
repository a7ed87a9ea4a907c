import type { Closest, FrontierNode } from "../../contract/result.js";
import { isCloser } from "../../engine/closest.js";
import type { SearchContext } from "../../engine/context.js";
import { isSameCost, roundingOf } from "../../space/costs.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { OpenList } from "../../store/open-list.js";
import { NONE, traceBack } from "../../store/parents.js";
import { RouteCosts } from "../../store/route-costs.js";
import type { Scratch } from "../../store/scratch.js";
import type { StateRegistry } from "../../store/state-registry.js";

const HEADROOM = 256;
/** Priorities further apart than this share are not even tested for a tie. */
const NEAR = 1e-9;

/** The best known route to each state from one end of a search, and the states still to expand. */
export class SearchTree<S> {
  readonly parents: IntColumn;
  /** Infinity for a state that this tree has not reached. */
  readonly costs: RouteCosts;
  readonly open: OpenList;
  private readonly context: SearchContext<S>;
  private readonly registry: StateRegistry<S>;
  /** The heuristic towards the other end. Spaces without one save the column. */
  private readonly estimates: FloatColumn | undefined;
  private idRoom = 0;
  private openRoom = 0;
  /** The last id popped, and its priority. */
  private currentId = NONE;
  private currentPriority = NaN;

  constructor(
    context: SearchContext<S>,
    scratch: Scratch,
    registry: StateRegistry<S>,
    hasEstimates: boolean,
  ) {
    this.context = context;
    this.registry = registry;
    this.parents = scratch.ints();
    this.costs = new RouteCosts(scratch, context.space.hasCosts);
    this.open = new OpenList(scratch);
    this.estimates = hasEstimates ? scratch.floats() : undefined;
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
    this.costs.set(id, Infinity, 0);
    if (this.estimates !== undefined) this.estimates.values[id] = estimate;
    this.open.introduce(id);
  }

  costOf(id: number): number {
    return this.costs.costOf(id);
  }

  estimateOf(id: number): number {
    return this.estimates === undefined ? 0 : this.estimates.values[id];
  }

  setRoute(id: number, parent: number, cost: number, roundings: number): void {
    this.parents.values[id] = parent;
    this.costs.set(id, cost, roundings);
  }

  /** Takes the first id off the open list. */
  pop(): number {
    this.currentPriority = this.open.topPriority;
    return (this.currentId = this.open.pop());
  }

  /**
   * A successor's priority, or that of the state being expanded if only rounding parts the two. Sums
   * such as √2 + 1 + √2 and 1 + √2 + √2 then tie in the heap, and the tie-break decides between them.
   */
  level(id: number, priority: number): number {
    const current = this.currentPriority;
    const isNear = priority !== current && Math.abs(priority - current) < NEAR * current;
    return isNear && this.isTied(id, priority) ? current : priority;
  }

  private isTied(id: number, priority: number): boolean {
    const roundings = this.roundingsWithEstimate(id) + this.roundingsWithEstimate(this.currentId);
    return isSameCost(priority, this.currentPriority, roundings);
  }

  /** The roundings in g + h. */
  roundingsWithEstimate(id: number): number {
    return this.costs.roundingsOf(id) + roundingOf(this.costOf(id), this.estimateOf(id));
  }

  /** The states from `id` back to a root. */
  traceBack(id: number): S[] {
    return traceBack(this.registry, this.parents.values, id);
  }

  frontier(): S[] {
    return Array.from({ length: this.open.size }, (_, i) => this.registry.get(this.open.at(i)));
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { registry, open } = this;
    const order = open.order();
    const nodes = Array.from({ length: open.size }, (_, i) => {
      const id = open.at(i);
      const node: FrontierNode<S> = { state: registry.get(id), cost: this.costOf(id) };
      if (this.estimates !== undefined) node.heuristic = this.estimateOf(id);
      if (this.parents.values[id] !== NONE) node.parent = registry.get(this.parents.values[id]);
      return node;
    });
    return () => [...nodes.keys()].sort(order).map((i) => nodes[i]);
  }

  /** Found by a scan at the end, which spares the search from tracking it. */
  closest(): Closest<S> | undefined {
    const { context, costs } = this;
    if (this.estimates === undefined) return undefined;
    let best = NONE;
    for (let id = 0; id < this.registry.size; id++) {
      const cost = costs.costOf(id);
      if (cost === Infinity || context.isTooDear(cost, costs.roundingsOf(id))) continue;
      const isBest =
        best === NONE ||
        isCloser(this.estimateOf(id), cost, this.estimateOf(best), costs.costOf(best));
      if (isBest) best = id;
    }
    if (best === NONE) return undefined;
    const path = this.traceBack(best).reverse();
    return { path, cost: context.space.pathCost(path), heuristic: this.estimateOf(best) };
  }
}
