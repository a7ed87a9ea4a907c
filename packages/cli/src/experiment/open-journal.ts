// Keeps the results of different inputs apart: when a folder is opened, and while runs are added.
import { Failure } from "#shell/failure";
import { quoteForShell } from "#shell/words";
import { differenceOf } from "./experiment.js";
import { changeBetween, inputsNow, type Inputs } from "./inputs.js";
import { FORMAT_VERSION, type Journal } from "./journal.js";
import type { Pool } from "./pool.js";
import { readJournal } from "./read-journal.js";
import { recheck } from "./recheck.js";

/** The experiment that the file describes, with what the folder already has of it. */
export async function openJournal(pool: Pool, folder: string | undefined): Promise<Journal> {
  const [experiment, earlier] = await Promise.all([
    pool.describe(),
    folder === undefined ? undefined : readJournal(folder),
  ]);
  if (folder === undefined || earlier === undefined)
    return { version: FORMAT_VERSION, experiment, writers: [], results: new Map() };
  if (earlier.version !== FORMAT_VERSION) {
    throw new Failure(
      `${folder} holds a journal of version ${earlier.version}, which does not record its data, so ` +
        `no run can be added to it. Give another --out folder. For its results, run: statespace ` +
        `report ${quoteForShell(folder)}`,
    );
  }
  experiment.inputs = inputsNow(earlier.experiment.inputs, experiment.inputs, experiment.file);
  const journal = { ...earlier, experiment };
  const difference = differenceOf(earlier.experiment, experiment) ?? (await recheck(pool, journal));
  if (difference === undefined) {
    takeNewInputs(pool, journal);
    return journal;
  }
  throw new Failure(
    `${folder} holds another experiment: ${difference}. Its results are untouched. Give another ` +
      `--out folder, or undo the change to go on with it.`,
  );
}

/** Adds what the jobs have used to the journal's inputs, and gives those that are new, if any are. */
export function takeNewInputs(pool: Pool, { experiment }: Journal): Inputs | undefined {
  let added: Inputs | undefined;
  for (const inputs of pool.takeInputs()) {
    const change = changeBetween(experiment.inputs, inputs);
    if (change !== undefined) {
      throw new Failure(
        `The runs would not belong together: ${change} since an earlier one used it. Undo the ` +
          `change, or begin again with another --out folder.`,
      );
    }
    for (const [name, value] of Object.entries(inputs)) {
      if (!Object.hasOwn(experiment.inputs, name))
        (added ??= {})[name] = experiment.inputs[name] = value;
    }
  }
  return added;
}
