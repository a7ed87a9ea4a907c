import type { Closest, FrontierNode, Path } from "../../contract/result.js";
import { isCloser } from "../../engine/closest.js";
import type { SearchContext } from "../../engine/context.js";
import type { CostSum } from "../../space/cost-sum.js";
import { costOverflow } from "../../space/misuse.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { CostColumn } from "../../store/cost-column.js";
import { OpenList } from "../../store/open-list.js";
import { NONE, replayTo, traceBack } from "../../store/parents.js";
import { PriorityNoise } from "../../store/priority-noise.js";
import type { Scratch } from "../../store/scratch.js";
import type { StateRegistry } from "../../store/state-registry.js";

const HEADROOM = 256;

/** The best known route to each state from one end of a search, and the states still to expand. */
export class SearchTree<S> {
  readonly parents: IntColumn;
  /** Infinity for a state that this tree has not reached. */
  readonly costs: CostColumn;
  readonly open: OpenList;
  readonly noise = new PriorityNoise();
  private readonly context: SearchContext<S>;
  private readonly registry: StateRegistry<S>;
  /** The heuristic towards the other end. Spaces without one save the column. */
  private readonly estimates: FloatColumn | undefined;
  private idRoom = 0;
  private openRoom = 0;

  constructor(
    context: SearchContext<S>,
    scratch: Scratch,
    registry: StateRegistry<S>,
    hasEstimates: boolean,
  ) {
    this.context = context;
    this.registry = registry;
    this.parents = scratch.ints();
    this.costs = new CostColumn(scratch);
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
    this.costs.sums.values[id] = Infinity;
    if (this.estimates !== undefined) this.estimates.values[id] = estimate;
    this.open.introduce(id);
  }

  costOf(id: number): number {
    return this.costs.sums.values[id];
  }

  estimateOf(id: number): number {
    return this.estimates === undefined ? 0 : this.estimates.values[id];
  }

  /** Takes a move from `parent` as the route to `id`, unless rounding explains why it seems cheaper. */
  improve(id: number, parent: number, moveCosts: Float64Array, move: number): boolean {
    if (!this.costs.improve(id, parent, moveCosts, move)) return this.refuse(id);
    this.parents.values[id] = parent;
    return true;
  }

  /** Only a sum that overflows is no better than no route at all. */
  private refuse(id: number): false {
    if (this.costOf(id) === Infinity) throw costOverflow(this.registry.get(id));
    return false;
  }

  /** Whether `maxCost` allows the route to a state. */
  isAffordable(id: number): boolean {
    return this.context.maxCost === Infinity || !this.isTooDear(id);
  }

  private isTooDear(id: number): boolean {
    return this.context.isTooDear(this.costs.get(id), this.estimateOf(id));
  }

  /** Takes the first id off the open list. */
  pop(): number {
    const { open, estimates } = this;
    if (estimates !== undefined) {
      this.noise.measure(this.costs, open.top, estimates.values[open.top], open.topPriority);
    }
    return open.pop();
  }

  /** g + h. */
  estimatedTotal(id: number): CostSum {
    return this.costs.get(id).plus(this.estimateOf(id));
  }

  /** The states from `id` back to a root. */
  traceBack(id: number): S[] {
    return traceBack(this.registry, this.parents.values, id);
  }

  pathTo(id: number, cost?: number): Path<S> {
    const setup = replayTo(this.registry, this.parents.values, id);
    return this.context.pathThrough(this.traceBack(id).reverse(), cost, setup);
  }

  upcoming(count: number): S[] {
    return this.open.sorted(count).map((id) => this.registry.get(id));
  }

  frontier(): S[] {
    return this.open.all().map((id) => this.registry.get(id));
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { registry, open } = this;
    const nodes = open.sorted().map((id) => {
      const node: FrontierNode<S> = { state: registry.get(id), cost: this.costOf(id) };
      if (this.estimates !== undefined) node.heuristic = this.estimateOf(id);
      if (this.parents.values[id] !== NONE) node.parent = registry.get(this.parents.values[id]);
      return node;
    });
    return () => [...nodes];
  }

  /** Found by a scan at the end, which spares the search from tracking it. */
  closest(): Closest<S> | undefined {
    const { context, costs } = this;
    if (this.estimates === undefined) return undefined;
    let best = NONE;
    for (let id = 0; id < this.registry.size; id++) {
      const cost = costs.costOf(id);
      if (cost === Infinity || context.isTooDear(costs.get(id))) continue;
      const isBest =
        best === NONE ||
        isCloser(this.estimateOf(id), cost, this.estimateOf(best), costs.costOf(best));
      if (isBest) best = id;
    }
    if (best === NONE) return undefined;
    const setup = replayTo(this.registry, this.parents.values, best);
    return context.closestThrough(this.traceBack(best).reverse(), this.estimateOf(best), setup);
  }
}
