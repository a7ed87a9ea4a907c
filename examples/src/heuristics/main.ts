// The table that textbooks print for the 8-puzzle: how much work each heuristic saves A*.
import { writeFileSync } from "node:fs";
import {
  aStar,
  explore,
  patternDatabase,
  type ComparisonRow,
  type Problem,
} from "@statespace/core";
import { formatCsv, formatHtml, formatTable } from "@statespace/core/report";
import { InputError, wholeNumber } from "../input.js";
import { compareWithProgress } from "../progress.js";
import { slidingPuzzle, type Board } from "../sliding-puzzle/space.js";
import { effectiveBranching } from "./branching.js";

export const FORMS = ["COUNT", "COUNT REPORT"];

const SOLVED = "012345678";
const DEPTHS = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24];
const MAX_COUNT = 100;
const puzzle = slidingPuzzle(3);

export function main(countWord = "5", report?: string): void {
  const count = wholeNumber(countWord);
  if (!(count >= 1 && count <= MAX_COUNT)) {
    throw new InputError(`COUNT is how many boards to take of each depth: 1 to ${MAX_COUNT}.`);
  }
  if (report !== undefined && !/\.(csv|html?)$/i.test(report)) {
    throw new InputError("The name of REPORT must end in .csv or .html.");
  }

  const heuristics: Record<string, (board: Board) => number> = {
    none: () => 0,
    misplaced: (board) => [...board].filter((tile, i) => tile !== "0" && tile !== SOLVED[i]).length,
    Manhattan: (board) => puzzle.heuristic?.(board) ?? 0,
    "pattern database": addedTables(["1234", "5678"]),
  };
  const rows = compareWithProgress(problemsOfEachDepth(count), {
    strategies: Object.entries(heuristics).map(([name, heuristic]) => ({
      name,
      search: aStar,
      space: (space) => ({ ...space, heuristic }),
    })),
    perProblem: true,
    timeoutMs: Infinity,
  });

  console.log(`A* on up to ${count} 8-puzzles of each depth, by heuristic. Each cell has the mean`);
  console.log("of the states generated, and of the effective branching factor:\n");
  console.log(`${tableByDepth(rows)}\n\n${formatTable(rows)}`);
  if (report !== undefined) save(rows, report);
}

/** Each table knows the blank and some tiles, and counts only their moves, so the sum is admissible. */
function addedTables(groups: readonly string[]): (board: Board) => number {
  const tables = groups.map((tiles) => {
    const others = new RegExp(`[^0${tiles}]`, "g");
    return patternDatabase(puzzle, {
      pattern: (board) => board.replace(others, "."),
      cost: (from, to) => (tiles.includes(to[from.indexOf("0")]) ? 1 : 0),
    });
  });
  return (board) => tables.reduce((sum, table) => sum + table.heuristic(board), 0);
}

/** Boards that are evenly spaced among those that need so many moves. */
function problemsOfEachDepth(count: number): Problem<Board>[] {
  const exploration = explore(puzzle, SOLVED);
  const boards = [...exploration.states()];
  return DEPTHS.flatMap((depth) => {
    const layer = boards.filter((board) => exploration.distanceTo(board) === depth);
    const length = Math.min(count, layer.length);
    return Array.from({ length }, (_, i) => ({
      space: puzzle,
      start: layer[Math.floor(((i + 0.5) * layer.length) / length)],
    }));
  });
}

function tableByDepth(rows: readonly ComparisonRow[]): string {
  const cellOf = ({ runs = [] }: ComparisonRow, depth: number): string => {
    const counts = runs.filter((run) => run.moves === depth).map((run) => run.generated ?? NaN);
    const branching = mean(counts.map((generated) => effectiveBranching(generated, depth)));
    return `${Math.round(mean(counts)).toLocaleString("en-US")}  ${branching.toFixed(2)}`;
  };
  const lines = [
    ["depth", ...rows.map((row) => row.strategy)],
    ...DEPTHS.map((depth) => [String(depth), ...rows.map((row) => cellOf(row, depth))]),
  ];
  return lines
    .map((cells) => cells.map((cell, i) => cell.padStart(i === 0 ? 5 : 18)).join(""))
    .join("\n");
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function save(rows: readonly ComparisonRow[], file: string): void {
  const title = "Heuristics for the 8-puzzle";
  const text = /\.csv$/i.test(file) ? `${formatCsv(rows)}\n` : formatHtml(rows, { title });
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${(error as Error).message}`);
  }
}
