import type { Guard } from "../../store/guard.js";
import { NONE } from "../../store/parents.js";
import type { OptimalGraph } from "./optimal-graph.js";

/** The strongly connected parts of what leads to a goal. Only zero-cost cycles join two states. */
export interface Components {
  /** The ids, each part's together, and every part after those that lead to it. */
  order: Int32Array;
  /** By id, a number that only its part has. */
  parts: Int32Array;
}

/** Tarjan's algorithm, along the links from each goal. */
export function findComponents(graph: OptimalGraph, guard: Guard): Components {
  const table = (): Int32Array => guard.allocate(Int32Array, graph.size);
  const [ranks, lows, links, route, waiting, order] = Array.from({ length: 6 }, table);
  const parts = table().fill(NONE);
  let [rank, depth, waitingCount, done] = [0, 0, 0, 0];
  const enter = (id: number): void => {
    guard.tick();
    ranks[id] = lows[id] = ++rank;
    links[id] = graph.firsts[id];
    route[depth++] = waiting[waitingCount++] = id;
  };
  for (const goal of graph.goals) {
    if (ranks[goal] === 0) enter(goal);
    while (depth > 0) {
      const id = route[depth - 1];
      const link = links[id];
      if (link !== NONE) {
        const source = graph.sources.values[link];
        links[id] = graph.nexts.values[link];
        if (ranks[source] === 0) enter(source);
        else if (parts[source] === NONE) lows[id] = Math.min(lows[id], ranks[source]);
        continue;
      }
      depth--;
      if (lows[id] < ranks[id]) lows[route[depth - 1]] = Math.min(lows[route[depth - 1]], lows[id]);
      else while (parts[id] === NONE) parts[(order[done++] = waiting[--waitingCount])] = id;
    }
  }
  return { order: order.subarray(0, done), parts };
}
