import type { AbstractGraph, Attributes } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { IntColumn } from "../store/columns.js";

const UNLISTED = -1;
/** How many more ids than twice the graph's nodes it takes to make renumbering worthwhile. */
const SPARE_IDS = 1024;

const caches = /* @__PURE__ */ new WeakMap<AbstractGraph, Adjacency>();

/** Edges as seen from one of their ends, in flat arrays: a search is bound by cache misses. */
export class Links {
  /** By link, the index of the node at the other end. */
  readonly others = new IntColumn();
  readonly edges: string[] = [];
  /** The graph's own objects, so that a write to one shows at once: that emits no event. */
  readonly attributes: Attributes[] = [];
  /** For each node, the first and the end of its outgoing links, then of its incoming ones. */
  readonly bounds = new IntColumn();
  /** How many entries of `bounds` have been initialised. */
  boundCount = 0;
}

/**
 * A graph's structure, shared by all spaces on that graph. It fills as searches touch nodes, so a
 * short query after a change pays only for what it visits.
 */
export class Adjacency {
  /** By index, the node. */
  nodes: string[] = [];
  /** A node's key in a search is this plus its index, so that no key is ever given to two nodes. */
  firstKey = 0;
  private readonly graph: AbstractGraph;
  private readonly indices = new Map<string, number>();
  private cached: Links | undefined = undefined;
  private readonly listeners: [string, (change: { key: string; type: string }) => void][];

  static of(graph: AbstractGraph): Adjacency {
    const adjacency = caches.get(graph) ?? new Adjacency(graph);
    caches.set(graph, adjacency);
    return adjacency;
  }

  private constructor(graph: AbstractGraph) {
    this.graph = graph;
    const forgetLinks = (): void => (this.cached = undefined);
    this.listeners = [
      ["edgeAdded", forgetLinks],
      ["edgeDropped", forgetLinks],
      ["edgesCleared", forgetLinks],
      ["eachEdgeAttributesUpdated", forgetLinks],
      // Only these two swap the attribute object for another.
      [
        "edgeAttributesUpdated",
        ({ type }) => (type === "replace" || type === "update") && forgetLinks(),
      ],
      ["nodeDropped", ({ key }) => this.indices.delete(key)],
      ["cleared", () => this.forgetAll()],
    ];
  }

  /** Makes sure that the cache hears of every change. Each search begins with this. */
  refresh(): void {
    if (this.nodes.length > 2 * this.graph.order + SPARE_IDS) this.forgetAll();
    const emitter = this.graph as unknown as NodeJS.EventEmitter;
    for (const [event, listener] of this.listeners) {
      if (emitter.listeners(event).includes(listener)) continue;
      // Either this is the first search, or removeAllListeners has made the cache miss events.
      this.forgetAll();
      // First in line, so that a user's listener that searches sees the change.
      emitter.prependListener(event, listener);
    }
  }

  /** One more than the largest key that the present nodes can get. */
  get keyRange(): number {
    return this.firstKey + this.nodes.length + this.graph.order - this.indices.size;
  }

  get links(): Links {
    return (this.cached ??= new Links());
  }

  indexOf(node: string): number {
    return this.indices.get(node) ?? this.addNode(node);
  }

  /** Lists a node's links if need be, and gives the place of their first in `links.bounds`. */
  locate(node: string, isIncoming: boolean): number {
    const place = 4 * this.indexOf(node) + (isIncoming ? 2 : 0);
    const { links } = this;
    if (place >= links.boundCount || links.bounds.values[place] === UNLISTED) {
      this.list(node, isIncoming, place);
    }
    return place;
  }

  private list(node: string, isIncoming: boolean, place: number): void {
    const { graph, links } = this;
    while (links.boundCount <= place + 1) links.bounds.set(links.boundCount++, UNLISTED);
    const first = links.edges.length;
    for (const edge of isIncoming ? graph.inboundEdges(node) : graph.outboundEdges(node)) {
      links.others.set(links.edges.length, this.indexOf(graph.opposite(node, edge)));
      links.edges.push(edge);
      links.attributes.push(graph.getEdgeAttributes(edge));
    }
    links.bounds.set(place, first);
    links.bounds.set(place + 1, links.edges.length);
  }

  private addNode(node: string): number {
    if (typeof node !== "string" || !this.graph.hasNode(node)) {
      const fix = this.graph.hasNode(node)
        ? `graphology's node keys are strings, so pass ${show(String(node))}.`
        : "Add it, or pass the key of a node that exists.";
      throw new SearchError("invalid-argument", `The graph has no node ${show(node)}. ${fix}`);
    }
    this.indices.set(node, this.nodes.length);
    return this.nodes.push(node) - 1;
  }

  private forgetAll(): void {
    this.firstKey += this.nodes.length;
    this.nodes = [];
    this.indices.clear();
    this.cached = undefined;
  }
}
