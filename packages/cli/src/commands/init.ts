import { Failure, fileFailure } from "#shell/failure";
import { print } from "#shell/output";
import { quoteForShell } from "#shell/words";
import { createFile } from "#shell/write-file";
import { jsonLine } from "../json.js";

/** `typed` gives its text in TypeScript, and nothing in JavaScript. */
const starter = (typed: (text: string) => string): string => `\
// The cheapest way through a small maze. Change it into your own problem.
import { defineSpace } from "@statespace/core";
${typed("\ntype Cell = { x: number; y: number };\n")}
const MAZE = [
  "..~~.",
  ".#.#.",
  ".....",
];
const COSTS${typed(": Record<string, number>")} = { ".": 1, "~": 5 };
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const EXIT = { x: 4, y: 0 };

export const space = defineSpace${typed("<Cell, string>")}({
  // Where one move leads. Its name and its cost are optional.
  *moves({ x, y }) {
    for (const [move, [dx, dy]] of Object.entries(STEPS)) {
      const to = { x: x + dx, y: y + dy };
      const cost = COSTS[MAZE[to.y]?.[to.x]];
      if (cost !== undefined) yield { to, move, cost };
    }
  },
  goals: [EXIT],
  // Optional: an estimate of the cost that is left, which is never too high.
  heuristic: ({ x, y }) => Math.abs(EXIT.x - x) + Math.abs(EXIT.y - y),
});

// For a set of problems, write instead: export const problems = [{ name, start }, …]
export const start${typed(": Cell")} = { x: 0, y: 0 };

// Optional: a state as text.
export const show = ({ x, y }${typed(": Cell")}) => \`\${x},\${y}\`;

// Optional: the rows of \`statespace compare\`.
export const strategies = ["bfs", "dijkstra", "aStar", "idaStar", "greedy", "dfs"];
`;

export async function init(file: string, { json }: { json?: boolean }): Promise<void> {
  if (!/\.m?[jt]s$/.test(file)) {
    throw new Failure(`Cannot write ${JSON.stringify(file)}. Give a name ending in .ts or .js.`);
  }
  try {
    const text = starter((annotation) => (file.endsWith("ts") ? annotation : ""));
    createFile(file, text);
  } catch (error) {
    throw fileFailure(`write ${JSON.stringify(file)}`, error);
  }
  if (json) return print(jsonLine({ file }));
  await print(`Wrote ${file}. Next: statespace solve ${quoteForShell(file)}\n`);
}
