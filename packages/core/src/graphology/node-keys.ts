import type { AbstractGraph } from "graphology-types";
import { requireNode } from "./adjacency.js";

/** How many more keys than twice the graph's nodes it takes to make a fresh start worthwhile. */
const SPARE_KEYS = 1024;
/** Registered, so that every copy of this package in a process knows the mark. */
const NUMBERS_NODES = /* @__PURE__ */ Symbol.for("statespace.numbersNodes");

const latest = /* @__PURE__ */ new WeakMap<AbstractGraph, NodeKeys>();

/**
 * Numbers a graph's nodes, since a search looks up small integers fastest. A node keeps its number
 * even after it has left the graph, so a result can still be read then.
 */
export class NodeKeys {
  readonly key: (node: string) => number;
  private count = 0;

  /** The keys for a new space. Once most are of lost nodes, they are left to the older spaces. */
  static of(graph: AbstractGraph): NodeKeys {
    const known = latest.get(graph);
    if (known !== undefined && known.count <= 2 * graph.order + SPARE_KEYS) return known;
    const fresh = new NodeKeys(graph);
    latest.set(graph, fresh);
    return fresh;
  }

  private constructor(graph: AbstractGraph) {
    // V8 reads an object without a prototype faster than a Map, and any name is safe in one.
    const numbers = Object.create(null) as Record<string, number | undefined>;
    const key = (node: string): number => {
      if (typeof node !== "string") requireNode(graph, node);
      return (numbers[node] ??= this.count++);
    };
    // The mark is inherited, so that the bound copy in a derived space has it too.
    const marked = Object.create(Function.prototype, {
      [NUMBERS_NODES]: { value: true },
    }) as object;
    this.key = Object.setPrototypeOf(key, marked) as typeof key;
  }
}

/** Whether a space's `key` only numbers the nodes of a graph, which have better names of their own. */
export function numbersNodes(key: object): boolean {
  return NUMBERS_NODES in key;
}
