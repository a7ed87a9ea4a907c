import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { isSettled, known, type Claim, type ComparisonResult } from "./result.js";
import type { ComparisonRow, ComparisonRun } from "./row.js";
import { STATUSES, totalOf } from "./totals.js";
import { judge, type Judged } from "./verdicts.js";

/**
 * Turns results into the rows that {@link compare} gives with `perProblem`, with their totals and
 * verdicts. The results may come in any order, from `onResult` or from {@link planComparison}, and
 * by way of JSON. A run that is missing counts as stopped, with the reason `"not run"`.
 *
 * @throws {@link SearchError} if an item is not a result, or two are of the same run.
 *
 * @example
 * ```ts
 * import { compare, comparisonRows, type ComparisonResult } from "@statespace/core";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * const results: ComparisonResult[] = [];
 * compare(primeSpace(8179), 1033, { strategies: ["bfs", "dfs"], onResult: (each) => results.push(each) });
 * console.log(comparisonRows(results).map((row) => row.optimal)); // [ true, false ]
 * ```
 *
 * @category Comparing
 */
export function comparisonRows(results: Iterable<ComparisonResult>): ComparisonRow[] {
  if (!(Symbol.iterator in Object(results))) throw notResults(results);
  const byRow = new Map<number, ComparisonResult[]>();
  const names: (string | undefined)[] = [];
  for (const result of results) {
    if (!isResult(result)) throw notResults(result);
    const runs = byRow.get(result.row) ?? [];
    if (runs[result.problem] !== undefined) {
      throw new SearchError(
        "invalid-argument",
        `There are two results of ${result.strategy} on problem ${result.problem}. Pass one for each run.`,
      );
    }
    runs[result.problem] = result;
    names[result.problem] ??= result.name;
    byRow.set(result.row, runs);
  }
  const rows = [...byRow].sort(([a], [b]) => a - b);
  const filled = rows.map(([row, runs]) => {
    const { strategy } = runs[runs.length - 1];
    const missing = { strategy, row, status: "stopped", reason: "not run" } as const;
    return Array.from(names, (name, problem) => runs[problem] ?? { ...missing, problem, name });
  });
  return rowsOf(filled, names.length, true);
}

function isResult(result: Partial<ComparisonResult> | undefined): boolean {
  const isPlace = (place: unknown): boolean => Number.isInteger(place) && (place as number) >= 0;
  return (
    typeof result?.strategy === "string" &&
    [result.row, result.problem].every(isPlace) &&
    STATUSES.some((status) => status === result.status)
  );
}

function notResults(value: unknown): SearchError {
  return new SearchError(
    "invalid-argument",
    `comparisonRows got ${show(value)}. Pass an array of the results that onResult or a plan gives.`,
  );
}

/** Each list holds a row's results for the first problems, as far as the row got. */
export function rowsOf(
  lists: readonly (readonly ComparisonResult[])[],
  problems: number,
  keepsRuns: boolean,
): ComparisonRow[] {
  const rows = lists.map((results) => results.map((result): Judged => Object.assign({}, result)));
  judge(rows, problems);
  return rows.map((results) => {
    const runs = results.map(runOf);
    const note = notesOn(results, problems).join("; ");
    return {
      ...totalOf(results[0].strategy, runs, problems),
      ...(note !== "" && { note }),
      ...(keepsRuns && { runs }),
    };
  });
}

function runOf(result: Judged): ComparisonRun {
  const { name, status, reason, cost, moves, optimal, warning } = result;
  const { expanded, generated, stored, requests, rounds, medianMs } = result;
  const work = { expanded, generated, stored, requests, rounds, medianMs };
  return known({ name, status, reason, cost, moves, ...work, warning, optimal });
}

function notesOn(results: readonly ComparisonResult[], problems: number): string[] {
  const notes: string[] = [];
  if (problems > 1 && results.some(({ status }) => status === "stopped")) {
    const settled = results.filter(isSettled).length;
    notes.push(`settled ${settled} of ${problems}, so its totals are not comparable`);
  }
  const cutShort = results.filter(
    ({ status, reason }) => status === "found" && reason !== undefined,
  );
  if (cutShort.length === 0) return notes;
  if (problems > 1) return [...notes, `best so far on ${cutShort.length} of ${problems}`];
  const { lowerBound }: Claim = cutShort[0].claim ?? {};
  const bound =
    lowerBound === undefined ? "" : `, and none costs less than ${roundDown(lowerBound)}`;
  return [...notes, `best so far${bound}`];
}

/** To two decimals, and still a lower bound. */
function roundDown(bound: number): number {
  return Number.isInteger(bound) ? bound : Math.floor(bound * 100) / 100;
}
