// What the grammar hands to each subcommand.
import type { ReportFormat } from "#shell/report-formats";
import type { Shard } from "../experiment/experiment.js";

/** The flags of every subcommand that works on one problem. */
export interface ProblemFlags {
  problem?: string;
  /** In seconds. */
  timeout?: number;
  concurrency?: number;
  json?: boolean;
}

export interface SolveFlags extends ProblemFlags {
  strategy?: string;
}

export interface DrawFlags extends SolveFlags {
  out: string;
  maxStates?: number;
}

export interface VerifyFlags extends ProblemFlags {
  out?: string;
}

export interface CompareFlags {
  jobs?: number;
  timeout?: number;
  memory?: number;
  repeat?: number;
  concurrency?: number;
  out?: string;
  shard?: Shard;
  slurm?: number;
  sbatch?: string[];
  json?: boolean;
}

export interface ReportFlags {
  format?: ReportFormat;
  out?: string;
  charts?: string;
}
