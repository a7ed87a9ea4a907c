import type { AbstractGraph, Attributes } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

/** Which edges of a node: those that lead out, those that lead in, or all of them. */
export type Direction = "outbound" | "inbound" | "any";

/** An edge as seen from one of its ends. */
export interface Link {
  /** The node at the other end. */
  readonly other: string;
  readonly edge: EdgeRecord;
}

export interface EdgeRecord {
  readonly key: string;
  readonly source: { readonly key: string };
  readonly target: { readonly key: string };
  /** Always the present ones. */
  readonly attributes: Attributes;
}

type Lists = Record<string, Record<Direction, Link[] | undefined> | undefined>;
type Listener = (change: never) => void;

const caches = /* @__PURE__ */ new WeakMap<AbstractGraph, Adjacency>();

/**
 * A graph's structure, shared by all spaces on that graph. It fills as searches touch nodes, and an
 * edit drops only the nodes that it touches, so a short query pays only for what it visits.
 */
export class Adjacency {
  /** Grows whenever a node may have left the graph. */
  losses = 0;
  private readonly graph: AbstractGraph;
  private readonly emitter: NodeJS.EventEmitter;
  private lists = noLists();
  private readonly listeners: Record<string, Listener>;
  private isListening = false;

  static of(graph: AbstractGraph): Adjacency {
    const adjacency = caches.get(graph) ?? new Adjacency(graph);
    caches.set(graph, adjacency);
    return adjacency;
  }

  private constructor(graph: AbstractGraph) {
    this.graph = graph;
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
      edgesCleared: () => this.forgetAll(),
      cleared: () => this.forgetAll(),
      // After removeAllListeners, changes go unheard.
      removeListener: (event: string) => {
        if (this.isListening && !this.hears(event)) this.stopListening();
      },
    };
  }

  linksOf(node: string, direction: Direction): readonly Link[] {
    const lists = this.lists[node];
    // Reading each list by its own name keeps this fast when a search uses two directions.
    const links =
      direction === "outbound"
        ? lists?.outbound
        : direction === "inbound"
          ? lists?.inbound
          : lists?.any;
    return links !== undefined && typeof node === "string" ? links : this.list(node, direction);
  }

  private list(node: string, direction: Direction): Link[] {
    const { graph } = this;
    requireNode(graph, node);
    if (!this.isListening) this.listen();
    const edges = direction === "any" ? graph.edges(node) : graph[`${direction}Edges`](node);
    const links = edges.map((key) => ({
      other: graph.opposite(node, key),
      edge: recordOf(graph, key),
    }));
    const lists = (this.lists[node] ??= {
      outbound: undefined,
      inbound: undefined,
      any: undefined,
    });
    lists[direction] = links;
    return links;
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
    Reflect.deleteProperty(this.lists, node);
  }

  private forgetAll(): void {
    this.losses++;
    this.lists = noLists();
  }
}

function noLists(): Lists {
  return Object.create(null) as Lists;
}

export function requireNode(graph: AbstractGraph, node: string): void {
  if (typeof node === "string" && graph.hasNode(node)) return;
  const fix = graph.hasNode(node)
    ? `graphology's node keys are strings, so pass ${show(String(node))}.`
    : "Add it, or pass the key of a node that exists.";
  throw new SearchError("invalid-argument", `The graph has no node ${show(node)}. ${fix}`);
}

/**
 * Attributes cannot be cached, since graphology swaps them without an event when an updater throws.
 * Its own record of the edge shows that, and spares a lookup by key at each read. The record is not
 * part of its API, so any other implementation is asked each time.
 */
function recordOf(graph: AbstractGraph, key: string): EdgeRecord {
  return (
    (graph as { _edges?: Map<string, EdgeRecord> })._edges?.get(key) ?? {
      key,
      source: { key: graph.source(key) },
      target: { key: graph.target(key) },
      get attributes(): Attributes {
        return graph.getEdgeAttributes(key);
      },
    }
  );
}
