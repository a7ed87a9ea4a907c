// A job's side of being supervised: its messages to the command, and the time that it is allowed.
import { Worker } from "node:worker_threads";
import type { Assignment, Message, WatchdogData } from "./messages.js";

/** A search that heeds its time limit should get to report its own stop, with its counts. */
const GRACE_MS = 1000;
const GRACE_SHARE = 0.1;
/** For what Node needs besides the heap's old objects: young ones, threads and the compiler. */
const RUNTIME_BYTES = 128 * 2 ** 20;

export const send = process.send?.bind(process) as (message: Message) => void;
// Some libraries report to `process.send` wherever they find one.
delete process.send;

const allowedMs = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
const searches = new Int32Array(new SharedArrayBuffer(4));
let betweenSearchesMs = Infinity;

export function startWatchdog({ memoryBytes, loadingMs = Infinity }: Assignment): void {
  const workerData: WatchdogData = {
    parent: Number(process.argv[2]),
    maxResidentBytes: process.memoryUsage.rss() + RUNTIME_BYTES + memoryBytes,
    allowedMs,
    searches,
  };
  new Worker(new URL("./watchdog.js", import.meta.url), { workerData }).unref();
  betweenSearchesMs = loadingMs;
  allowOtherWork();
}

/** From now, the process is ended after this long. */
export function allow(ms: number): void {
  Atomics.add(searches, 0, 1);
  allowedMs[0] = ms;
}

export function allowSearch(timeoutMs = Infinity): void {
  allow(timeoutMs * (1 + GRACE_SHARE) + GRACE_MS);
}

/** What the user's code does outside a search gets as long as loading it. */
export function allowOtherWork(): void {
  allow(betweenSearchesMs);
}
