// Totals are shown side by side only where they cover the same problems.
import type { ComparisonRow } from "../tools/compare/row.js";
import { totalOf } from "../tools/compare/totals.js";

export interface Section {
  caption?: string;
  rows: readonly ComparisonRow[];
}

/** The whole comparison and, if rows solved different problems, those that they have in common. */
export function sectionsOf(rows: readonly ComparisonRow[]): Section[] {
  const whole = { rows: comparable(rows) };
  // A row that failed is not to be trusted, and must not take problems away from the others.
  const solvers = rows.filter(
    ({ runs, found, status }) => runs && found > 0 && status !== "failed",
  );
  const isSolved = (row: ComparisonRow, index: number): boolean =>
    row.runs?.[index]?.status === "found";
  const common = (solvers[0]?.runs ?? []).map((_, i) => solvers.every((row) => isSolved(row, i)));
  const count = common.filter(Boolean).length;
  const isNeeded = solvers.some((row) => row.status !== "found" || row.found > count);
  if (count === 0 || !isNeeded) return [whole];

  const caption = `On the ${count === 1 ? "one problem" : `${count} problems`} that each of these solved`;
  const shared = solvers.map(({ strategy, runs = [] }) =>
    totalOf(
      strategy,
      runs.filter((_, i) => common[i]),
      count,
    ),
  );
  return [whole, { caption, rows: shared }];
}

/** The rows, less the totals of any that left a problem unsettled or missed a path that exists. */
export function comparable(rows: readonly ComparisonRow[]): ComparisonRow[] {
  const most = rows.reduce((found, row) => Math.max(found, row.found), 0);
  return rows.map((row) => {
    const isWhole = (row.status === "found" || row.status === "unreachable") && row.found === most;
    if (isWhole || !(row.problems > 1)) return row;
    const { strategy, status, reason, problems, found, warning, note } = row;
    return { strategy, status, reason, problems, found, warning, note };
  });
}
