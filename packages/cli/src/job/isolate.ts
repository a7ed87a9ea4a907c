// The command's own side of solve, check, draw, census and verify, whose work is done in a job.
import { EXIT_STOPPED, Failure } from "#shell/failure";
import { clearProgress, print, printMessage, showProgress } from "#shell/output";
import { jsonLine } from "../json.js";
import type { ProblemFlags } from "../commands/flags.js";
import { checkPictureName, writePicture } from "../picture/write-picture.js";
import { millisecondsOf } from "../progress.js";
import { ENDING_SIGNALS, Job, machineMemory, type Death } from "./job.js";
import type { Assignment, Output } from "./messages.js";

/** What loading gets on top of `--timeout`, so that a short limit on the search leaves it time. */
const LOADING_GRACE_MS = 5000;
/** How long a job has, after Ctrl-C, to give what it has so far. */
const INTERRUPT_GRACE_MS = 1000;

export async function isolate(
  command: Assignment["command"],
  file: string,
  words: string[],
  flags: ProblemFlags & { out?: string },
): Promise<void> {
  const { out } = flags;
  if (out !== undefined) checkPictureName(out);
  const timeoutMs = millisecondsOf(flags.timeout);
  const loadingMs = timeoutMs === undefined ? undefined : timeoutMs + LOADING_GRACE_MS;
  const memoryBytes = machineMemory();
  const answer = await runJob({ command, file, words, flags, memoryBytes, loadingMs });
  const { stdout, status, message, picture } =
    "outcome" in answer ? outputOf(answer, file, flags) : answer;
  if (picture !== undefined && out !== undefined) await writePicture(out, picture, timeoutMs);
  await print(stdout);
  if (message !== undefined) printMessage(message);
  process.exitCode = status;
}

async function runJob(assignment: Assignment): Promise<Output | Death> {
  const job = new Job({ hasInput: true, onNotice: ({ progress = "" }) => showProgress(progress) });
  let received: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    job.kill((received = signal));
    setTimeout(() => job.kill(), INTERRUPT_GRACE_MS).unref();
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, interrupt);
  const answer = await job.ask<Output>(assignment);
  await job.end();
  for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
  clearProgress();
  if (received !== undefined && "outcome" in answer) {
    printMessage("Interrupted.");
    // Ending by the signal itself tells a shell's loop to stop too.
    process.kill(process.pid, received);
  }
  return answer;
}

function outputOf({ outcome, thrown }: Death, file: string, { json }: ProblemFlags): Output {
  if (thrown !== undefined) throw new Failure(thrown.message, thrown.status, thrown.excerpt);
  if (outcome.status === "failed") throw new Failure(`${file} gave no result: ${outcome.reason}.`);
  const message =
    outcome.reason === "memory"
      ? "Memory ran out, before the answer was known."
      : `Stopped at the time limit, while code in ${file} had not returned. Look for an endless ` +
        `loop, or raise --timeout.`;
  return { stdout: json ? jsonLine(outcome) : "", status: EXIT_STOPPED, message };
}
