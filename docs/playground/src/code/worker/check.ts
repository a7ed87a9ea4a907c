// Checks the problem's space, and the space of each row that has its own.
import { checkSpace, type SpaceCheck } from "@statespace/core";
import { countOf, formatCount } from "../../page.js";
import type { Verdict } from "../report.js";
import type { NamedProblem } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import { aboutRow, inRow, rowsOf, type Choices, type Row } from "./rows.js";
import { hasGoal } from "./solve.js";

const LIMITS = { timeoutMs: 1000, maxExpansions: 10_000 };

const isOnReach = (hint: string): boolean => hint.startsWith("No goal among");

interface Checked {
  report: Verdict;
  /** Empty if the problem has no goal to compare them on. */
  rows: Row[];
  /** The places of the rows whose own space has a fault. */
  faulty: number[];
  /** The hint on what was reached in place of a goal. It is idle if a search then finds one. */
  reached: string[];
}

export function check(
  problem: NamedProblem,
  choices: Choices,
  loops: LoopWatch,
  announce: (text: string) => void,
): Checked {
  const inspect = (space: NamedProblem["space"]): SpaceCheck<unknown> =>
    loops.during((onProgress) => checkSpace(space, problem.start, { ...LIMITS, onProgress }));
  const base = inspect(problem.space);
  const rows = hasGoal(problem) ? rowsOf(choices, problem) : [];
  const own = rows.flatMap(({ name, space }, index) => {
    if (space === undefined) return [];
    announce(`Checking the space of ${name}…`);
    return {
      name,
      index,
      ...inRow(
        () => name,
        () => inspect(space(problem.space)),
      ),
    };
  });

  // What a row only inherits is said once, of the problem's space.
  const remarks = (of: (found: SpaceCheck<unknown>) => string[]): string[] => {
    const said = of(base);
    const isNew = (text: string): boolean => !said.includes(text);
    const added = own.flatMap((row) =>
      of(row)
        .filter(isNew)
        .map((text) => aboutRow(row.name, text)),
    );
    return [...of(base), ...added];
  };
  const faulty = own.filter(({ ok }) => !ok).map(({ index }) => index);
  const text = !base.ok
    ? "The space has a fault, so a result may be wrong."
    : faulty.length > 0
      ? `A fault was found in ${countOf(faulty.length, "row")} of strategies, so the comparison may be wrong.`
      : coverageOf([base, ...own]);
  const problems = remarks((found) => found.problems.map(({ message }) => message));
  return {
    report: {
      kind: "check",
      text,
      problems,
      hints: remarks(({ hints }) => hints.filter((hint) => !isOnReach(hint))),
    },
    rows,
    faulty,
    reached: base.hints.filter(isOnReach),
  };
}

/** Claims only what holds of every check. */
function coverageOf(checks: readonly SpaceCheck<unknown>[]): string {
  const cut = checks.filter(({ complete }) => !complete);
  const isComplete = cut.length === 0;
  const states = Math.min(...(isComplete ? [checks[0]] : cut).map((each) => each.statesChecked));
  const rows = checks.length > 1 ? "The rows' own spaces were checked too. " : "";
  if (states === 0) return "No state could be checked.";
  if (states === 1) return `${rows}No fault in the ${isComplete ? "only" : "first"} state.`;
  return `${rows}No fault in ${isComplete ? "all" : "the first"} ${formatCount(states)} states.`;
}
