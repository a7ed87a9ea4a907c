import { compare, idaStar, movesOf } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { sampleFile } from "../input.js";
import { readBoards } from "./read-boards.js";
import { isSolvable, slidingPuzzle } from "./space.js";

export const FORMS = ["BOARDS"];

/** One of the two 8-puzzles that need the most moves. */
const HARDEST = "806547231";

export function main(file: string = sampleFile("korf-easiest.txt")): void {
  const boards = readBoards(file);
  console.log("Optimal solutions by idaStar, as the moves of the blank:\n");
  for (const { id, board } of boards) console.log(`${id.padStart(3)}: ${solve(board)}`);

  console.log(`\nThe 8-puzzle ${HARDEST}:\n`);
  console.log(formatTable(compare(slidingPuzzle(3), HARDEST, { timeoutMs: 5000 })));
}

function solve(board: string): string {
  // idaStar would take exponential time to prove this.
  if (!isSolvable(board)) return "cannot be solved";
  const space = slidingPuzzle(Math.sqrt(board.length));
  const result = idaStar(space, board);
  if (result.status !== "found") return `not solved after ${result.stats.expanded} expansions`;
  const initials = movesOf(space, result.path).map((direction) => direction[0]);
  return `${result.cost} moves  ${initials.join("")}`;
}
