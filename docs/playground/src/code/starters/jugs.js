// Measure 4 litres with jugs of 3 and 5.
import { defineSpace } from "@statespace/core";

const [SMALL, LARGE] = [3, 5];

export const start = [0, 0];

export const space = defineSpace({
  moves([a, b]) {
    const up = Math.min(a, LARGE - b);
    const down = Math.min(b, SMALL - a);
    return [
      { to: [SMALL, b], move: "fill small" },
      { to: [a, LARGE], move: "fill large" },
      { to: [0, b], move: "empty small" },
      { to: [a, 0], move: "empty large" },
      { to: [a - up, b + up], move: "pour into large" },
      { to: [a + down, b - down], move: "pour into small" },
    ];
  },
  goal: ([, b]) => b === 4,
});
