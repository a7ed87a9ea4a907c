import type { AbstractGraph, Attributes } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

/**
 * For each edge at a node: the node at its other end, its attributes, its key and that node's number. A search is bound
 * by cache misses, so they lie in one flat array. The attributes are the graph's own object, so a
 * write to it shows at once.
 */
export type Links = readonly (string | Attributes | number)[];
export const LINK_LENGTH = 4;

/** Registered, so that every copy of this package in a process knows the mark. */
const NUMBERS_NODES = /* @__PURE__ */ Symbol.for("statespace.numbersNodes");

/**
 * Numbers a graph's nodes, since a search looks up small integers fastest. A node keeps its number
 * even after it has left the graph, so a result can still be read then.
 */
export class NodeKeys {
  readonly key: (node: string) => number;
  count = 0;
  /** A search asks for the keys of the nodes that it was just given, in order, which spares a look-up. */
  expected: Links = [];
  cursor = 0;

  constructor(graph: AbstractGraph) {
    // V8 reads an object without a prototype faster than a Map, and any name is safe in one.
    const numbers = Object.create(null) as Record<string, number | undefined>;
    const key = (node: string): number => {
      const { expected, cursor } = this;
      if (cursor < expected.length && expected[cursor] === node) {
        this.cursor = cursor + LINK_LENGTH;
        return expected[cursor + 3] as number;
      }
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

export function requireNode(graph: AbstractGraph, node: string): void {
  if (typeof node === "string" && graph.hasNode(node)) return;
  const fix = graph.hasNode(node)
    ? `graphology's node keys are strings, so pass ${show(String(node))}.`
    : "Add it, or pass the key of a node that exists.";
  throw new SearchError("invalid-argument", `The graph has no node ${show(node)}. ${fix}`);
}
