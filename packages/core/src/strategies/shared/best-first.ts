import type { Closest, FrontierNode } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Kernel, type Outcome } from "../../engine/kernel.js";
import type { MoveList } from "../../space/move-list.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { StateRegistry } from "../../store/state-registry.js";
import { SearchTree } from "./search-tree.js";

export interface BestFirstSetup<S> {
  ties?: "oldest";
  /** The default is to use the space's heuristic, if it has one. */
  isBlind?: boolean;
  /** A tool may give it a part of the run's memory, or a registry that it watches. */
  scratch?: Scratch;
  registry?: StateRegistry<S>;
}

/**
 * The bookkeeping of a one-way search with an open list. When it has finished, either that list is
 * empty or a goal is at its top.
 */
export abstract class BestFirst<S> extends Kernel<S> {
  readonly registry: StateRegistry<S>;
  readonly tree: SearchTree<S>;
  protected readonly usesHeuristic: boolean;
  protected readonly prefersOldest: boolean;
  private offers = 0;

  constructor(context: SearchContext<S>, setup: BestFirstSetup<S> = {}) {
    super(context);
    const { scratch = context.scratch } = setup;
    this.usesHeuristic = context.space.hasHeuristic && setup.isBlind !== true;
    this.prefersOldest = setup.ties === "oldest";
    this.registry = setup.registry ?? new StateRegistry(context.space, scratch);
    this.tree = new SearchTree(context, scratch, this.registry, this.usesHeuristic);
  }

  /** Queues a state, by the route that the tree has just taken for it. */
  protected abstract enqueue(id: number): void;

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    for (const start of this.context.starts) this.addStart(start);
  }

  /** A start may lie at the end of a route that has been paid for. */
  addStart(start: S, cost = 0, roundings = 0): void {
    const { registry, tree, context } = this;
    context.guard.tick();
    tree.reserve(1);
    const id = registry.size;
    if (registry.intern(start) !== id) return;
    tree.introduce(id, this.estimate(start));
    tree.costs.set(id, cost, roundings);
    tree.parents.values[id] = NONE;
    if (!tree.isTooDear(id)) this.enqueue(id);
    context.noteFrontier(tree.open.size);
  }

  /** The moves of a state, with room made for them in the tree. A tool may watch or filter them. */
  protected expand(_id: number, state: S): MoveList<S> {
    const moves = this.context.expand(state, "forward");
    this.tree.reserve(moves.count);
    return moves;
  }

  protected estimate(state: S): number {
    return this.usesHeuristic ? this.context.space.heuristic(state) : 0;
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
      if (tree.estimateOf(id) < Infinity && tree.isTooDear(id)) return true;
    }
    return false;
  }

  outcome(): Outcome<S> {
    const { tree } = this;
    if (tree.open.size === 0) return this.hasPruned() ? "maxCost" : "unreachable";
    return this.routeTo(tree.open.top);
  }

  protected routeTo(id: number): Outcome<S> {
    const path = this.tree.traceBack(id).reverse();
    // The true cost can be below g, if a state on the path was improved after it was expanded.
    return { path, cost: this.context.confirmCost(path, this.tree.costOf(id)) };
  }

  override closest(): Closest<S> | undefined {
    return this.tree.closest();
  }

  frontier(): S[] {
    return this.tree.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.tree.saveFrontier();
  }
}
