import { aStar, StateSummary, type DefinedResult, type Path } from "@statespace/core";
import { EXIT_NO_PATH } from "#shell/failure";
import { plural, printable } from "#shell/words";
import type { Output } from "../job/messages.js";
import { stopped } from "../job/search.js";
import { jsonLine } from "../json.js";
import { loadProblemFile, pickProblem, textOf } from "../problem-file/load.js";
import { formatCount } from "../progress.js";
import type { SolveFlags } from "./flags.js";
import { pickStrategy, runStrategy } from "./strategy.js";

export async function solve(file: string, words: string[], flags: SolveFlags): Promise<Output> {
  const loaded = await loadProblemFile(file, words);
  const strategy =
    flags.strategy === undefined
      ? { name: "aStar", search: aStar }
      : pickStrategy(loaded, flags.strategy);
  const problem = pickProblem(loaded, flags.problem);
  // The states are summed up as they pass, since a second search could take as long again.
  const goals: unknown = problem.space?.goals;
  const summary = new StateSummary<unknown>(Array.isArray(goals) ? goals : []);
  const result = await runStrategy(strategy, problem, flags, (state, side) => {
    if (side !== "backward") summary.add(state);
  });
  const { status, stats } = result;
  const reached = status === "found" ? undefined : summary.describe();
  const ending =
    status === "stopped"
      ? stopped(result.reason)
      : { status: status === "found" ? 0 : EXIT_NO_PATH };
  if (flags.json) return { stdout: jsonLine({ ...answerOf(result), reached, stats }), ...ending };

  const work = stats ? `${strategy.name} expanded ${formatCount(stats.expanded)}` : strategy.name;
  const best = status === "found" ? result : status === "stopped" ? result.best : undefined;
  if (best !== undefined) {
    const { reason } = result as { reason?: string };
    const cutShort = reason === undefined ? "" : `, the best so far at the limit "${reason}"`;
    return { stdout: `${describePath(best, loaded.show)}${cutShort} (${work})\n`, ...ending };
  }
  const verdict = status === "stopped" ? "No path was found so far" : "No path exists";
  const lines = [`${verdict} (${work}).`, ...(reached ?? [])];
  if (lines.length > 1) lines[1] = `Reached: ${lines[1].replace(/^States: /, "")}`;
  return { stdout: printable(`${lines.join("\n")}\n`), ...ending };
}

/** The fields that `--json` promises. A foreign searcher's result may have any others. */
function answerOf(result: DefinedResult<unknown>): object {
  const { status, cost, path, moves, reason, lowerBound, best } = result as Record<string, unknown>;
  return { status, cost, path, moves, reason, lowerBound, best };
}

function describePath(
  { path, moves, cost }: Path<unknown>,
  show: (state: unknown) => string,
): string {
  const rounded = Number.isInteger(cost) ? cost : Number(cost.toPrecision(12));
  const steps = [...listSteps(path, moves ?? [], show)].join("");
  return `${steps}${plural(path.length - 1, "move")}, cost ${rounded}`;
}

/** A line for each state, after the move that led to it. A state of several lines stays aligned. */
function* listSteps(
  path: unknown[],
  moves: unknown[],
  show: (state: unknown) => string,
): Generator<string> {
  const isNamed = moves.some((move) => move !== undefined);
  const labels = isNamed ? ["start", ...moves].map((move) => textOf(move ?? "")) : [];
  const width = labels.reduce((most, label) => Math.max(most, label.length + 2), 0);
  for (const [index, state] of path.entries()) {
    const text = show(state).replaceAll("\n", `\n${" ".repeat(width)}`);
    const gap = text.includes("\n") ? "\n" : "";
    yield printable(`${(labels[index] ?? "").padEnd(width)}${text}\n${gap}`);
  }
}
