// The process of one job. All of the user's code runs here, so the command can always end it.
import { once } from "node:events";
import { Failure } from "#shell/failure";
import { nameCommand } from "#shell/output";
import type { Run } from "../experiment/experiment.js";
import { failureOf } from "../problem-file/errors.js";
import type { Assignment } from "./messages.js";
import { allow, send, startWatchdog } from "./supervision.js";

type Work = (file: string, words: string[], flags: never) => Promise<object>;

/** Node's own way to make a pipe wait, which its types leave out. */
interface Pipe {
  _handle: { setBlocking(isBlocking: boolean): void };
}

const COMMANDS: Record<Assignment["command"], () => Promise<Work>> = {
  solve: async () => (await import("../commands/solve.js")).solve,
  check: async () => (await import("../commands/check.js")).check,
  draw: async () => (await import("../commands/draw.js")).draw,
  verify: async () => (await import("../commands/verify.js")).verifyFile,
  census: async () => (await import("../census/command.js")).takeCensus,
  compare: async () => {
    const { prepareRuns } = await import("../experiment/runs.js");
    return async (file, words, limits) => {
      const { experiment, run } = await prepareRuns({ file, words, limits });
      process.on("message", (which: Run) => void answer(() => run(which)));
      return { experiment };
    };
  },
};

function complain(error: unknown): void {
  const { message, status, excerpt } = failureOf(error);
  send({ thrown: { message, status, excerpt } });
}

async function answer(work: () => Promise<object>): Promise<void> {
  // While the channel does not hold the process open, Node tells when nothing else does.
  process.channel?.unref();
  await work().then((value) => send({ answer: value }), complain);
  allow(Infinity);
  process.channel?.ref();
}

nameCommand("statespace");
// A full pipe would keep what a busy search prints in memory, and lose it when the job is ended.
for (const stream of [process.stdout, process.stderr] as unknown as Pipe[])
  stream._handle.setBlocking(true);
// Without this, the end of the command would leave a process that a timer of the user's keeps alive.
process.on("disconnect", () => process.exit());
process.on("uncaughtException", complain);

const [assignment] = (await once(process, "message")) as [Assignment];
const { command, file, words, flags } = assignment;
process.once("beforeExit", () => {
  complain(
    new Failure(`${file} waits for a promise that nothing will settle. Resolve or reject it.`),
  );
  process.channel?.ref();
});
startWatchdog(assignment);
await answer(async () => (await COMMANDS[command]())(file, words, flags as never));
