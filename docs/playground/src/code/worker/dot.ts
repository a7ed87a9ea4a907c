import { formatDot, type DotOptions } from "@statespace/core/report";
import type { Drawing } from "./draw.js";

type Graph = Drawing["graph"];

/** Graphviz cannot measure the visitor's fonts, but all fixed-width ones are as wide as Courier. */
const FONTS = "node [fontname=Courier margin=0.07] edge [fontname=Courier]";

/** What `formatDot` gives, in those fonts. */
export function dotOf(graph: Graph, options: DotOptions<unknown>): string {
  return formatDot(graph, options).replace(/^ *s0 /m, `${FONTS}\n$&`);
}

/**
 * The graph with less to read: only the moves of `path` have names, of parallel moves only the
 * cheapest is left, and any other move that changes nothing is gone.
 */
export function simplify(graph: Graph, path: readonly unknown[]): Graph {
  const places = path.map((state) => graph.indexOf(state));
  const movesFrom: Graph["movesFrom"] = (state) => {
    const from = graph.indexOf(state);
    const cheapest = new Map<number, ReturnType<Graph["movesFrom"]>[number]>();
    for (const move of graph.movesFrom(state)) {
      const to = graph.indexOf(move.to);
      const isOnPath = places.some((place, i) => place === from && places[i + 1] === to);
      if (to === from && !isOnPath) continue;
      if (move.cost >= (cheapest.get(to)?.cost ?? Infinity)) continue;
      cheapest.set(to, isOnPath ? move : { to: move.to, cost: move.cost });
    }
    return [...cheapest.values()];
  };
  return { ...graph, movesFrom };
}
