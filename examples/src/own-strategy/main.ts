import { anytimeAStar, aStar, beam } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { compareWithProgress } from "../progress.js";
import { slidingPuzzle } from "../sliding-puzzle/space.js";
import { enforcedHillClimbing } from "./enforced-hill-climbing.js";

/** The two 8-puzzles that need the most moves. */
const BOARDS = ["806547231", "876041253"];

export function main(): void {
  const problems = BOARDS.map((start) => ({ space: slidingPuzzle(3), start }));
  const rows = compareWithProgress(problems, {
    strategies: [
      enforcedHillClimbing,
      { name: "impatient", search: enforcedHillClimbing, options: { patience: 4 } },
      "greedy",
      beam,
      "aStar",
      { name: "aStar, weight 2", search: aStar, options: { heuristicWeight: 2 } },
      { name: "anytimeAStar", search: anytimeAStar, options: { maxExpansions: 2000 } },
    ],
  });
  console.log("A strategy of one's own beside the built-in ones, on the two hardest 8-puzzles:\n");
  console.log(formatTable(rows));
}
