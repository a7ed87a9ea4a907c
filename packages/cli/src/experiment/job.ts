import { fork, type ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { ComparisonRun } from "@statespace/core";
import { writeStderr } from "#shell/output";
import type { Run } from "./experiment.js";
import {
  WATCHDOG_PIPE,
  type Assignment,
  type Loaded,
  type Reply,
  type Thrown,
} from "./messages.js";

/** How a process came to give no answer. */
export interface Death {
  outcome: Required<Pick<ComparisonRun, "status" | "reason">>;
  excerpt?: string;
  isHealthy?: false;
}

/** What V8 prints as it dies of a full heap or a full table. Its own stack follows. */
const OUT_OF_MEMORY =
  /\n*(<--- Last few GCs --->|FATAL ERROR: .*out of memory|#\s*# Fatal (JavaScript|process))/;
/** Time for a dead process's last words to arrive, and for a signal that killed it to reach us too. */
const SETTLE_MS = 100;

/** A child process that makes runs, one at a time. */
export class Job {
  /** Whether it has been given a run. */
  isUsed = false;
  private readonly child: ChildProcess;
  private answer: (message: object) => void = () => undefined;
  private death: Death | undefined = undefined;
  private limit: string | undefined = undefined;

  constructor(memoryMb: number | undefined) {
    const heap = memoryMb === undefined ? [] : [`--max-old-space-size=${memoryMb}`];
    this.child = fork(new URL("./job-process.js", import.meta.url), [String(process.pid)], {
      execArgv: [...process.execArgv, ...heap],
      stdio: ["ignore", "pipe", "pipe", "ipc", "pipe"],
    });
    // What the user's code prints goes to stderr, and leaves stdout to the report.
    this.child.stdout?.setEncoding("utf8").on("data", writeStderr);
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      if (this.limit !== undefined) return;
      const crash = OUT_OF_MEMORY.exec(text);
      if (crash !== null) this.limit = "memory";
      writeStderr(text.slice(0, crash?.index));
    });
    this.child.stdio[WATCHDOG_PIPE]?.on("data", (reason) => (this.limit ??= String(reason)));
    this.child.on("message", (message: Loaded | Reply | Thrown) => {
      if (!("message" in message)) return this.answer(message);
      this.die({
        outcome: { status: "failed", reason: message.message },
        excerpt: message.excerpt,
      });
    });
    this.child.on("error", ({ message }) => {
      // A message that cannot be sent is told by the exit that follows.
      if (this.child.pid === undefined)
        this.die({ outcome: { status: "failed", reason: message } });
    });
    this.child.on("exit", (status, signal) => {
      void sleep(SETTLE_MS).then(() => this.die({ outcome: this.outcomeOf(status, signal) }));
    });
  }

  load(assignment: Assignment): Promise<Loaded | Death> {
    return this.ask(assignment);
  }

  run(run: Run): Promise<Reply | Death> {
    this.isUsed = true;
    return this.ask(run);
  }

  /** Ends the process at once. */
  kill(): void {
    this.child.kill("SIGKILL");
  }

  private ask<T>(message: object): Promise<T | Death> {
    if (this.death !== undefined) return Promise.resolve(this.death);
    this.child.send(message);
    return new Promise((resolve) => (this.answer = resolve as (message: object) => void));
  }

  private die(death: Death): void {
    this.kill();
    this.answer((this.death ??= death));
  }

  private outcomeOf(status: number | null, signal: string | null): Death["outcome"] {
    if (this.limit !== undefined) return { status: "stopped", reason: this.limit };
    if (signal === null)
      return { status: "failed", reason: `its process exited with status ${status}` };
    const hint = signal === "SIGKILL" ? ", as happens when the machine runs out of memory" : "";
    return { status: "failed", reason: `its process was ended by ${signal}${hint}` };
  }
}
