// What passes between the command and the process of one of its jobs.
import type { ComparisonRun } from "@statespace/core";
import type { Experiment, Setting } from "./experiment.js";

/** The first message to a job. Each later one is a run. */
export interface Assignment extends Setting {
  /** How far the process may grow. */
  memoryBytes: number;
}

/** The answer to the assignment. */
export interface Loaded {
  experiment: Experiment;
}

/** In place of any answer: an exception that nothing caught. */
export interface Thrown {
  message: string;
  excerpt: string;
}

export interface Reply {
  outcome: ComparisonRun;
  /** False if the run may have spoilt the process for later ones. */
  isHealthy: boolean;
}

/** The descriptor on which the watchdog says why it kills its process. */
export const WATCHDOG_PIPE = 4;

export interface WatchdogData {
  parent: number;
  maxResidentBytes: number;
  /** Holds how many milliseconds the current search may take, or Infinity. */
  allowedMs: Float64Array;
  /** Counts the searches, so that the watchdog can tell a new one from the last. */
  searches: Int32Array;
}
