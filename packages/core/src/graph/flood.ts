import type { Graph } from "./graph.js";

/** Marks each unmarked node that the roots lead to by the moves of any of the graphs, and lists those. */
export function flood(
  graphs: readonly Graph[],
  roots: Iterable<number>,
  marks: Uint8Array,
): number[] {
  const reached: number[] = [];
  const reach = (node: number): void => {
    if (marks[node] === 0) reached.push(node);
    marks[node] = 1;
  };
  for (const root of roots) reach(root);
  for (let i = 0; i < reached.length; i++) {
    for (const graph of graphs) graph.forEach(reached[i], reach);
  }
  return reached;
}
