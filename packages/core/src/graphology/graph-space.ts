import type { AbstractGraph } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { isCost } from "../space/costs.js";
import { linkEdges } from "../space/link-edges.js";
import { badCost } from "../space/misuse.js";
import type { StateSpace } from "../space/state-space.js";
import { Adjacency, requireNode, type Direction, type EdgeRecord } from "./adjacency.js";
import { NodeKeys } from "./node-keys.js";

type Visit = (node: string, cost: number, edge: string) => void;

/** How a space reads a graph. */
export interface GraphView {
  target: string | null;
  weigh: (edge: EdgeRecord) => number;
  shows: ((edge: EdgeRecord) => boolean) | undefined;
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
    for (let i = 0; i < links.length; i++) {
      const { other, edge } = links[i];
      if (shows === undefined || shows(edge)) visit(other, weigh(edge), edge.key);
    }
  }

  function listNodes(node: string, direction: Direction): string[] {
    const nodes: string[] = [];
    visitLinks(node, direction, (other) => nodes.push(other));
    return nodes;
  }

  function cheapestEdge(from: string, to: string): EdgeRecord {
    const leaving = adjacency.linksOf(from, forward);
    const entering = adjacency.linksOf(to, backward);
    const isForward = leaving.length <= entering.length;
    let best: EdgeRecord | undefined;
    let least = Infinity;
    for (const { other, edge } of isForward ? leaving : entering) {
      if (other !== (isForward ? to : from) || (shows !== undefined && !shows(edge))) continue;
      const cost = weigh(edge);
      if (!isCost(cost)) throw badCost(from, to, cost);
      if (cost < least) best = edge;
      least = Math.min(least, cost);
    }
    if (best !== undefined) return best;
    throw new SearchError("invalid-argument", `No edge leads from ${show(from)} to ${show(to)}.`);
  }

  requireTarget();
  return linkEdges<StateSpace<string, string>>({
    neighbors: (node) => listNodes(node, forward),
    predecessors: (node) => listNodes(node, backward),
    edges: (node, visit) => visitLinks(node, forward, visit),
    incomingEdges: (node, visit) => visitLinks(node, backward, visit),
    goal(node): boolean {
      if (node !== target || target === null) return false;
      requireNode(graph, target);
      return true;
    },
    goals: target === null ? [] : [target],
    key: NodeKeys.of(graph).key,
    cost: (from, to) => weigh(cheapestEdge(from, to)),
    move: (from, to) => cheapestEdge(from, to).key,
    heuristic,
    undirected: ignoreDirection || graph.type === "undirected",
  });
}
