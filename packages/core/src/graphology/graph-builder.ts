import type { AbstractGraph } from "graphology-types";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { Capture } from "../tools/shared/capture.js";
import { coverage } from "../tools/shared/coverage.js";
import type { NodeMaker } from "./node-makers.js";

/** Copies each expansion of a search into a graph at once, so that the limits bound both. */
export class GraphBuilder<S> implements Task<S, AbstractGraph> {
  private readonly context: SearchContext<S>;
  private readonly graph: AbstractGraph;
  private readonly addNode: NodeMaker<S>;
  private readonly capture: Capture<S>;
  /** By id, the key of its node. */
  private readonly names: (string | undefined)[] = [];
  /** Moves to states beyond `maxCost`, which a cheaper route may yet bring within it. */
  private readonly deferred: [source: string, targetId: number, weight: number][] = [];

  constructor(context: SearchContext<S>, graph: AbstractGraph, addNode: NodeMaker<S>) {
    this.addNode = addNode;
    this.context = context;
    this.graph = graph;
    this.capture = new Capture(context, { auditsAll: true });
  }

  get stored(): number {
    return this.capture.registry.size;
  }

  // In both methods `finally` copies what was stored before a limit interrupted the search.

  start(): void {
    try {
      this.capture.start();
    } finally {
      for (let id = 0; id < this.stored; id++) this.nodeOf(id);
    }
  }

  advance(budget: number): boolean {
    const { open } = this.capture.search.tree;
    for (let left = budget; open.size > 0; left--) {
      if (left === 0) return false;
      const id = open.top;
      try {
        this.capture.expandNext();
      } finally {
        this.copyMoves(id);
      }
    }
    return true;
  }

  conclude(ending: Ending): AbstractGraph {
    if (ending === "finished") this.context.vouchForAll();
    for (const [source, targetId, weight] of this.deferred) {
      const target = this.names[targetId];
      if (target !== undefined) this.link(source, target, weight);
    }
    return this.graph.replaceAttributes(coverage(ending, this.capture.search.hasPruned()));
  }

  private copyMoves(id: number): void {
    const { context } = this;
    const { costs } = this.capture.search.tree;
    const source = this.nodeOf(id);
    this.capture.graph.forEach(id, (targetId, weight) => {
      context.guard.tick();
      if (context.isTooDear(costs.get(targetId))) {
        this.deferred.push([source, targetId, weight]);
      } else this.link(source, this.nodeOf(targetId), weight);
    });
  }

  private nodeOf(id: number): string {
    return (this.names[id] ??= this.addNode(this.graph, this.capture.search.registry.get(id)));
  }

  private link(source: string, target: string, weight: number): void {
    const { graph } = this;
    const edge = graph.edge(source, target);
    if (edge === undefined) graph.addEdgeWithKey(String(graph.size), source, target, { weight });
    else
      graph.updateEdgeAttribute(edge, "weight", (known: number = weight) =>
        Math.min(known, weight),
      );
  }
}
