import { writeFileSync } from "node:fs";
import { printJson } from "../json.js";
import { Failure, fileFailure } from "../shell/failure.js";
import { print } from "../shell/output.js";
import { quoteForShell } from "../shell/words.js";

/** `typed` gives its text in TypeScript, and nothing in JavaScript. */
const starter = (typed: (text: string) => string): string => `\
// A knight's shortest way to the far corner of a chessboard. Change it into your own problem.
import { defineSpace } from "@statespace/core";
${typed("\ntype Square = [x: number, y: number];\n")}
const SIZE = 8;
const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

// Optional: a state as text.
export const show = ([x, y]${typed(": Square")}) => "abcdefgh"[x] + (y + 1);

export const space = defineSpace${typed("<Square, string>")}({
  // Where one move leads. A move may also have a cost, which is 1 by default.
  *moves([x, y]) {
    for (const [dx, dy] of JUMPS) {
      const to${typed(": Square")} = [x + dx, y + dy];
      if (to.every((at) => at >= 0 && at < SIZE)) yield { to, move: \`jump \${dx},\${dy}\` };
    }
  },
  goals: [[SIZE - 1, SIZE - 1]],
  // Optional: never more than the cost that is left. A jump covers three squares at most.
  heuristic: ([x, y]) => (2 * (SIZE - 1) - x - y) / 3,
});

// For a set of problems, write instead: export const problems = [{ name: "a1", start: [0, 0] }, …]
export const start${typed(": Square")} = [0, 0];

// Optional: the rows of \`statespace compare\`.
export const strategies = ["bfs", "dijkstra", "aStar", "idaStar", "greedy", "dfs"];
`;

export async function init(file: string, { json }: { json?: boolean }): Promise<void> {
  if (!/\.m?[jt]s$/.test(file)) {
    throw new Failure(`Cannot write ${JSON.stringify(file)}. Give a name ending in .ts or .js.`);
  }
  try {
    const text = starter((annotation) => (file.endsWith("ts") ? annotation : ""));
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw fileFailure(`write ${JSON.stringify(file)}`, error);
  }
  if (json) return printJson({ file });
  await print(`Wrote ${file}. Next: statespace solve ${quoteForShell(file)}\n`);
}
