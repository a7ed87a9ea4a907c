import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { totalmem } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { writeStderr } from "#shell/output";
import { WATCHDOG_PIPE, type Complaint, type Message, type Notice } from "./messages.js";

/** How a process came to give no answer. */
export interface Death {
  outcome: { status: "stopped" | "failed"; reason: string };
  /** The exception that ended it, if one did. */
  thrown?: Complaint;
  /** Whether a signal came from outside, as from a cluster or a machine that is out of memory. */
  wasKilled?: boolean;
}

export interface JobOptions {
  /** The limit of its heap. */
  memoryMb?: number;
  /** Whether it gets the command's standard input. */
  hasInput?: boolean;
  onNotice(notice: Notice): void;
}

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Under this condition, importing core gives its CommonJS file, which loads several times as fast. */
const ONE_FILE_CORE = "--conditions=statespace-job";
/** What V8 prints as it dies of a full heap or a full table. Its own stack follows. */
const OUT_OF_MEMORY =
  /\n*(<--- Last few GCs --->|FATAL ERROR: .*out of memory|#\s*# Fatal (JavaScript|process))/;
/** Time for a dead process's last words to arrive, and for a signal that killed it to reach us too. */
const SETTLE_MS = 100;

/** The memory that all jobs have between them, in bytes. */
export function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** A child process that runs the user's code, and answers one message at a time. */
export class Job {
  private readonly child: ChildProcess;
  private answer: (message: object) => void = () => undefined;
  private death: Death | undefined = undefined;
  private limit: string | undefined = undefined;

  constructor(options: JobOptions) {
    const { memoryMb, hasInput } = options;
    const heap = memoryMb === undefined ? [] : [`--max-old-space-size=${memoryMb}`];
    this.child = fork(new URL("./process.js", import.meta.url), [String(process.pid)], {
      execArgv: [...process.execArgv, ONE_FILE_CORE, ...heap],
      stdio: [hasInput ? "inherit" : "ignore", "pipe", "pipe", "ipc", "pipe"],
    });
    // What the user's code prints goes to stderr, and leaves stdout to the result.
    this.child.stdout?.setEncoding("utf8").on("data", writeStderr);
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      if (this.limit !== undefined) return;
      const crash = OUT_OF_MEMORY.exec(text);
      if (crash !== null) this.limit = "memory";
      writeStderr(text.slice(0, crash?.index));
    });
    this.child.stdio[WATCHDOG_PIPE]?.on("data", (reason) => (this.limit ??= String(reason)));
    this.child.on("message", (message: Message) => {
      if ("answer" in message) this.answer(message.answer);
      else if (!("thrown" in message)) options.onNotice(message);
      else this.die({ outcome: { status: "failed", reason: message.thrown.message }, ...message });
    });
    this.child.on("error", ({ message }) => {
      // A message that cannot be sent is told by the exit that follows.
      if (this.child.pid === undefined)
        this.die({ outcome: { status: "failed", reason: message } });
    });
    this.child.on("exit", (status, signal) => {
      void sleep(SETTLE_MS).then(() => this.die(this.deathBy(status, signal)));
    });
  }

  ask<T>(message: object): Promise<T | Death> {
    if (this.death !== undefined) return Promise.resolve(this.death);
    this.child.send(message);
    return new Promise((resolve) => (this.answer = resolve as (message: object) => void));
  }

  /** By default this ends the process at once. */
  kill(signal: NodeJS.Signals = "SIGKILL"): void {
    this.child.kill(signal);
  }

  /** Ends the process, and waits for what it has printed. */
  async end(): Promise<void> {
    this.kill();
    await Promise.race([once(this.child, "close"), sleep(SETTLE_MS)]);
  }

  private die(death: Death): void {
    this.kill();
    this.answer((this.death ??= death));
  }

  private deathBy(status: number | null, signal: string | null): Death {
    if (this.limit !== undefined) return { outcome: { status: "stopped", reason: this.limit } };
    if (signal === null)
      return { outcome: { status: "failed", reason: `its process exited with status ${status}` } };
    const hint = signal === "SIGKILL" ? ", as happens when the machine runs out of memory" : "";
    return {
      outcome: { status: "failed", reason: `its process was ended by ${signal}${hint}` },
      wasKilled: signal === "SIGKILL" || signal === "SIGTERM",
    };
  }
}
