import { totalmem } from "node:os";
import type { ComparisonResult } from "@statespace/core";
import { EXIT_BAD_INPUT, Failure } from "#shell/failure";
import { differenceOf, resultFor, runAt, type Experiment, type Setting } from "./experiment.js";
import { Job } from "./job.js";

const MEGABYTE = 2 ** 20;

/** The jobs of one command. The user's code runs only in them, so the command always answers. */
export class Pool {
  private readonly setting: Setting;
  private readonly size: number;
  private readonly jobs = new Set<Job>();
  /** The job that described the experiment, which is ready for its first run. */
  private ready: Job | undefined = undefined;
  private isClosed = false;

  constructor(setting: Setting, size: number) {
    this.setting = setting;
    this.size = size;
  }

  /** Has a job load the problem file. */
  async describe(): Promise<Experiment> {
    const { job, experiment } = await this.start();
    this.ready = job;
    return experiment;
  }

  /** Makes the runs of these numbers, and passes each result on as soon as it is known. */
  async run(
    experiment: Experiment,
    numbers: readonly number[],
    onResult: (number: number, result: ComparisonResult) => void,
  ): Promise<void> {
    let [next, done] = [0, 0];
    let finish: () => void;
    // A job that is still loading when the last run ends is not waited for.
    const finished = new Promise<void>((resolve) => (finish = resolve));
    const work = async (ready: Job | undefined): Promise<void> => {
      for (let job = ready; next < numbers.length && !this.isClosed;) {
        job ??= await this.startAlike(experiment);
        if (next === numbers.length) return;
        const number = numbers[next++];
        const run = runAt(experiment, number);
        const wasUsed = job.isUsed;
        let reply = await job.run(run);
        // What earlier runs have left in memory must not count against this one.
        if (wasUsed && reply.outcome.reason === "memory" && !this.isClosed) {
          this.end(job);
          job = await this.startAlike(experiment);
          reply = await job.run(run);
        }
        if (this.isClosed) return;
        onResult(number, resultFor(experiment, run, reply.outcome));
        if (++done === numbers.length) finish();
        if (reply.isHealthy) continue;
        this.end(job);
        job = undefined;
      }
    };
    const count = Math.min(this.size, numbers.length);
    const workers = Array.from({ length: count }, (_, i) => work(i === 0 ? this.ready : undefined));
    await Promise.race([finished, Promise.all(workers)]);
  }

  /** Ends every job at once. */
  close(): void {
    this.isClosed = true;
    for (const job of this.jobs) this.end(job);
  }

  private end(job: Job): void {
    job.kill();
    this.jobs.delete(job);
  }

  private async startAlike(first: Experiment): Promise<Job> {
    const { job, experiment } = await this.start();
    const difference = differenceOf(first, experiment);
    if (difference === undefined) return job;
    throw new Failure(
      `Each job loads ${first.file} anew, and ${difference}. Make it give the same every time, and ` +
        `leave it as it is while the command runs.`,
    );
  }

  private async start(): Promise<{ job: Job; experiment: Experiment }> {
    const { file, limits } = this.setting;
    const share = Math.min(totalmem(), process.constrainedMemory() || Infinity) / this.size;
    const memoryBytes = limits.memoryMb === undefined ? share : limits.memoryMb * MEGABYTE;
    const job = new Job(limits.memoryMb);
    this.jobs.add(job);
    const loaded = await job.load({ ...this.setting, memoryBytes });
    if ("experiment" in loaded) return { job, ...loaded };
    const { outcome, excerpt } = loaded;
    if (excerpt !== undefined) throw new Failure(outcome.reason, EXIT_BAD_INPUT, excerpt);
    const cause =
      outcome.reason === "memory" ? "it ran out of memory. Raise --memory" : outcome.reason;
    throw new Failure(`Cannot load ${file}: ${cause}.`);
  }
}
