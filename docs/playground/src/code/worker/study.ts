// What Run does with a space: checks it, solves it, draws it, and compares the strategies on it.
import { anytimeAStar, beam, checkSpace, compare, strategies } from "@statespace/core";
import { formatCount } from "../../page.js";
import type { Report } from "../report.js";
import type { NamedProblem, Subject } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import { hasGoal, solve, survey } from "./solve.js";

const CHECK_LIMITS = { timeoutMs: 1000, maxExpansions: 10_000 };
const ROW_LIMITS = { timeoutMs: 500 };
const DEFAULT_ROWS = [...Object.values(strategies), beam, anytimeAStar];

export function study(
  subject: Subject,
  wanted: number,
  loops: LoopWatch,
  send: (report: Report) => void,
): void {
  const { problems, show, hints, strategies: rows = DEFAULT_ROWS } = subject;
  const chosen = wanted < problems.length ? wanted : 0;
  const problem = problems[chosen];
  const announce = (text: string): void => send({ kind: "status", text });
  send({ kind: "problems", names: problems.map(({ name }) => name), chosen });

  announce("Checking the space…");
  send(check(problem, hints, loops));
  announce(hasGoal(problem) ? "Looking for a path…" : "Exploring…");
  const { report, path } = hasGoal(problem) ? solve(problem, show, loops) : survey(problem, loops);
  send(report);
  // PICTURE

  const searchable = problems.filter(hasGoal).map(({ space, start }) => ({ space, start }));
  if (searchable.length === 0) return;
  const comparison = compare(searchable, {
    ...ROW_LIMITS,
    strategies: rows,
    onRun: ({ phase, strategy }) => announce(`Comparing: ${phase} ${strategy}…`),
  });
  send({ kind: "comparison", rows: comparison });
}

function check({ space, start }: NamedProblem, ownHints: string[], loops: LoopWatch): Report {
  const { ok, complete, statesChecked, problems, hints } = loops.during((onProgress) =>
    checkSpace(space, start, { ...CHECK_LIMITS, onProgress }),
  );
  return {
    kind: "check",
    text: ok
      ? coverageOf(statesChecked, complete)
      : "The space has a fault, so a result may be wrong.",
    problems: problems.map(({ message }) => message),
    hints: [...ownHints, ...hints],
  };
}

function coverageOf(states: number, isComplete: boolean): string {
  if (states === 0) return "No state could be checked.";
  if (states === 1) return `No fault in the ${isComplete ? "only" : "first"} state.`;
  return `No fault in ${isComplete ? "all" : "the first"} ${formatCount(states)} states.`;
}
