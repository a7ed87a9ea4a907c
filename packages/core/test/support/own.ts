import { anytimeAStar, beam, defineStrategy, dominanceAStar } from "@statespace/core";

export const plainAStar = defineStrategy({
  name: "plainAStar",
  promises: "leastCost",
  *search({ starts, isGoal, heuristic, queue, reached }) {
    const open = queue();
    const best = reached();
    for (const node of starts) if (best.improve(node)) open.push(node, heuristic(node));
    while (open.size > 0) {
      const node = open.pop();
      if (best.isStale(node)) continue;
      if (isGoal(node)) return node;
      for (const child of yield node) {
        if (best.improve(child)) open.push(child, child.cost + heuristic(child));
      }
    }
    return "unreachable";
  },
});

/** The strategies that run as generators. */
export const DEFINED = { plainAStar, beam, anytimeAStar, dominanceAStar };
