import { checkSpace, type Problem, type SpaceCheck } from "@statespace/core";
import { EXIT_NO_PATH, Failure } from "#shell/failure";
import { plural, printable, quoteWord } from "#shell/words";
import type { Output } from "../job/messages.js";
import { search, stopped } from "../job/search.js";
import { jsonLine } from "../json.js";
import type { ProblemFlags } from "./flags.js";
import { failureOf } from "../problem-file/errors.js";
import { loadProblemFile, pickProblem } from "../problem-file/load.js";
import { formatCount } from "../progress.js";
import { ownEntries } from "./strategy.js";

type Check = SpaceCheck<unknown> & { strategy?: string };

/** Checks the problem's space, and then that of each row which has its own. */
export async function check(file: string, words: string[], flags: ProblemFlags): Promise<Output> {
  const loaded = await loadProblemFile(file, words);
  const { space, start } = pickProblem(loaded, flags.problem);
  const checkOne = (each: Problem<unknown>["space"]): Promise<Check> =>
    search(checkSpace, { space: each, start }, flags, { progress: "Checking" });
  const found = await checkOne(space);
  const rows: Check[] = [];
  for (const { name: strategy, space: derive } of ownEntries(loaded)) {
    if (derive === undefined) continue;
    try {
      rows.push({ strategy, ...(await checkOne(derive(space))) });
    } catch (error) {
      const { message, status, excerpt } = failureOf(error);
      throw new Failure(`${prefixOf(strategy)}${message}`, status, excerpt);
    }
  }

  const all = [found, ...rows];
  const ok = all.every((each) => each.ok);
  const stdout = flags.json
    ? jsonLine({ ...found, ok, ...(rows.length > 0 && { rows }) })
    : printable(all.map((each) => describe(each, each === found ? [] : found.hints)).join(""));
  if (!ok) return { stdout, status: EXIT_NO_PATH };
  const reason = all.find(({ statesChecked }) => statesChecked === 0)?.reason;
  return { stdout, ...(reason && stopped(reason)) };
}

function prefixOf(strategy: string | undefined): string {
  return strategy === undefined ? "" : `Row ${quoteWord(strategy)}: `;
}

function describe(found: Check, hintsGiven: string[]): string {
  const { ok, complete, statesChecked, problems, hints, heuristicAccuracy: accuracy } = found;
  const states = `${formatCount(statesChecked)} state${statesChecked === 1 ? "" : "s"}`;
  const verdict = `${ok ? "No fault" : plural(problems.length, "fault")} in`;
  const extent =
    found.reason === "incomplete"
      ? `${states}. So many other states share their keys that some were left unchecked.`
      : `${complete ? "all" : "the first"} ${states}.${ok && !complete ? adviceFor(found) : ""}`;
  return [
    ...problems.map(({ kind, message }) => `Fault (${kind}): ${message}`),
    ...hints.filter((hint) => !hintsGiven.includes(hint)).map((hint) => `Hint: ${hint}`),
    ...(accuracy === undefined
      ? []
      : [`The heuristic estimates ${Math.round(100 * accuracy)}% of the true cost.`]),
    `${verdict} ${extent}`,
  ]
    .map((line) => `${prefixOf(found.strategy)}${line}\n`)
    .join("");
}

function adviceFor({ reason }: Check): string {
  const isFull = reason === "maxStates" || reason === "memory";
  return isFull ? " It can store no more." : " To check more, give a longer --timeout.";
}
