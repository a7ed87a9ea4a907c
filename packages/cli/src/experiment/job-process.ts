// The process of one job. It loads the problem file once, and makes the runs that it is sent.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { planComparison } from "@statespace/core";
import { nameCommand } from "#shell/output";
import { toJson } from "../json.js";
import { failureOf } from "../problem-file/errors.js";
import { digestOfSources } from "../problem-file/import-file.js";
import { loadProblemFile, textOf } from "../problem-file/load.js";
import type { Experiment, Run } from "./experiment.js";
import type { Assignment, Loaded, Reply, Thrown, WatchdogData } from "./messages.js";

/** A search that heeds its time limit should get to report its own stop, with its counts. */
const GRACE_MS = 1000;
const GRACE_SHARE = 0.1;
/** An entry's `space` function may build a table, which is not part of the search. */
const PREPARATION_MS = 600_000;
/** For what Node needs besides the heap's old objects: young ones, threads and the compiler. */
const RUNTIME_BYTES = 128 * 2 ** 20;

// Some libraries report to `process.send` wherever they find one.
const send = process.send?.bind(process) as (message: Loaded | Reply | Thrown) => void;
delete process.send;

const allowedMs = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
const searches = new Int32Array(new SharedArrayBuffer(4));

function allow(ms: number): void {
  Atomics.add(searches, 0, 1);
  allowedMs[0] = ms;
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

async function serve({ file, words, limits }: Assignment): Promise<void> {
  const { problems, strategies } = await loadProblemFile(file, words);
  const { timeoutMs, repeat } = limits;
  const plan = planComparison(problems, { strategies, timeoutMs, repeat });
  const starts = problems.map(({ start }) => digestOf(start));
  const experiment: Experiment = {
    file,
    words,
    limits,
    digest: digestOfSources(),
    startsDigest: digestOf(starts),
    strategies: [...plan.strategies],
    problems: problems.map(({ name }) => name ?? null),
  };

  const reply = (run: Run): Reply => {
    try {
      allow(PREPARATION_MS);
      const outcome = plan.run(run.row, run.problem, (ms) =>
        allow(ms * (1 + GRACE_SHARE) + GRACE_MS),
      );
      return { outcome, isHealthy: outcome.reason !== "memory" };
    } catch (error) {
      const reason = failureOf(error).message;
      const isHealthy = digestOf(problems[run.problem].start) === starts[run.problem];
      return { outcome: { status: "failed", reason }, isHealthy };
    } finally {
      allow(Infinity);
    }
  };
  process.on("message", (run: Run) => send(reply(run)));
  send({ experiment });
}

nameCommand("statespace");
// Without this, the end of the command would leave a process that a timer of the user's keeps alive.
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => {
  const { message, excerpt } = failureOf(error);
  send({ message, excerpt });
});

const [assignment] = (await once(process, "message")) as [Assignment];
const workerData: WatchdogData = {
  parent: Number(process.argv[2]),
  maxResidentBytes: process.memoryUsage.rss() + RUNTIME_BYTES + assignment.memoryBytes,
  allowedMs,
  searches,
};
new Worker(new URL("./watchdog.js", import.meta.url), { workerData }).unref();
await serve(assignment);
