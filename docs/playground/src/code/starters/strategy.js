// Hill climbing, on a knight's way across a chessboard.
import { defineSpace, defineStrategy } from "@statespace/core";

const hillClimbing = defineStrategy({
  name: "hillClimbing",
  // Add promises: "leastCost", and see what the comparison says.
  *search({ starts, isGoal, heuristic, reached }) {
    const seen = reached();
    let [node] = starts;
    while (node !== undefined && !isGoal(node)) {
      seen.improve(node);
      const children = yield node; // Yielding a node expands it.
      const fresh = children.filter((child) => !seen.has(child));
      [node] = fresh.sort((a, b) => heuristic(a) - heuristic(b));
    }
    return node ?? "incomplete";
  },
});

export const strategies = [hillClimbing, "greedy", "aStar", "bfs"];

export const start = [0, 0];

export const space = defineSpace({
  *moves([x, y]) {
    for (const dx of [-2, -1, 1, 2]) {
      for (const sign of [-1, 1]) {
        const to = [x + dx, y + sign * (3 - Math.abs(dx))];
        if (to.every((at) => at >= 0 && at < 8)) yield { to };
      }
    }
  },
  goals: [[7, 7]],
  heuristic: ([x, y]) => (14 - x - y) / 3,
});

export const show = ([x, y]) => "abcdefgh"[x] + (y + 1);
