import type { ComparisonRow, ComparisonRun } from "./row.js";
import type { Trial } from "./trial.js";

/** A row has the first of these that any of its runs has. */
const STATUSES = ["failed", "skipped", "stopped", "found", "unreachable"] as const;

/** The row for a trial that has been timed and judged. */
export function rowOf<S>(trial: Trial<S>, problems: number, keepsRuns: boolean): ComparisonRow {
  const runs = trial.attempts.map(({ run }) => run);
  const note = notesOn(trial, problems).join("; ");
  return {
    ...totalOf(trial.entrant.name, runs, problems),
    ...(note !== "" && { note }),
    ...(keepsRuns && { runs }),
  };
}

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
  const fields = {
    strategy,
    status,
    problems,
    found: paths.length,
    reason: runs.find((run) => run.status === status && run.reason !== undefined)?.reason,
    ...(status === "found" && { cost: total(paths, "cost"), moves: total(paths, "moves") }),
    expanded: total(runs, "expanded"),
    generated: total(runs, "generated"),
    stored: runs.reduce((most, { stored = NaN }) => Math.max(most, stored), 0),
    medianMs: total(runs, "medianMs"),
    optimal: status === "found" ? areOptimal(paths) : undefined,
    warning: runs.find((run) => run.warning !== undefined)?.warning,
  };
  const known = Object.entries(fields).filter(
    ([, value]) => value !== undefined && !Number.isNaN(value),
  );
  return Object.fromEntries(known) as typeof fields;
}

function areOptimal(paths: readonly ComparisonRun[]): boolean | undefined {
  if (paths.some((run) => run.optimal === false)) return false;
  return paths.every((run) => run.optimal) ? true : undefined;
}

function notesOn<S>({ entrant, attempts }: Trial<S>, problems: number): string[] {
  const notes = entrant.strays.map((name) => {
    const home = /^(heuristic|reverseHeuristic|key|keyRange)$/.test(name) ? "space" : "options";
    return `${name} has no effect beside search: it belongs in ${home}`;
  });
  const settled = attempts.filter(({ answer }) => answer !== undefined).length;
  if (problems > 1 && attempts.some(({ run }) => run.status === "stopped")) {
    notes.push(`settled ${settled} of ${problems}, so its totals are not comparable`);
  }
  const cutShort = attempts.filter(({ run }) => run.status === "found" && run.reason !== undefined);
  if (cutShort.length > 0) {
    const bound = cutShort[0].answer?.lowerBound;
    if (problems > 1) notes.push(`best so far on ${cutShort.length} of ${problems}`);
    else
      notes.push(
        `best so far${bound === undefined ? "" : `, and none costs less than ${roundDown(bound)}`}`,
      );
  }
  return notes;
}

/** To two decimals, and still a lower bound. */
function roundDown(bound: number): number {
  return Number.isInteger(bound) ? bound : Math.floor(bound * 100) / 100;
}
