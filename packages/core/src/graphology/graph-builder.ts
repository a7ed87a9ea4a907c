import type { AbstractGraph } from "graphology-types";
import { BestFirst, UNIFORM_COST } from "../kernels/best-first.js";
import type { SearchContext } from "../kernels/context.js";
import type { Task } from "../kernels/kernel.js";
import { isCheaper } from "../space/costs.js";
import { MoveLog } from "../store/move-log.js";

type Graph<S> = AbstractGraph<{ state: S }, { weight: number }>;

/** Copies each expansion of a search into a graph at once, so that the limits bound both. */
export class GraphBuilder<S> implements Task {
  readonly search: BestFirst<S>;
  private readonly context: SearchContext<S>;
  private readonly graph: Graph<S>;
  private readonly log = new MoveLog({ withCosts: true });
  /** By id, the key of its node. */
  private readonly names: (string | undefined)[] = [];
  /** Moves to states beyond `maxCost`, which a cheaper route may yet bring within it. */
  private readonly deferred: [source: string, targetId: number, weight: number][] = [];
  private moveCount = 0;

  constructor(context: SearchContext<S>, graph: Graph<S>) {
    this.context = context;
    this.graph = graph;
    this.search = new BestFirst(context, UNIFORM_COST, { log: this.log });
  }

  get stored(): number {
    return this.search.stored;
  }

  // In both methods `finally` copies what was stored before a limit interrupted the search.

  start(): void {
    try {
      this.search.start();
    } finally {
      for (let id = 0; id < this.stored; id++) this.nodeOf(id);
    }
  }

  advance(budget: number): boolean {
    const { open } = this.search.tree;
    for (let left = budget; open.size > 0; left--) {
      if (left === 0) return false;
      const id = open.top;
      try {
        this.search.advance(1);
      } finally {
        this.copyMoves(id);
      }
    }
    return true;
  }

  finish(): void {
    for (const [source, targetId, weight] of this.deferred) {
      const target = this.names[targetId];
      if (target !== undefined) this.link(source, target, weight);
    }
    this.search.release();
  }

  private copyMoves(id: number): void {
    const { guard, maxCost } = this.context;
    const source = this.nodeOf(id);
    this.log.forEach(id, (targetId, weight) => {
      if (++this.moveCount % 64 === 0) guard.checkHeap(this.stored);
      if (isCheaper(maxCost, this.search.tree.costOf(targetId))) {
        this.deferred.push([source, targetId, weight]);
      } else this.link(source, this.nodeOf(targetId), weight);
    });
  }

  private nodeOf(id: number): string {
    return (this.names[id] ??= this.addNode(this.search.registry.get(id)));
  }

  private addNode(state: S): string {
    const { space } = this.context;
    let name = space.keyRange > 0 && typeof state === "string" ? state : String(space.key(state));
    while (name in Object.prototype || this.graph.hasNode(name)) name = `_${name}`;
    return this.graph.addNode(name, { state });
  }

  private link(source: string, target: string, weight: number): void {
    const { graph } = this;
    const edge = graph.edge(source, target);
    if (edge === undefined) graph.addEdgeWithKey(String(graph.size), source, target, { weight });
    else graph.updateEdgeAttribute(edge, "weight", (known = weight) => Math.min(known, weight));
  }
}
