import { NONE } from "../store/parents.js";
import type { Graph } from "./graph.js";
import type { StrongComponents } from "./strong-components.js";

/** The nodes of some cycle among those parts, each once and in the order of its moves. */
export function cycleIn(graph: Graph, { order, parts }: StrongComponents): number[] | undefined {
  const { firsts, ends, targets } = graph;
  const nextInPart = (node: number): number => {
    for (let move = firsts.values[node]; move < ends.values[node]; move++) {
      if (parts[targets.values[move]] === parts[node]) return targets.values[move];
    }
    return NONE;
  };
  const first = order.find((node) => nextInPart(node) !== NONE);
  if (first === undefined) return undefined;
  // Every node of that part has a move within it, so a walk comes back to a node of its own.
  const isVisited = new Uint8Array(graph.size);
  const walk: number[] = [];
  let node = first;
  for (; isVisited[node] === 0; node = nextInPart(node)) {
    isVisited[node] = 1;
    walk.push(node);
  }
  return walk.slice(walk.indexOf(node));
}
