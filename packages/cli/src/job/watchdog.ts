// A thread beside each job's searches, which can act even while one of them never returns.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { WATCHDOG_PIPE, type WatchdogData } from "./messages.js";

const TICK_MS = 50;

const { parent, maxResidentBytes, allowedMs, searches } = workerData as WatchdogData;
let [search, spentMs] = [0, 0];

function kill(reason?: "timeout" | "memory"): void {
  try {
    if (reason !== undefined) writeSync(WATCHDOG_PIPE, reason);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

setInterval(() => {
  // Ticks are counted in place of time, so that a pause, as by Ctrl-Z, is not held against a search.
  const current = Atomics.load(searches, 0);
  spentMs = current === search ? spentMs + TICK_MS : 0;
  search = current;
  if (process.ppid !== parent) kill();
  else if (process.memoryUsage.rss() > maxResidentBytes) kill("memory");
  else if (spentMs > allowedMs[0] && Atomics.load(searches, 0) === search) kill("timeout");
}, TICK_MS);
