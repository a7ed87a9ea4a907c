import { Worker } from "node:worker_threads";
import { Failure } from "#shell/failure";
import type { Complaint } from "../job/messages.js";

/** A census that ends sooner than this is over before a worker could have joined it. */
const HEAD_START_MS = 50;

export interface Assignment {
  file: string;
  words: string[];
  problemIndex: number;
  memory: SharedArrayBuffer;
}

/** The threads that help the main one. */
export class Workers {
  /** Settles with the first failure of any worker, if there ever is one. */
  readonly failure: Promise<Failure>;
  private fail!: (failure: Failure) => void;
  private readonly threads: Worker[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor() {
    this.failure = new Promise((resolve) => (this.fail = resolve));
  }

  start(count: number, assignment: Assignment): void {
    this.timer = setTimeout(() => {
      while (this.threads.length < count) this.threads.push(this.startOne(assignment));
    }, HEAD_START_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const thread of this.threads) void thread.removeAllListeners("exit").terminate();
  }

  private startOne(workerData: Assignment): Worker {
    const options = { workerData, stdout: true, stderr: true };
    const thread = new Worker(new URL("worker.js", import.meta.url), options);
    // The main thread has already shown whatever the file prints as it loads.
    thread.stdout.resume();
    thread.stderr.resume();
    const died = (cause: string): void =>
      this.fail(new Failure(`A worker thread ended early: ${cause}. Try --jobs 1.`));
    return thread
      .on("message", ({ message, status, excerpt }: Complaint) =>
        this.fail(new Failure(message, status, excerpt)),
      )
      .on("error", (error) => died(error.message))
      .on("exit", (code) => died(`it exited with status ${code}`));
  }
}
