import { known } from "./result.js";
import type { ComparisonRow, ComparisonRun } from "./row.js";

/** A row has the first of these that any of its runs has. */
export const STATUSES = ["failed", "skipped", "stopped", "found", "unreachable"] as const;

/** Sums runs up. A figure that one of them lacks is left out. */
export function totalOf(
  strategy: string,
  runs: readonly ComparisonRun[],
  problems: number,
): ComparisonRow {
  const status = STATUSES.find((each) => runs.some((run) => run.status === each)) ?? "unreachable";
  const paths = runs.filter((run) => run.status === "found");
  const total = (some: typeof runs, figure: keyof ComparisonRun): number =>
    some.reduce((sum, run) => sum + Number(run[figure]), 0);
  return known({
    strategy,
    status,
    problems,
    found: paths.length,
    reason: runs.find((run) => run.status === status && run.reason !== undefined)?.reason,
    ...(status === "found" && { cost: total(paths, "cost"), moves: total(paths, "moves") }),
    expanded: total(runs, "expanded"),
    generated: total(runs, "generated"),
    stored: runs.reduce((most, { stored = NaN }) => Math.max(most, stored), 0),
    ...(runs.some((run) => run.requests) && {
      requests: runs.reduce((sum, run) => sum + (run.requests ?? 0), 0),
      rounds: runs.reduce((sum, run) => sum + (run.rounds ?? 0), 0),
    }),
    medianMs: total(runs, "medianMs"),
    optimal: status === "found" ? areOptimal(paths) : undefined,
    warning: runs.find((run) => run.warning !== undefined)?.warning,
  });
}

function areOptimal(paths: readonly ComparisonRun[]): boolean | undefined {
  if (paths.some((run) => run.optimal === false)) return false;
  return paths.every((run) => run.optimal) ? true : undefined;
}
