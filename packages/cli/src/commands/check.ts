import { checkSpace, type SpaceCheck } from "@statespace/core";
import { EXIT_NO_PATH } from "#shell/failure";
import { print } from "#shell/output";
import { plural, printable } from "#shell/words";
import { printJson } from "../json.js";
import type { ProblemFlags } from "../options.js";
import { loadProblemFile, pickProblem } from "../problem-file/load.js";
import { formatCount, limitsOf, stopped } from "../progress.js";

export async function check(file: string, words: string[], flags: ProblemFlags): Promise<void> {
  const { space, start } = pickProblem(await loadProblemFile(file, words), flags.problem);
  const found = checkSpace(space, start, limitsOf(flags, "Checking"));
  await (flags.json ? printJson(found) : print(printable(describe(found))));
  if (!found.ok) process.exitCode = EXIT_NO_PATH;
  else if (found.statesChecked === 0 && found.reason !== undefined) throw stopped(found.reason);
}

function describe(found: SpaceCheck<unknown>): string {
  const { ok, complete, statesChecked, problems, hints, heuristicAccuracy: accuracy } = found;
  const states = `${formatCount(statesChecked)} state${statesChecked === 1 ? "" : "s"}`;
  const verdict = `${ok ? "No fault" : plural(problems.length, "fault")} in`;
  const more = ok && !complete ? " To check more, give a longer --timeout." : "";
  return [
    ...problems.map(({ kind, message }) => `Fault (${kind}): ${message}`),
    ...hints.map((hint) => `Hint: ${hint}`),
    ...(accuracy === undefined
      ? []
      : [`The heuristic estimates ${Math.round(100 * accuracy)}% of the true cost.`]),
    `${verdict} ${complete ? "all" : "the first"} ${states}.${more}\n`,
  ].join("\n");
}
