// What Run does with a space: checks it, solves it, draws it, and compares the strategies on it.
import { checkSpace, compare, strategies } from "@statespace/core";
import { formatCount } from "../../page.js";
import type { Report, Trace } from "../report.js";
import { drawerOf } from "./draw.js";
import type { NamedProblem, Subject } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import { hasGoal, solve, exploreAll } from "./solve.js";
import { traceOf } from "./trace.js";

const CHECK_LIMITS = { timeoutMs: 1000, maxExpansions: 10_000 };
const ROW_LIMITS = { timeoutMs: 500 };
/** Without options of its own, dominanceAStar would repeat aStar. */
const DEFAULT_ROWS = Object.values(strategies).filter((each) => each !== strategies.dominanceAStar);
/** What can be watched where there is no goal, or none of the chosen strategies can be. */
const EXPLORERS = ["bfs", "dijkstra", "dfs"] as const;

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
  send({
    kind: "problems",
    names: problems.map(({ name }, i) => name ?? `problem ${i + 1}`),
    chosen,
  });

  announce("Checking the space…");
  send(check(problem, hints, loops));
  announce(hasGoal(problem) ? "Looking for a path…" : "Exploring…");
  const { report, path } = hasGoal(problem)
    ? solve(problem, show, loops)
    : exploreAll(problem, loops);
  send(report);

  const stage = { problem, show, draw: drawerOf(problem, loops), knownPath: path, loops };
  const tracesOf = (choices: typeof rows): Trace[] =>
    choices.flatMap((choice) => {
      announce("Drawing…");
      return traceOf(choice, stage) ?? [];
    });
  const chosenTraces = hasGoal(problem) ? tracesOf(rows) : [];
  const traces = chosenTraces.length > 0 ? chosenTraces : tracesOf(EXPLORERS);
  if (traces.length > 0) send({ kind: "picture", traces });

  const searchable = problems.filter(hasGoal);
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
