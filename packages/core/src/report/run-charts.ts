// The two charts of a set of problems, which need each run and not only the totals.
import type { ComparisonRow, ComparisonRun } from "../tools/compare/row.js";
import { lineChart, type Point } from "./line-chart.js";
import type { Drawing } from "./svg.js";

export function runCharts(rows: readonly ComparisonRow[]): (Drawing & { name: string })[] {
  const drawn = rows.filter((row) => row.problems > 1 && row.runs?.some(isCounted));
  if (drawn.length === 0) return [];
  const depths = depthsOf(rows);
  const series = (
    pointsOf: (runs: ComparisonRun[]) => Point[],
  ): { name: string; points: Point[] }[] =>
    drawn.map(({ strategy, runs = [] }) => ({ name: strategy, points: pointsOf(runs) }));

  const byWork = lineChart({
    title: "Problems solved against work",
    hint: "higher is better",
    x: { label: "expansions allowed for each problem", isLogarithmic: true },
    y: { label: "problems solved", isLogarithmic: false },
    isStepped: true,
    series: series(solvedByWork),
  });
  const byDepth = lineChart({
    title: "Expansions against solution depth",
    hint: "lower is better",
    x: { label: "moves in the cheapest path found", isLogarithmic: false },
    y: { label: "mean expansions", isLogarithmic: true },
    isStepped: false,
    series: series((runs) => workByDepth(runs, depths)),
  });
  return [
    { name: "solved-by-work", ...byWork },
    { name: "expansions-by-depth", ...byDepth },
  ];
}

function isCounted(run: ComparisonRun): run is ComparisonRun & { expanded: number } {
  return run.status === "found" && run.expanded !== undefined;
}

function solvedByWork(runs: readonly ComparisonRun[]): Point[] {
  const work = runs.filter(isCounted).map((run) => run.expanded);
  return work.sort((a, b) => a - b).map((x, index) => ({ x, y: index + 1 }));
}

/** A problem's depth is the same for every row, so that a long detour is not taken for depth. */
function depthsOf(rows: readonly ComparisonRow[]): (number | undefined)[] {
  const best: { cost: number; moves: number }[] = [];
  for (const { runs = [] } of rows) {
    for (const [index, { cost, moves }] of runs.entries()) {
      if (cost === undefined || moves === undefined) continue;
      const known = best[index] ?? { cost: Infinity, moves };
      if ((cost - known.cost || moves - known.moves) < 0) best[index] = { cost, moves };
    }
  }
  return Array.from(best, (path) => path?.moves);
}

/** A mean over only the easier problems of a depth would flatter a row, so it gets none there. */
function workByDepth(runs: readonly ComparisonRun[], depths: (number | undefined)[]): Point[] {
  const groups = new Map<number, { sum: number; count: number }>();
  for (const [index, run] of runs.entries()) {
    const depth = depths[index];
    if (depth === undefined) continue;
    const { sum, count } = groups.get(depth) ?? { sum: 0, count: 0 };
    groups.set(depth, { sum: sum + (isCounted(run) ? run.expanded : NaN), count: count + 1 });
  }
  return [...groups]
    .map(([x, { sum, count }]) => ({ x, y: sum / count }))
    .filter(({ y }) => !Number.isNaN(y))
    .sort((a, b) => a.x - b.x);
}
