import { aStar } from "@statespace/core";
import { EXIT_NO_PATH } from "#shell/failure";
import { print } from "#shell/output";
import { plural, printable } from "#shell/words";
import { printJson } from "../json.js";
import { loadProblemFile, pickProblem, textOf } from "../problem-file/load.js";
import { formatCount, limitsOf, stopped } from "../progress.js";
import type { SolveFlags } from "./flags.js";
import { pickStrategy, runStrategy } from "./strategy.js";

export async function solve(file: string, words: string[], flags: SolveFlags): Promise<void> {
  const loaded = await loadProblemFile(file, words);
  const strategy =
    flags.strategy === undefined
      ? { name: "aStar", search: aStar }
      : pickStrategy(loaded, flags.strategy);
  const problem = pickProblem(loaded, flags.problem);
  const result = runStrategy(strategy, problem, limitsOf(flags, "Searching"));
  const { status, stats } = result;
  const work = stats ? `${strategy.name} expanded ${formatCount(stats.expanded)}` : strategy.name;

  if (result.status === "stopped") {
    if (flags.json) await printJson({ status, reason: result.reason, stats });
    throw stopped(result.reason);
  }
  if (result.status === "unreachable") {
    process.exitCode = EXIT_NO_PATH;
    if (flags.json) return printJson({ status, stats });
    return print(`No path exists (${work}). To see what was reached, run statespace check.\n`);
  }

  const { cost, path, moves, reason, lowerBound } = result;
  if (flags.json) return printJson({ status, cost, path, moves, reason, lowerBound, stats });
  const cutShort = reason === undefined ? "" : `, the best so far at the limit "${reason}"`;
  const rounded = Number.isInteger(cost) ? cost : Number(cost.toPrecision(12));
  await print(listSteps(path, moves ?? [], loaded.show));
  await print(`${plural(path.length - 1, "move")}, cost ${rounded}${cutShort} (${work})\n`);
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
