import type { FrontierNode, SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Kernel } from "../../engine/kernel.js";
import type { Ending, Task } from "../../engine/task.js";
import type { MoveList } from "../../space/move-list.js";
import type { Key } from "../../space/state-space.js";
import { NONE } from "../../store/parents.js";
import { BreadthFirst } from "../../strategies/bfs.js";
import { Capture } from "../shared/capture.js";
import { coverage } from "../shared/coverage.js";
import { exploration, type Exploration, type Settled } from "./result.js";

/** Runs a strategy's kernel, which sees no goal, and keeps what that has settled. */
abstract class Explore<S> implements Task<S, Exploration<S>> {
  protected readonly context: SearchContext<S>;
  protected abstract readonly search: Kernel<S>;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  protected abstract settle(ending: Ending): Settled<S>;
  protected abstract hasPruned(): boolean;

  get stored(): number {
    return this.search.stored;
  }

  start(): void {
    this.search.start();
  }

  advance(budget: number): boolean {
    return this.search.advance(budget);
  }

  upcoming(count: number): S[] {
    return this.search.upcoming(count);
  }

  frontier(): S[] {
    return this.search.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.search.saveFrontier();
  }

  conclude(ending: Ending, stats: SearchStats): Exploration<S> {
    const ended = coverage(ending, this.hasPruned());
    const settled = this.settle(ending);
    settled.registry.keep();
    return exploration(settled, ended, stats);
  }
}

export class ExploreByMoves<S> extends Explore<S> {
  protected readonly search = new BreadthFirst(this.context);

  protected hasPruned(): boolean {
    return this.search.pruned;
  }

  protected settle(ending: Ending): Settled<S> {
    const { registry, parents, next } = this.search;
    this.context.scratch.keep(parents, registry.size);
    // With costs, a layer is proven only once those before it are expanded. Both ways agree on that.
    const last = ending === "maxStates" ? registry.size - 1 : Math.min(next, registry.size - 1);
    // Ids rise with depth, so a layer ends at the first id whose parent lies in it.
    const layerSizes: number[] = [];
    let size = 0;
    for (let first = 0; first <= last; first = size) {
      while (size < registry.size && parents.values[size] < first) size++;
      layerSizes.push(size - first);
    }
    return { registry, parents: parents.values, size, layerSizes };
  }
}

export class ExploreByCost<S> extends Explore<S> {
  private readonly capture = new Capture(this.context, { withCosts: false, ties: "oldest" });
  protected readonly search = this.capture.search;
  /** The least cost of a state that `maxStates` had no room for. The stored ones within it can still be settled. */
  private horizon = Infinity;
  private pruned = false;

  override advance(budget: number): boolean {
    const { context, capture } = this;
    const { open } = this.search.tree;
    for (let left = budget; open.size > 0 && open.topPriority < this.horizon; left--) {
      if (left === 0) return false;
      capture.expandNext(this.dropOverflow);
    }
    if (this.horizon < Infinity) context.guard.admit(Infinity);
    return true;
  }

  private readonly dropOverflow = (moves: MoveList<S>): void => {
    const { context } = this;
    const { registry, tree } = this.search;
    const room = context.guard.maxStates - registry.size;
    if (moves.count <= room) return;
    const arrivals = new Set<Key>();
    moves.retain((state, cost) => {
      if (registry.find(state) >= 0) return true;
      const key = context.space.key(state);
      if (arrivals.size < room) arrivals.add(key);
      if (arrivals.has(key)) return true;
      const sum = tree.costs.get(this.capture.unfinished).plus(cost);
      if (context.isTooDear(sum)) this.pruned = true;
      else this.horizon = Math.min(this.horizon, sum.value);
      return false;
    });
  };

  protected hasPruned(): boolean {
    return this.pruned || this.search.hasPruned();
  }

  /** Layers come from a walk over the captured moves, since a cheapest route need not be a shortest. */
  protected settle(): Settled<S> {
    const { scratch } = this.context;
    const { registry, tree } = this.search;
    const [order, distances] = [scratch.ints(), scratch.floats()];
    order.reserve(registry.size);
    distances.reserve(registry.size);
    distances.values.fill(Infinity, 0, registry.size);
    const { open } = tree;
    const { unfinished } = this.capture;
    const nextCost =
      unfinished !== NONE ? tree.costOf(unfinished) : open.size > 0 ? open.topPriority : 0;
    const proven = Math.min(nextCost, this.horizon);
    let size = 0;
    const reach = (id: number): void => {
      const isSettled = open.wasPopped(id) || (open.has(id) && tree.costOf(id) <= proven);
      if (distances.values[id] < Infinity || !isSettled) return;
      distances.values[id] = tree.costOf(id);
      order.values[size++] = id;
    };
    for (let id = 0; id < registry.size && tree.parents.values[id] === NONE; id++) reach(id);
    const layerSizes: number[] = [];
    for (let next = 0; next < size;) {
      const end = size;
      layerSizes.push(end - next);
      while (next < end) this.capture.graph.forEach(order.values[next++], reach);
    }
    for (const column of [order, distances, tree.parents]) scratch.keep(column, registry.size);
    const byCost = { order: order.values, distances: distances.values };
    return { registry, parents: tree.parents.values, size, layerSizes, byCost };
  }
}
