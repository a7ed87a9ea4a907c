import type { AbstractGraph } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { labelOf, printable, show } from "../contract/show.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import { numbersNodes } from "./node-keys.js";

/** How states and moves go into a graph. */
export interface GraphMaker<S> {
  /** Adds the node of a state, and gives the node's key. */
  addNode: (graph: AbstractGraph, state: S) => string;
  nameMove: (name: unknown) => unknown;
}

/** Nodes that hold their state, and are named after its key. */
export function nodesWithStates<S>(space: ResolvedSpace<S>): GraphMaker<S> {
  const hasNumbers = space.keyRange > 0 || numbersNodes(space.members.key);
  const addNode: GraphMaker<S>["addNode"] = (graph, state) => {
    let name = hasNumbers && typeof state === "string" ? state : String(space.key(state));
    while (name in Object.prototype || graph.hasNode(name)) name = `_${name}`;
    return graph.addNode(name, { state });
  };
  return { addNode, nameMove: (name) => name };
}

/** Nodes that hold only text, which every file format can take. */
export function nodesWithLabels<S>(label: (state: S) => string): GraphMaker<S> {
  const addNode: GraphMaker<S>["addNode"] = (graph, state) => {
    const text: unknown = label(state);
    if (typeof text !== "string") {
      throw new SearchError(
        "invalid-option",
        `The label of ${show(state)} is ${show(text)}. Make label return a string.`,
      );
    }
    return graph.addNode(graph.order, { label: printable(text) });
  };
  return { addNode, nameMove: (name) => printable(labelOf(name)) };
}
