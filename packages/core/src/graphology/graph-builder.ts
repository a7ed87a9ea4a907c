import type { AbstractGraph } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { Capture } from "../tools/shared/capture.js";
import { coverage } from "../tools/shared/coverage.js";
import type { GraphMaker } from "./graph-makers.js";

/** Copies each expansion of a search into a graph at once, so that the limits bound both. */
export class GraphBuilder<S> implements Task<S, AbstractGraph> {
  private readonly context: SearchContext<S>;
  private readonly graph: AbstractGraph;
  private readonly maker: GraphMaker<S>;
  private readonly capture: Capture<S>;
  /** Whether the caller has set `maxStates`. */
  private readonly isCapped: boolean;
  /** By id, the key of its node. */
  private readonly names: (string | undefined)[] = [];
  /** Moves to states beyond `maxCost`, which a cheaper route may yet bring within it. */
  private readonly deferred: [source: string, targetId: number, move: number][] = [];

  constructor(
    context: SearchContext<S>,
    graph: AbstractGraph,
    maker: GraphMaker<S>,
    maxStates: number | undefined,
  ) {
    this.isCapped = maxStates !== undefined;
    this.maker = maker;
    this.context = context;
    this.graph = graph;
    this.capture = new Capture(context, { withNames: true, allowsNegativeCosts: true });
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
    // Other libraries read the graph without its status, so only the caller's limit may cut it short.
    if (ending === "memory" || (ending === "maxStates" && !this.isCapped)) {
      const cause = ending === "memory" ? "ran out of memory" : "reached its default maxStates";
      throw new SearchError(
        "invalid-argument",
        `toGraphology ${cause} at ${this.stored} states, before the graph was whole. Set ` +
          `maxStates to as many as you want and memory can hold.`,
      );
    }
    for (const [source, targetId, move] of this.deferred) {
      const target = this.names[targetId];
      if (target !== undefined) this.link(source, target, move);
    }
    return this.graph.replaceAttributes(coverage(ending, this.capture.search.hasPruned()));
  }

  private copyMoves(id: number): void {
    const { context } = this;
    const { costs } = this.capture.search.tree;
    const source = this.nodeOf(id);
    this.capture.graph.forEach(id, (targetId, _cost, move) => {
      context.guard.tick();
      if (context.isTooDear(costs.get(targetId))) {
        this.deferred.push([source, targetId, move]);
      } else this.link(source, this.nodeOf(targetId), move);
    });
  }

  private nodeOf(id: number): string {
    return (this.names[id] ??= this.addNode(this.capture.registry.get(id)));
  }

  private addNode(state: S): string {
    const node = this.maker.addNode(this.graph, state);
    const { space } = this.context.space;
    if (typeof space.goal === "function" && space.goal(state))
      this.graph.setNodeAttribute(node, "goal", true);
    return node;
  }

  /** Of the moves between two nodes, the edge stands for the first of the cheapest. */
  private link(source: string, target: string, move: number): void {
    const { graph, capture } = this;
    const weight = capture.graph.costOf(move);
    const edge = graph.edge(source, target);
    if (edge !== undefined && graph.getEdgeAttribute(edge, "weight") <= weight) return;
    // An undirected edge has a source too, and its name is that of the move from there.
    const isBackwards = edge !== undefined && graph.source(edge) !== source;
    const name = isBackwards ? undefined : capture.names.at(move);
    const attributes =
      name === undefined ? { weight } : { weight, move: this.maker.nameMove(name) };
    if (edge === undefined) graph.addEdgeWithKey(String(graph.size), source, target, attributes);
    else graph.replaceEdgeAttributes(edge, attributes);
  }
}
