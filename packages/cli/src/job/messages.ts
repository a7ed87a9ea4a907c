// What passes between the command and the process of one of its jobs.
import type { Inputs } from "../experiment/inputs.js";

/** The first message to a job. The job of `compare` is then sent runs. */
export interface Assignment {
  command: "solve" | "check" | "draw" | "census" | "compare";
  file: string;
  /** Those after `--`. */
  words: string[];
  flags: object;
  /** How far the process may grow. */
  memoryBytes: number;
  /** How long the file may take to load. */
  loadingMs?: number;
}

/** What a job sends. Each message to it gets one answer, or an exception that nothing caught. */
export type Message = { answer: object } | { thrown: Complaint } | Notice;

/** What a job may say at any time. */
export interface Notice {
  progress?: string;
  /** What the problem's code has just used for the first time. */
  inputs?: Inputs;
}

/** A Failure, which would lose its fields between processes or threads. */
export interface Complaint {
  message: string;
  status: number;
  excerpt: string;
}

/** The answer of a command on one problem: all that is left for the command's own process to do. */
export interface Output {
  stdout: string;
  /** The exit status, 0 by default. */
  status?: number;
  /** For stderr, after the rest. */
  message?: string;
  /** For `--out`. */
  picture?: { dot: string; states: number };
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
