import type { AbstractGraph } from "graphology-types";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { MoveLog } from "../store/move-log.js";
import { coverage } from "../tools/shared/coverage.js";
import { LoggedAStar } from "../tools/shared/logged-a-star.js";

type Graph<S> = AbstractGraph<{ state: S }, { weight: number }>;

/** Copies each expansion of a search into a graph at once, so that the limits bound both. */
export class GraphBuilder<S> implements Task<S, Graph<S>> {
  readonly search: LoggedAStar<S>;
  private readonly context: SearchContext<S>;
  private readonly graph: Graph<S>;
  private readonly log: MoveLog;
  /** By id, the key of its node. */
  private readonly names: (string | undefined)[] = [];
  /** Moves to states beyond `maxCost`, which a cheaper route may yet bring within it. */
  private readonly deferred: [source: string, targetId: number, weight: number][] = [];

  constructor(context: SearchContext<S>, graph: Graph<S>) {
    this.context = context;
    this.graph = graph;
    this.log = new MoveLog(context.scratch, { withCosts: true });
    this.search = new LoggedAStar(context, this.log);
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

  conclude(ending: Ending): Graph<S> {
    for (const [source, targetId, weight] of this.deferred) {
      const target = this.names[targetId];
      if (target !== undefined) this.link(source, target, weight);
    }
    return this.graph.replaceAttributes(coverage(ending, this.search.hasPruned()));
  }

  private copyMoves(id: number): void {
    const { context } = this;
    const { costs } = this.search.tree;
    const source = this.nodeOf(id);
    this.log.forEach(id, (targetId, weight) => {
      context.guard.tick();
      if (context.isTooDear(costs.costOf(targetId), costs.roundingsOf(targetId))) {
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
