import type { AbstractGraph } from "graphology-types";
import { NodeKeys, requireNode, type Links } from "./node-keys.js";

/** Which edges of a node: those that lead out, those that lead in, or all of them. */
export type Direction = "outbound" | "inbound" | "any";

type Lists = Record<Direction, Record<string, Links | undefined>>;
type Listener = (change: never) => void;

/** How many more keys than twice the graph's nodes it takes to make a fresh start worthwhile. */
const SPARE_KEYS = 1024;

const caches = /* @__PURE__ */ new WeakMap<AbstractGraph, Adjacency>();

/**
 * A graph's structure, shared by all spaces on that graph. It fills as searches touch nodes, and an
 * edit drops only the nodes that it touches, so a short query pays only for what it visits.
 */
export class Adjacency {
  /** Grows whenever a node may have left the graph. */
  losses = 0;
  /** What numbers the nodes in its lists. */
  keys: NodeKeys;
  private readonly graph: AbstractGraph;
  private readonly emitter: NodeJS.EventEmitter;
  private lists = noLists();
  private readonly listeners: Record<string, Listener>;
  private isListening = false;

  static of(graph: AbstractGraph): Adjacency {
    const adjacency = caches.get(graph) ?? new Adjacency(graph);
    caches.set(graph, adjacency);
    // Once most keys are of lost nodes, they are left to the older spaces.
    if (adjacency.keys.count > 2 * graph.order + SPARE_KEYS) {
      adjacency.keys = new NodeKeys(graph);
      adjacency.forgetAll();
    }
    return adjacency;
  }

  private constructor(graph: AbstractGraph) {
    this.graph = graph;
    this.keys = new NodeKeys(graph);
    this.emitter = graph as unknown as NodeJS.EventEmitter;
    const forgetEnds = ({ source, target }: { source: string; target: string }): void => {
      this.forget(source);
      this.forget(target);
    };
    this.listeners = {
      edgeAdded: forgetEnds,
      edgeDropped: forgetEnds,
      nodeDropped: ({ key }: { key: string }) => {
        this.losses++;
        this.forget(key);
      },
      // Only these two swap the attributes for another object.
      edgeAttributesUpdated: ({ key, type }: { key: string; type: string }) => {
        if (type !== "replace" && type !== "update") return;
        for (const node of graph.extremities(key)) this.forget(node);
      },
      eachEdgeAttributesUpdated: () => this.forgetAll(),
      edgesCleared: () => this.forgetAll(),
      cleared: () => this.forgetAll(),
      // After removeAllListeners, changes go unheard.
      removeListener: (event: string) => {
        if (this.isListening && !this.hears(event)) this.stopListening();
      },
    };
    this.watchFailedUpdates();
  }

  /** If its updater throws, this method has swapped some attributes, but emits no event. */
  private watchFailedUpdates(): void {
    const { graph } = this;
    const update = graph.updateEachEdgeAttributes.bind(graph);
    const value: typeof update = (...args) => {
      try {
        update(...args);
      } catch (error) {
        this.forgetAll();
        throw error;
      }
    };
    Reflect.defineProperty(graph, "updateEachEdgeAttributes", {
      value,
      writable: true,
      configurable: true,
    });
  }

  linksOf(node: string, direction: Direction): Links {
    const { lists } = this;
    // Reading each list by its own name keeps this fast when a search uses two directions.
    const byNode =
      direction === "outbound"
        ? lists.outbound
        : direction === "inbound"
          ? lists.inbound
          : lists.any;
    const links = byNode[node];
    return links !== undefined && typeof node === "string" ? links : this.list(node, direction);
  }

  private list(node: string, direction: Direction): Links {
    const { graph } = this;
    requireNode(graph, node);
    if (!this.isListening) this.listen();
    const edges = direction === "any" ? graph.edges(node) : graph[`${direction}Edges`](node);
    const links = edges.flatMap((edge) => {
      const other = graph.opposite(node, edge);
      return [other, graph.getEdgeAttributes(edge), edge, this.keys.key(other)];
    });
    // A copy has no spare capacity, and a search is quicker if its lists lie close together.
    return (this.lists[direction][node] = links.slice());
  }

  private listen(): void {
    for (const [event, listener] of Object.entries(this.listeners)) {
      // First in line, so that a user's listener that searches sees the change.
      if (!this.hears(event)) this.emitter.prependListener(event, listener as () => void);
    }
    this.isListening = true;
    this.losses++;
  }

  private hears(event: string): boolean {
    const listener = this.listeners[event] as Listener | undefined;
    return listener === undefined || this.emitter.listeners(event).includes(listener);
  }

  private stopListening(): void {
    this.isListening = false;
    this.forgetAll();
  }

  private forget(node: string): void {
    for (const byNode of Object.values(this.lists)) Reflect.deleteProperty(byNode, node);
  }

  private forgetAll(): void {
    this.losses++;
    this.lists = noLists();
  }
}

function noLists(): Lists {
  const none = (): Lists[Direction] => Object.create(null) as Lists[Direction];
  return { outbound: none(), inbound: none(), any: none() };
}
