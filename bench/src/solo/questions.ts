import { captureGraph, countPaths, defineSpace, maximize } from "@statespace/core";
import { loadKnapsack } from "../duels/knapsack.js";
import { latticeMoves } from "../duels/questions.js";
import { median, ms, printTable, time, times } from "../measure.js";

const WIDTH = 4;
const SIZES = [100_000, 1_000_000];
const START = { x: 0, y: 0 };

/** Each tells whether its answer on a narrow lattice of so many rows was right. */
const CALLS: Record<string, (rows: number) => boolean> = {
  maximize(rows) {
    const result = maximize(defineSpace({ moves: latticeMoves(WIDTH, rows) }), START);
    return result.status === "found" && result.total === WIDTH + rows - 2;
  },
  countPaths(rows) {
    const result = countPaths(defineSpace({ moves: latticeMoves(WIDTH, rows) }), START);
    const n = BigInt(rows);
    return result.status === "complete" && result.count === (n * (n + 1n) * (n + 2n)) / 6n;
  },
  "captureGraph, and its five questions"(rows) {
    const graph = captureGraph(defineSpace({ moves: latticeMoves(WIDTH, rows) }), START);
    const lists = [graph.strongComponents(), graph.topologicalOrder(), graph.deadEnds()];
    const isWhole = lists.every((list) => list?.length === WIDTH * rows);
    return isWhole && graph.components().length === 1 && graph.findCycle() === undefined;
  },
};

export function questions(): void {
  const { space, start, bound, solveByTable } = loadKnapsack("knapPI_1_1000", 1000, 5002);
  const { optimum, states } = solveByTable();
  const best = maximize(space, start, { bound });
  if (best.status !== "found" || best.total !== optimum || best.upperBound !== optimum) {
    throw new Error(`maximize did not prove the optimum, ${optimum}.`);
  }
  const { stored, elapsedMs } = best.stats;
  printTable("questions: 1,000 items with a bound", [
    ["optimum", "time", "states stored", "of all"],
    [
      String(optimum),
      ms(elapsedMs),
      String(stored),
      `${((100 * stored) / states).toFixed(2)}% of ${states}`,
    ],
  ]);

  const rows = Object.entries(CALLS).map(([name, call]) => {
    const measure = (size: number): number =>
      time(() => {
        if (!call(size / WIDTH)) throw new Error(`${name} was wrong.`);
      });
    const [small, large] = SIZES.map((size) => median([0, 1, 2, 3, 4].map(() => measure(size))));
    return [name, ms(small), ms(large), times(large / small)];
  });
  printTable("questions: scaling", [["call", "100,000 states", "a million", "time"], ...rows]);
}
