import { bfs, type SearchResult } from "@statespace/core";
import { sampleFile, wholeNumber } from "../input.js";
import { withStatus } from "../progress.js";
import { readLevel } from "./read-level.js";
import { sokoban, withoutDeadCorners, type Layout } from "./space.js";

export const FORMS = ["LEVELS", "LEVELS NUMBER"];

const MAX_STATES = 3_000_000;

export function main(file: string = sampleFile("sokoban.txt"), number = "1"): void {
  const level = readLevel(file, wholeNumber(number));
  const space = sokoban(level);
  const solve = (each: typeof space): SearchResult<Layout, string> =>
    withStatus((show) =>
      bfs(
        each,
        { player: level.player, boxes: level.boxes },
        {
          maxStates: MAX_STATES,
          onProgress: ({ expanded }) => show(`${expanded} expansions`),
        },
      ),
    );
  console.log(`${level.rows.join("\n")}\n`);

  const pruned = solve(withoutDeadCorners(space, level));
  if (pruned.status === "stopped") {
    console.log(`Not solved within ${count(pruned.stats.stored)} states (${pruned.reason}).`);
    return;
  }
  const moves = pruned.status === "found" && pruned.moves.join("");
  console.log(moves === false ? "It cannot be solved." : `${moves.length} moves: ${moves}`);

  const plain = solve(space);
  const bound = plain.status === "stopped" ? "over " : "";
  const saved = 1 - pruned.stats.expanded / plain.stats.expanded || 0;
  console.log(
    `Pruning dead corners saves ${bound}${Math.floor(100 * saved)}%: ${count(pruned.stats.expanded)} ` +
      `expansions in place of ${bound}${count(plain.stats.expanded)}.`,
  );
}

function count(number: number): string {
  return number.toLocaleString("en-US");
}
