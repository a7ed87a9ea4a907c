import type { FrontierNode, SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Kernel } from "../../engine/kernel.js";
import type { Ending, Task } from "../../engine/task.js";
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

  protected abstract settle(): Settled<S>;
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

  frontier(): S[] {
    return this.search.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.search.saveFrontier();
  }

  conclude(ending: Ending, stats: SearchStats): Exploration<S> {
    const { context } = this;
    const ended = coverage(ending, this.hasPruned());
    const settled = this.settle();
    if (ending === "finished") context.vouchForAll();
    else context.auditSample();
    settled.registry.keep();
    return exploration(settled, ended, stats);
  }
}

export class ExploreByMoves<S> extends Explore<S> {
  protected readonly search = new BreadthFirst(this.context);

  protected hasPruned(): boolean {
    return this.search.pruned;
  }

  protected settle(): Settled<S> {
    const { registry, parents } = this.search;
    this.context.scratch.keep(parents, registry.size);
    // Ids rise with depth, so a layer ends at the first id whose parent lies in it.
    const layerSizes: number[] = [];
    for (let first = 0, id = 0; first < registry.size; first = id) {
      while (id < registry.size && parents.values[id] < first) id++;
      layerSizes.push(id - first);
    }
    return { registry, parents: parents.values, size: registry.size, layerSizes };
  }
}

export class ExploreByCost<S> extends Explore<S> {
  private readonly capture = new Capture(this.context, { withCosts: false });
  protected readonly search = this.capture.search;

  override advance(budget: number): boolean {
    return this.capture.advance(budget);
  }

  protected hasPruned(): boolean {
    return this.search.hasPruned();
  }

  /** Layers come from a walk over the captured moves, since a cheapest route need not be a shortest. */
  protected settle(): Settled<S> {
    const { scratch } = this.context;
    const { registry, tree } = this.search;
    const [order, distances] = [scratch.ints(), scratch.floats()];
    order.reserve(registry.size);
    distances.reserve(registry.size);
    distances.values.fill(Infinity, 0, registry.size);
    let size = 0;
    const reach = (id: number): void => {
      if (distances.values[id] < Infinity || !tree.open.wasPopped(id)) return;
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
