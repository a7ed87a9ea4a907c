import type { Closest, FrontierNode } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Kernel, type Outcome } from "../../engine/kernel.js";
import { NO_COST } from "../../space/cost-sum.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { StateRegistry } from "../../store/state-registry.js";
import { SearchTree } from "./search-tree.js";

export interface Estimator<S> {
  heuristic(state: S): number;
}

export interface BestFirstSetup<S> {
  ties?: "oldest";
  /** The default is the space's heuristic, if it has one. With null, the search is blind. */
  estimator?: Estimator<S> | null;
  /** A tool may give it a part of the run's memory. */
  scratch?: Scratch;
}

/**
 * The bookkeeping of a one-way search with an open list. When it has finished, either that list is
 * empty or a goal is at its top.
 */
export abstract class BestFirst<S> extends Kernel<S> {
  readonly registry: StateRegistry<S>;
  readonly tree: SearchTree<S>;
  private readonly estimator: Estimator<S> | null;
  protected readonly prefersOldest: boolean;
  private offers = 0;

  constructor(context: SearchContext<S>, setup: BestFirstSetup<S> = {}) {
    super(context);
    const { space } = context;
    const { scratch = context.scratch, estimator = space.hasHeuristic ? space : null } = setup;
    this.estimator = estimator;
    this.prefersOldest = setup.ties === "oldest";
    this.registry = new StateRegistry(space, scratch);
    this.tree = new SearchTree(context, scratch, this.registry, estimator !== null);
  }

  /** Queues a state, by the route that the tree has just taken for it, if `maxCost` allows. */
  protected abstract enqueue(id: number): void;

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    for (const start of this.context.starts) this.addStart(start);
  }

  /** A start may lie at the end of a route that has been paid for. */
  addStart(start: S, paid = NO_COST): void {
    const { registry, tree, context } = this;
    context.guard.tick();
    tree.reserve(1);
    const id = registry.size;
    if (registry.intern(start) !== id) return;
    this.introduce(id, start);
    tree.costs.set(id, paid);
    tree.parents.values[id] = NONE;
    this.enqueue(id);
    context.noteFrontier(tree.open.size);
  }

  protected introduce(id: number, state: S): void {
    this.tree.introduce(id, this.estimator === null ? 0 : this.estimator.heuristic(state));
  }

  /** Queues a state. Of equal priorities the greatest `tieBreak` goes first, or else the oldest. */
  protected offer(id: number, priority: number, tieBreak: number): void {
    this.tree.open.offer(id, priority, this.prefersOldest ? -this.offers++ : tieBreak);
  }

  /** Whether `maxCost` has kept a state from being expanded. */
  hasPruned(): boolean {
    const { tree, context } = this;
    if (context.maxCost === Infinity) return false;
    for (let id = 0; id < this.registry.size; id++) {
      if (tree.estimateOf(id) < Infinity && !tree.isAffordable(id)) return true;
    }
    return false;
  }

  outcome(): Outcome<S> {
    const { tree } = this;
    if (tree.open.size === 0) return this.hasPruned() ? "maxCost" : "unreachable";
    return this.routeTo(tree.open.top);
  }

  routeTo(id: number): Outcome<S> {
    return this.tree.pathTo(id, this.tree.costOf(id));
  }

  override closest(): Closest<S> | undefined {
    return this.tree.closest();
  }

  upcoming(count: number): S[] {
    return this.tree.upcoming(count);
  }

  frontier(): S[] {
    return this.tree.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.tree.saveFrontier();
  }
}
