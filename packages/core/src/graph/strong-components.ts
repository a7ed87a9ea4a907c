import type { Guard } from "../store/guard.js";
import { NONE } from "../store/parents.js";
import type { Graph } from "./graph.js";

/** The strongly connected parts of what some roots lead to. */
export interface StrongComponents {
  /** The nodes, each part's together, and every part after those that it leads to. */
  order: Int32Array;
  /** By node, a number that only its part has, or NONE if no root leads to it. */
  parts: Int32Array;
}

/** Tarjan's algorithm, with a stack of its own in place of recursion. It enters only the nodes `among`. */
export function strongComponents(
  graph: Graph,
  roots: Iterable<number>,
  guard: Guard,
  among: (node: number) => boolean = () => true,
): StrongComponents {
  const { firsts, ends, targets } = graph;
  const table = (): Int32Array => guard.allocate(Int32Array, graph.size);
  const [ranks, lows, nextMoves, route, waiting, order] = Array.from({ length: 6 }, table);
  const parts = table().fill(NONE);
  let [rank, depth, waitingCount, done] = [0, 0, 0, 0];
  const enter = (node: number): void => {
    guard.tick();
    ranks[node] = lows[node] = ++rank;
    nextMoves[node] = firsts.values[node];
    route[depth++] = waiting[waitingCount++] = node;
  };
  for (const root of roots) {
    if (ranks[root] === 0 && among(root)) enter(root);
    while (depth > 0) {
      const node = route[depth - 1];
      if (nextMoves[node] < ends.values[node]) {
        const next = targets.values[nextMoves[node]++];
        if (ranks[next] === 0 && among(next)) enter(next);
        else if (ranks[next] > 0 && parts[next] === NONE)
          lows[node] = Math.min(lows[node], ranks[next]);
        continue;
      }
      depth--;
      if (lows[node] < ranks[node]) {
        lows[route[depth - 1]] = Math.min(lows[route[depth - 1]], lows[node]);
      } else while (parts[node] === NONE) parts[(order[done++] = waiting[--waitingCount])] = node;
    }
  }
  return { order: order.subarray(0, done), parts };
}
