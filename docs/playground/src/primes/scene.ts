import { primeSpace } from "@statespace/prime-path";
import { countOf } from "../page.js";
import { colour, drawDot, drawPath, drawText } from "../paint.js";
import { HEIGHT, WIDTH, type Pen, type Point, type Scene } from "../scene.js";
import type { Layout } from "./layout.js";

/** With more primes than this, all their edges would be a fog. */
const MAX_PRIMES_WITH_EDGES = 2000;
/** A longer ladder, such as dfs finds, gets no labels and is listed only at its ends. */
const MAX_SHOWN = 16;

export function primeScene(from: number, to: number, layout: Layout): Scene<number> {
  const space = primeSpace(to);
  const radius = Math.min(7, 95 / Math.sqrt(layout.size));
  const centreOf = (prime: number): Point => {
    const [x, y] = layout.get(prime) ?? [0, 0];
    return [WIDTH / 2 + x * (WIDTH / 2 - 34), HEIGHT / 2 + y * (HEIGHT / 2 - 14)];
  };
  const drawSpokes = (pen: Pen, prime: number, others: readonly number[], alpha: number): void => {
    pen.globalAlpha = alpha;
    pen.lineWidth = radius / 4;
    pen.beginPath();
    for (const other of others) {
      pen.moveTo(...centreOf(prime));
      pen.lineTo(...centreOf(other));
    }
    pen.stroke();
    pen.globalAlpha = 1;
  };

  return {
    space,
    start: from,
    description: `the ladder from ${from} to ${to}`,
    isEditable: false,
    superlative: "shortest",

    drawBackground(pen): void {
      pen.strokeStyle = colour("line");
      for (const prime of layout.size <= MAX_PRIMES_WITH_EDGES ? layout.keys() : []) {
        const higher = [...space.neighbors(prime)].filter((other) => other > prime);
        drawSpokes(pen, prime, higher, radius / 14);
      }
      for (const prime of layout.keys()) drawDot(pen, centreOf(prime), 0.8 * radius, "line");
    },
    drawExpansion(pen, prime, side, children): void {
      pen.strokeStyle = colour(side);
      drawSpokes(pen, prime, children, 0.3);
      drawDot(pen, centreOf(prime), 1.15 * radius, side);
    },
    drawFrontier(pen, primes): void {
      for (const prime of primes) drawDot(pen, centreOf(prime), 0.65 * radius, "frontier");
    },
    drawForeground(pen, path): void {
      const isShort = path.length <= MAX_SHOWN;
      const steps = isShort ? path.slice(1, -1) : [];
      drawPath(pen, path.map(centreOf), isShort ? 3.5 : 0.8);
      for (const prime of steps) drawDot(pen, centreOf(prime), 5.5, "path");
      drawDot(pen, centreOf(to), 9, "backward");
      drawDot(pen, centreOf(from), 9, "forward");
      // Labels go above and below by turns, so that close ones do not collide.
      [from, ...steps, to].forEach((prime, i) => {
        const [x, y] = centreOf(prime);
        const isBelow = y < 36 || (i % 2 === 1 && y < HEIGHT - 36);
        drawText(pen, String(prime), [x, isBelow ? y + 21 : y - 20], 17, "ink");
      });
    },

    formatCost: (steps) => countOf(steps, "step"),
    spellPath(path): (Node | string)[] {
      const words = path.map((prime, i) => [...markChange(path[i - 1] ?? prime, prime), " "]);
      if (words.length > MAX_SHOWN) words.splice(MAX_SHOWN / 2, words.length - MAX_SHOWN, ["… "]);
      return words.flat();
    },
  };
}

function markChange(before: number, prime: number): (Node | string)[] {
  return [...String(prime)].map((digit, i) =>
    digit === String(before)[i]
      ? digit
      : Object.assign(document.createElement("mark"), { textContent: digit }),
  );
}
