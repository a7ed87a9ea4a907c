import type { AbstractGraph } from "graphology-types";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { isCost } from "../space/costs.js";
import { badCost } from "../space/misuse.js";
import type { StateSpace } from "../space/state-space.js";
import { Adjacency, type Links } from "./adjacency.js";

type Visit = (node: string, cost: number) => void;

export function graphSpace(
  graph: AbstractGraph,
  target: string,
  weigh: (links: Links, link: number) => number,
  heuristic: ((node: string, target: string) => number) | undefined,
): StateSpace<string, string> {
  const adjacency = Adjacency.of(graph);
  // A search asks for the keys of the nodes that it was just given, in order. Following along in
  // those links saves a lookup by string for each.
  let visited = adjacency.links;
  let cursor = 0;
  let cursorEnd = 0;

  function catchUp(): void {
    adjacency.refresh();
    adjacency.indexOf(target);
    cursorEnd = 0;
  }

  function visitLinks(node: string, isIncoming: boolean, visit: Visit): void {
    const place = adjacency.locate(node, isIncoming);
    const { links, nodes } = adjacency;
    const first = links.bounds.values[place];
    const end = links.bounds.values[place + 1];
    for (let link = first; link < end; link++)
      visit(nodes[links.others.values[link]], weigh(links, link));
    visited = links;
    cursor = first;
    cursorEnd = end;
  }

  function listNodes(node: string, isIncoming: boolean): string[] {
    const nodes: string[] = [];
    visitLinks(node, isIncoming, (other) => nodes.push(other));
    return nodes;
  }

  function cheapestLink(from: string, to: string): number {
    const leaving = adjacency.locate(from, false);
    const entering = adjacency.locate(to, true);
    const { links } = adjacency;
    const bounds = links.bounds.values;
    const isForward =
      bounds[leaving + 1] - bounds[leaving] <= bounds[entering + 1] - bounds[entering];
    const place = isForward ? leaving : entering;
    const other = adjacency.indexOf(isForward ? to : from);
    let best = -1;
    for (let link = bounds[place], least = Infinity; link < bounds[place + 1]; link++) {
      if (links.others.values[link] !== other) continue;
      const cost = weigh(links, link);
      if (!isCost(cost)) throw badCost(from, to, cost);
      if (cost < least) best = link;
      least = Math.min(least, cost);
    }
    if (best >= 0) return best;
    throw new SearchError("invalid-argument", `No edge leads from ${show(from)} to ${show(to)}.`);
  }

  catchUp();
  const space: StateSpace<string, string> = {
    neighbors: (node) => listNodes(node, false),
    predecessors: (node) => listNodes(node, true),
    goal: (node) => node === target,
    goals: [target],
    key(node): number {
      const isNext = cursor < cursorEnd && adjacency.nodes[visited.others.values[cursor]] === node;
      const index = isNext ? visited.others.values[cursor++] : adjacency.indexOf(node);
      return adjacency.firstKey + index;
    },
    cost: (from, to) => weigh(adjacency.links, cheapestLink(from, to)),
    move: (from, to) => adjacency.links.edges[cheapestLink(from, to)],
    heuristic: heuristic && ((node) => heuristic(node, target)),
    undirected: graph.type === "undirected",
  };
  // Not enumerable, so that in `{ ...space, neighbors }` the old moves do not overrule the new.
  return Object.defineProperties(space, {
    edges: { value: (node: string, visit: Visit) => visitLinks(node, false, visit) },
    incomingEdges: { value: (node: string, visit: Visit) => visitLinks(node, true, visit) },
    keyRange: {
      // Every search reads this first, which makes it the place to catch up with the graph.
      get(): number {
        catchUp();
        return adjacency.keyRange;
      },
    },
  });
}
