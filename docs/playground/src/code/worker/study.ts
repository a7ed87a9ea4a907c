// What Run does with a space: checks it, verifies it, solves it, draws it, and compares the strategies on it.
import { compare, strategies, type ComparisonProgress } from "@statespace/core";
import type { Report, Trace } from "../report.js";
import { check } from "./check.js";
import { drawerOf } from "./draw.js";
import type { Subject } from "./exports.js";
import type { LoopWatch } from "./loop-watch.js";
import { traceOfViolation, verifyProperties } from "./properties.js";
import { inRow, type Row } from "./rows.js";
import { hasGoal, solve, exploreAll } from "./solve.js";
import { traceOf } from "./trace.js";

const ROW_LIMITS = { timeoutMs: 500 };
/** Without options of its own, dominanceAStar would repeat aStar. */
const DEFAULT_ROWS = Object.values(strategies).filter((each) => each !== strategies.dominanceAStar);
/** What can be watched where there is no goal, or none of the chosen strategies can be. */
const EXPLORERS = (["bfs", "dijkstra", "dfs"] as const).map((name): Row => ({
  name,
  search: strategies[name],
}));

export function study(
  subject: Subject,
  wanted: number,
  loops: LoopWatch,
  send: (report: Report) => void,
): void {
  const { problems, show, hints, properties, strategies: choices = DEFAULT_ROWS } = subject;
  const chosen = wanted < problems.length ? wanted : 0;
  const problem = problems[chosen];
  const announce = (text: string): void => send({ kind: "status", text });
  send({
    kind: "problems",
    names: problems.map(({ name }, i) => name ?? `problem ${i + 1}`),
    chosen,
  });

  announce("Checking the space…");
  const { report: verdict, rows, faulty, reached } = check(problem, choices, loops, announce);
  send({ ...verdict, hints: [...hints, ...verdict.hints] });
  if (properties) announce("Verifying…");
  const verified = properties && verifyProperties(problem, properties, loops);
  if (verified) send(verified.report);
  announce(hasGoal(problem) ? "Looking for a path…" : "Exploring…");
  const { report, path } = hasGoal(problem)
    ? solve(problem, show, loops, reached)
    : exploreAll(problem, loops);
  send(report);

  const stage = { problem, show, draw: drawerOf(problem, loops), knownPath: path, loops };
  const tracesOf = (watched: readonly Row[]): Trace[] =>
    watched.flatMap((row) => {
      announce("Drawing…");
      return (
        inRow(
          () => row.name,
          () => traceOf(row, stage),
        ) ?? []
      );
    });
  const chosenTraces = tracesOf(rows);
  const traces = chosenTraces.length > 0 ? chosenTraces : tracesOf(EXPLORERS);
  if (verified?.violation) traces.unshift(traceOfViolation(verified.violation, stage));
  if (traces.length > 0) send({ kind: "picture", traces });

  const searchable = problems.filter(hasGoal);
  if (searchable.length === 0) return;
  let running: string | undefined;
  const onRun = ({ phase, strategy }: ComparisonProgress): void => {
    running = strategy;
    announce(`Comparing: ${phase} ${strategy}…`);
  };
  const comparison = inRow(
    () => running,
    () => compare(searchable, { ...ROW_LIMITS, strategies: choices, onRun }),
  );
  for (const index of faulty) {
    const row = comparison[index];
    row.warning ??= `The space of ${row.strategy} has a fault, so its figures prove nothing.`;
  }
  send({ kind: "comparison", rows: comparison });
}
