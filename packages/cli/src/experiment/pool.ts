import type { ComparisonResult } from "@statespace/core";
import { Failure } from "#shell/failure";
import { Job, machineMemory, type Death } from "../job/job.js";
import type { Assignment } from "../job/messages.js";
import { differenceOf, resultFor, runAt, type Experiment, type Setting } from "./experiment.js";
import type { Inputs } from "./inputs.js";
import type { Reply } from "./runs.js";

const MEGABYTE = 2 ** 20;
/** Loading may build a table, which is not part of any search. */
const LOADING_MS = 600_000;

/** The jobs of one command. The user's code runs only in them, so the command always answers. */
export class Pool {
  private readonly setting: Setting;
  private readonly size: number;
  private readonly jobs = new Set<Job>();
  private readonly used = new WeakSet<Job>();
  /** Those that have loaded the file, and have no run. */
  private readonly idle: Job[] = [];
  private readonly inputs: Inputs[] = [];
  private isClosed = false;

  constructor(setting: Setting, size: number) {
    this.setting = setting;
    this.size = size;
  }

  /** Has a job load the problem file. */
  async describe(): Promise<Experiment> {
    const { job, experiment } = await this.start();
    this.idle.push(job);
    return experiment;
  }

  /** What the jobs have used since the last call. A run's inputs are here before its result. */
  takeInputs(): Inputs[] {
    return this.inputs.splice(0);
  }

  /** The same, without taking them. */
  peekInputs(): Inputs {
    return Object.assign({}, ...this.inputs) as Inputs;
  }

  /** Makes the runs of these numbers, and passes each result on as soon as it is known. */
  async run(
    experiment: Experiment,
    numbers: readonly number[],
    onResult: (number: number, result: ComparisonResult, wasKilled: boolean) => void,
  ): Promise<void> {
    let [next, done] = [0, 0];
    let finish: () => void;
    // A job that is still loading when the last run ends is not waited for.
    const finished = new Promise<void>((resolve) => (finish = resolve));
    const work = async (): Promise<void> => {
      while (next < numbers.length && !this.isClosed) {
        let job = this.idle.pop() ?? (await this.startAlike(experiment));
        if (next === numbers.length) return void this.idle.push(job);
        const number = numbers[next++];
        const run = runAt(experiment, number);
        let reply = await job.ask<Reply>(run);
        // What earlier runs have left in memory must not count against this one.
        if (this.used.has(job) && reply.outcome.reason === "memory" && !this.isClosed) {
          this.end(job);
          job = await this.startAlike(experiment);
          reply = await job.ask<Reply>(run);
        }
        if (this.isClosed) return;
        this.used.add(job);
        const { isHealthy, wasKilled = false } = reply as Partial<Reply & Death>;
        if (isHealthy) this.idle.push(job);
        else this.end(job);
        onResult(number, resultFor(experiment, run, reply.outcome), wasKilled);
        if (++done === numbers.length) finish();
      }
    };
    const workers = Array.from({ length: Math.min(this.size, numbers.length) }, work);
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
    if (difference !== undefined) {
      throw new Failure(
        `Each job loads ${first.file} anew, and ${difference}. Make it give the same every time, ` +
          `and leave it as it is while the command runs.`,
      );
    }
    this.inputs.push(experiment.inputs);
    return job;
  }

  private async start(): Promise<{ job: Job; experiment: Experiment }> {
    const { file, words, limits } = this.setting;
    const { memoryMb } = limits;
    const job = new Job({ memoryMb, onNotice: ({ inputs = {} }) => this.inputs.push(inputs) });
    this.jobs.add(job);
    const loaded = await job.ask<{ experiment: Experiment }>({
      command: "compare",
      file,
      words,
      flags: limits,
      memoryBytes: memoryMb === undefined ? machineMemory() / this.size : memoryMb * MEGABYTE,
      loadingMs: LOADING_MS,
    } satisfies Assignment);
    if ("experiment" in loaded) return { job, ...loaded };
    const { outcome, thrown } = loaded;
    if (thrown !== undefined) throw new Failure(thrown.message, thrown.status, thrown.excerpt);
    const causes: Partial<Record<string, string>> = {
      memory: "it ran out of memory. Raise --memory",
      timeout: "it had not ended after ten minutes",
    };
    throw new Failure(`Cannot load ${file}: ${causes[outcome.reason] ?? outcome.reason}.`);
  }
}
