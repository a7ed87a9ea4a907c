import type { AbstractGraph, Attributes } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { linkEdges } from "../space/link-edges.js";
import type { StateSpace } from "../space/state-space.js";
import { Adjacency, type Direction } from "./adjacency.js";
import { LINK_LENGTH, requireNode } from "./node-keys.js";

type Visit = (node: string, cost: number, edge: string) => void;

/** How a space reads a graph. */
export interface GraphView {
  target: string | null;
  weigh: (attributes: Attributes, edge: string) => number;
  shows: ((attributes: Attributes, edge: string) => boolean) | undefined;
  heuristic: ((node: string) => number) | undefined;
  ignoreDirection: boolean;
}

export function graphSpace(graph: AbstractGraph, view: GraphView): StateSpace<string, string> {
  const { target, weigh, shows, heuristic, ignoreDirection } = view;
  const forward: Direction = ignoreDirection ? "any" : "outbound";
  const backward: Direction = ignoreDirection ? "any" : "inbound";
  const adjacency = Adjacency.of(graph);
  let knownLosses = -1;

  function requireTarget(): void {
    if (knownLosses === adjacency.losses) return;
    if (target !== null) requireNode(graph, target);
    knownLosses = adjacency.losses;
  }

  function visitLinks(node: string, direction: Direction, visit: Visit): void {
    const links = adjacency.linksOf(node, direction);
    requireTarget();
    for (let i = 0; i < links.length; i += LINK_LENGTH) {
      const attributes = links[i + 1] as Attributes;
      const edge = links[i + 2] as string;
      if (shows === undefined || shows(attributes, edge))
        visit(links[i] as string, weigh(attributes, edge), edge);
    }
    adjacency.keys.expected = links;
    adjacency.keys.cursor = 0;
  }

  function cheapestEdge(from: string, to: string): { edge: string; cost: number } {
    const leaving = adjacency.linksOf(from, forward);
    const entering = adjacency.linksOf(to, backward);
    const isForward = leaving.length <= entering.length;
    const links = isForward ? leaving : entering;
    let best: { edge: string; cost: number } | undefined;
    for (let i = 0; i < links.length; i += LINK_LENGTH) {
      const attributes = links[i + 1] as Attributes;
      const edge = links[i + 2] as string;
      if (links[i] !== (isForward ? to : from) || (shows && !shows(attributes, edge))) continue;
      const cost = weigh(attributes, edge);
      if (best === undefined || cost < best.cost) best = { edge, cost };
    }
    if (best !== undefined) return best;
    throw new SearchError("invalid-argument", `No edge leads from ${show(from)} to ${show(to)}.`);
  }

  requireTarget();
  return linkEdges<StateSpace<string, string>>({
    edges: (node, visit) => visitLinks(node, forward, visit),
    incomingEdges: (node, visit) => visitLinks(node, backward, visit),
    goal(node): boolean {
      if (node !== target || target === null) return false;
      requireNode(graph, target);
      return true;
    },
    goals: target === null ? [] : [target],
    key: adjacency.keys.key,
    cost: (from, to) => cheapestEdge(from, to).cost,
    move: (from, to) => cheapestEdge(from, to).edge,
    heuristic,
    undirected: ignoreDirection || graph.type === "undirected",
  });
}
