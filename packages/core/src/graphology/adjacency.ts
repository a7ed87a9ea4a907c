import type { AbstractGraph, Attributes } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

/** An edge, as seen from one of its ends. */
export interface Link {
  readonly other: Vertex;
  readonly edge: string;
  /** The graph's own object, so that a write to it shows at once: it emits no event. */
  readonly attributes: Attributes;
}

export interface Vertex {
  readonly node: string;
  readonly id: number;
  /** Listed when first needed, and dropped when an edge at this node changes. */
  outgoing: Link[] | undefined;
  incoming: Link[] | undefined;
}

const caches = /* @__PURE__ */ new WeakMap<AbstractGraph, Adjacency>();

/**
 * A graph's structure in arrays, shared by all spaces on that graph. It fills as searches touch
 * nodes, and each of the graph's events drops only what it outdates.
 */
export class Adjacency {
  private readonly graph: AbstractGraph;
  private readonly vertices = new Map<string, Vertex>();
  private nextId = 0;
  private readonly listeners: [string, (payload: never) => void][];

  static of(graph: AbstractGraph): Adjacency {
    const adjacency = caches.get(graph) ?? new Adjacency(graph);
    caches.set(graph, adjacency);
    return adjacency;
  }

  private constructor(graph: AbstractGraph) {
    this.graph = graph;
    const forgetEnds = ({ source, target }: { source: string; target: string }): void => {
      this.forget(source);
      this.forget(target);
    };
    const forgetEdge = ({ key, type }: { key: string; type: string }): void => {
      if (type === "replace" || type === "update") graph.extremities(key).forEach(this.forget);
    };
    this.listeners = [
      ["edgeAdded", forgetEnds],
      ["edgeDropped", forgetEnds],
      ["edgeAttributesUpdated", forgetEdge],
      ["nodeDropped", ({ key }: { key: string }): void => void this.vertices.delete(key)],
      ["eachEdgeAttributesUpdated", this.forgetAll],
      ["edgesCleared", this.forgetAll],
      ["cleared", (): void => this.vertices.clear()],
    ];
  }

  /** Makes sure that the cache hears of every change. Each search begins with this. */
  listen(): void {
    const emitter = this.graph as unknown as NodeJS.EventEmitter;
    for (const [event, listener] of this.listeners as [string, () => void][]) {
      if (emitter.listeners(event).includes(listener)) continue;
      // Either this is the first search, or removeAllListeners has made the cache miss events.
      this.vertices.clear();
      // First in line, so that a user's listener that searches sees the change.
      emitter.prependListener(event, listener);
    }
  }

  /** One more than the largest id that the present nodes can get. */
  get idRange(): number {
    return this.nextId + this.graph.order - this.vertices.size;
  }

  vertex(node: string): Vertex {
    return this.vertices.get(node) ?? this.addVertex(node);
  }

  outgoing(vertex: Vertex): Link[] {
    return (vertex.outgoing ??= this.links(vertex, this.graph.outboundEdges(vertex.node)));
  }

  incoming(vertex: Vertex): Link[] {
    return (vertex.incoming ??= this.links(vertex, this.graph.inboundEdges(vertex.node)));
  }

  private links({ node }: Vertex, edges: string[]): Link[] {
    return edges.map((edge) => ({
      other: this.vertex(this.graph.opposite(node, edge)),
      edge,
      attributes: this.graph.getEdgeAttributes(edge),
    }));
  }

  private addVertex(node: string): Vertex {
    if (typeof node !== "string" || !this.graph.hasNode(node)) {
      const fix = this.graph.hasNode(node)
        ? `graphology's node keys are strings, so pass ${show(String(node as unknown))}.`
        : "Add it, or pass the key of a node that exists.";
      throw new SearchError("invalid-argument", `The graph has no node ${show(node)}. ${fix}`);
    }
    const vertex = { node, id: this.nextId++, outgoing: undefined, incoming: undefined };
    this.vertices.set(node, vertex);
    return vertex;
  }

  private readonly forget = (node: string): void => {
    const vertex = this.vertices.get(node);
    if (vertex !== undefined) vertex.outgoing = vertex.incoming = undefined;
  };

  private readonly forgetAll = (): void => {
    for (const node of this.vertices.keys()) this.forget(node);
  };
}
