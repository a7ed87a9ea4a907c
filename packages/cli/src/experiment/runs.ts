// A job's side of an experiment. It loads the problem file once, and makes the runs that it is sent.
import { createHash } from "node:crypto";
import { planComparison, type ComparisonRun } from "@statespace/core";
import { allow, allowSearch, send } from "../job/supervision.js";
import { toJson } from "../json.js";
import { failureOf } from "../problem-file/errors.js";
import { pathOf } from "../problem-file/import-file.js";
import { loadProblemFile, textOf } from "../problem-file/load.js";
import type { Experiment, Run, Setting } from "./experiment.js";
import { InputWatcher } from "./input-watcher.js";
import { folderOf, isFile, type Inputs } from "./inputs.js";

/** An entry's `space` function may build a table, which is not part of the search. */
const PREPARATION_MS = 600_000;

export interface Reply {
  outcome: ComparisonRun;
  /** False if the run may have spoilt the process for later ones. */
  isHealthy: boolean;
}

export async function prepareRuns(
  setting: Setting,
): Promise<{ experiment: Experiment; run: (run: Run) => Promise<Reply> }> {
  const { file, words, limits } = setting;
  const inputs: Inputs = {};
  let onInputs = (more: Inputs): void => void Object.assign(inputs, more);
  const watcher = new InputWatcher(folderOf(pathOf(file)), (more) => onInputs(more));
  const { problems, strategies } = await loadProblemFile(file, words);
  watcher.noteModules();
  onInputs = (more) => send({ inputs: more });

  const { timeoutMs, repeat, concurrency } = limits;
  const plan = planComparison(problems, { strategies, timeoutMs, repeat, concurrency });
  const starts = problems.map(({ start }) => digestOf(start));
  const experiment: Experiment = {
    ...setting,
    inputs,
    loaded: Object.keys(inputs).filter(isFile).sort(),
    startsDigest: digestOf(starts),
    strategies: [...plan.strategies],
    problems: problems.map(({ name }) => name ?? null),
  };
  const run = async ({ row, problem }: Run): Promise<Reply> => {
    try {
      allow(PREPARATION_MS);
      const outcome = await plan.runAsync(row, problem, allowSearch);
      return { outcome, isHealthy: outcome.reason !== "memory" };
    } catch (error) {
      const reason = failureOf(error).message;
      const isHealthy = digestOf(problems[problem].start) === starts[problem];
      return { outcome: { status: "failed", reason }, isHealthy };
    } finally {
      watcher.noteModules();
    }
  };
  return { experiment, run };
}

function digestOf(value: unknown): string {
  let text: string;
  try {
    text = toJson([value]);
  } catch {
    // A state may refer to itself.
    text = textOf(value);
  }
  return createHash("sha256").update(text).digest("hex");
}
