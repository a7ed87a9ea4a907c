import { compare, idaStar, movesOf, type SearchResult } from "@statespace/core";
import { formatTable } from "@statespace/core/report";
import { sampleFile } from "../input.js";
import { fromPosition, inPlacePuzzle, manhattan, toPosition, type Position } from "./in-place.js";
import { readBoards } from "./read-boards.js";
import { isSolvable, slidingPuzzle } from "./space.js";
import { hasTables, tableHeuristic } from "./table-cache.js";

export const FORMS = ["BOARDS"];

/** One of the two 8-puzzles that need the most moves. */
const HARDEST = "806547231";
/** A board that Manhattan distance solves within this is not worth building the tables for. */
const EASY_EXPANSIONS = 5_000_000;

let tables: ((position: Position) => number) | undefined;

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
  const side = Math.sqrt(board.length);
  const result = search(side, toPosition(board));
  if (result.status !== "found") return `not solved after ${result.stats.expanded} expansions`;
  const directions = movesOf(slidingPuzzle(side), result.path.map(fromPosition));
  return `${result.cost} moves  ${directions.map((direction) => direction[0]).join("")}`;
}

function search(side: number, start: Position): SearchResult<Position> {
  if (side < 4 || (tables === undefined && !hasTables())) {
    const space = inPlacePuzzle(side, manhattan(side));
    const result = idaStar(space, start, { maxExpansions: EASY_EXPANSIONS });
    if (result.status === "found") return result;
  }
  tables ??= tableHeuristic();
  return idaStar(inPlacePuzzle(side, tables), start, { maxExpansions: Infinity });
}
