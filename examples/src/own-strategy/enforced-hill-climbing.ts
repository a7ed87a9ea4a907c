import { defineStrategy } from "@statespace/core";

/**
 * The strategy of the FF planner: search breadth first until some state looks better, commit to it,
 * and forget the rest. It promises nothing, and gives up on a plateau deeper than `patience`.
 */
export const enforcedHillClimbing = defineStrategy<{ patience: number }>({
  name: "enforcedHillClimbing",
  options: { patience: { accepts: Number.isInteger, expected: "a whole number of moves" } },
  *search({ starts, isGoal, heuristic, queue, reached }, { patience = 50 }) {
    const open = queue();
    const seen = reached();
    let best = { estimate: Infinity, depth: 0 };
    for (const node of starts) if (seen.improve(node)) open.push(node, 0);
    while (open.size > 0) {
      const node = open.pop();
      if (isGoal(node)) return node;
      if (heuristic(node) < best.estimate) {
        best = { estimate: heuristic(node), depth: node.depth };
        open.clear();
        seen.clear();
      }
      if (node.depth - best.depth >= patience) break;
      for (const child of yield node) if (seen.improve(child)) open.push(child, child.depth);
    }
    return "incomplete";
  },
});
