import type { AbstractGraph } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { ResolvedSpace } from "../space/resolved-space.js";
import { numbersNodes } from "./node-keys.js";

/** Adds the node of a state to a graph, and gives the node's key. */
export type NodeMaker<S> = (graph: AbstractGraph, state: S) => string;

/** XML 1.0 has no way to write these, not even as a character reference. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Nodes that hold their state, and are named after its key. */
export function nodesWithStates<S>(space: ResolvedSpace<S>): NodeMaker<S> {
  const hasNumbers = space.keyRange > 0 || numbersNodes(space.members.key);
  return (graph, state) => {
    let name = hasNumbers && typeof state === "string" ? state : String(space.key(state));
    while (name in Object.prototype || graph.hasNode(name)) name = `_${name}`;
    return graph.addNode(name, { state });
  };
}

/** Nodes that hold only text, which every file format can take. */
export function nodesWithLabels<S>(label: (state: S) => string): NodeMaker<S> {
  return (graph, state) => {
    const text: unknown = label(state);
    if (typeof text !== "string") {
      throw new SearchError(
        "invalid-option",
        `The label of ${show(state)} is ${show(text)}. Make label return a string.`,
      );
    }
    return graph.addNode(graph.order, { label: text.replace(NOT_XML, spellOut) });
  };
}

function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
