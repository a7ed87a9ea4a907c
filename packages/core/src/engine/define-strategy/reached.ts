import { CLEARLY } from "../../space/cost-sum.js";
import { CostColumn } from "../../store/cost-column.js";
import type { Scratch } from "../../store/scratch.js";
import { StateRegistry } from "../../store/state-registry.js";
import type { SearchContext } from "../context.js";
import type { Holdings } from "./holdings.js";
import { asNode, type SearchNode } from "./node.js";

/**
 * The least cost seen for each key, for a strategy of your own. It counts towards `maxStates` until
 * it is cleared.
 *
 * @category Writing a strategy
 */
export interface ReachedSet<S = unknown> {
  /** Records a node's cost, and tells whether its state was new, or this route to it cheaper. */
  improve(node: SearchNode<S>): boolean;
  /** Whether the node's state has been recorded, at any cost. */
  has(node: SearchNode<S>): boolean;
  /** Whether a cheaper route to the node's state has been recorded. */
  isStale(node: SearchNode<S>): boolean;
  /** Forgets everything. */
  clear(): void;
}

export class Reached<S> implements ReachedSet<S> {
  private readonly context: SearchContext<S>;
  private readonly holdings: Holdings<S>;
  private scratch: Scratch;
  private registry: StateRegistry<S>;
  private costs: CostColumn;

  constructor(context: SearchContext<S>, holdings: Holdings<S>) {
    this.context = context;
    this.holdings = holdings;
    [this.scratch, this.registry, this.costs] = this.borrow();
  }

  improve(value: SearchNode<S>): boolean {
    const node = asNode(value, "passed improve");
    const { registry, costs } = this;
    const newId = registry.size;
    const id = registry.intern(node.state);
    if (id === newId) this.admit(id);
    else if (node.cost >= costs.costOf(id)) return false;
    else if (node.cost >= CLEARLY * costs.costOf(id) && !node.sum().isBelow(costs.get(id)))
      return false;
    costs.setParts(id, node.cost, node.roundings ?? 0);
    return true;
  }

  private admit(id: number): void {
    this.holdings.hold(++this.holdings.reached);
    this.costs.reserve(id);
  }

  has(value: SearchNode<S>): boolean {
    return this.registry.find(asNode(value, "passed has").state) >= 0;
  }

  isStale(value: SearchNode<S>): boolean {
    const node = asNode(value, "passed isStale");
    const { costs } = this;
    const id = this.registry.find(node.state);
    if (id < 0 || costs.costOf(id) >= node.cost) return false;
    return costs.costOf(id) < CLEARLY * node.cost || costs.get(id).isBelow(node.sum());
  }

  clear(): void {
    this.holdings.reached -= this.registry.size;
    this.context.scratch.releasePart(this.scratch);
    [this.scratch, this.registry, this.costs] = this.borrow();
  }

  private borrow(): [Scratch, StateRegistry<S>, CostColumn] {
    const { space } = this.context;
    const scratch = this.context.scratch.part();
    return [scratch, new StateRegistry(space, scratch), new CostColumn(scratch)];
  }
}
