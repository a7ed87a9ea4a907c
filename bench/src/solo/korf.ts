// The 15-puzzle at full size: building the example's tables, and solving with and without them.
import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { anytimeAStar, idaStar, patternDatabase } from "@statespace/core";
import { inPlacePuzzle, toPosition } from "@statespace/examples/sliding-puzzle/in-place";
import { GROUPS, groupSpace, sumOfTables } from "@statespace/examples/sliding-puzzle/patterns";
import { readBoards } from "@statespace/examples/sliding-puzzle/read-boards";
import { slidingPuzzle } from "@statespace/examples/sliding-puzzle/space";
import { DATA } from "../inputs.js";
import { ms, printTable } from "../measure.js";

/** The board of the hundred that takes Manhattan distance the longest. */
const HARDEST = "88";

export function korf(): void {
  if (DATA === undefined) return console.log("\nkorf is skipped, since it needs STATESPACE_DATA.");
  const file = `${DATA}/puzzles/korf100.tsv`;
  const boards = readBoards(file);
  const lengths = [...readFileSync(file, "utf8").matchAll(/\t(\d+)$/gm)].map(([, moves]) => +moves);

  const tables = GROUPS.map(groupSpace).map(({ space, options }) =>
    patternDatabase(space, options),
  );
  const space = inPlacePuzzle(
    4,
    sumOfTables(
      GROUPS,
      tables.map(({ heuristic }) => heuristic),
    ),
  );
  const solved = boards.map(({ board }, i) => {
    const result = idaStar(space, toPosition(board), { maxExpansions: Infinity });
    strictEqual(result.status === "found" && result.path.length - 1, lengths[i]);
    return result;
  });
  const rowOf = (
    work: string,
    all: { stats: { elapsedMs: number; generated: number } }[],
  ): string[] => [
    work,
    ms(all.reduce((sum, { stats }) => sum + stats.elapsedMs, 0)),
    all.reduce((sum, { stats }) => sum + stats.generated, 0).toLocaleString("en-US"),
  ];
  const megabytes = tables.reduce((sum, { size }) => sum + size, 0) / 1e6;
  printTable("korf", [
    ["work", "time", "generated"],
    rowOf(`building ${megabytes.toFixed(0)} MB of tables`, tables),
    rowOf(`solving ${boards.length} boards optimally`, solved),
  ]);

  const hardest = boards.findIndex(({ id }) => id === HARDEST);
  const rows = [["after", "cost", "lower bound"]];
  const began = performance.now();
  anytimeAStar(slidingPuzzle(4), boards[hardest].board, {
    timeoutMs: 5000,
    onSolution({ cost, lowerBound }) {
      strictEqual(lowerBound <= lengths[hardest] && lengths[hardest] <= cost, true);
      rows.push([ms(performance.now() - began), String(cost), String(lowerBound)]);
    },
  });
  printTable(`anytimeAStar on board ${HARDEST}, whose optimum is ${lengths[hardest]}`, rows);
}
