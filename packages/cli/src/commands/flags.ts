// What the grammar hands to each subcommand.
import type { ReportFormat } from "#shell/report-formats";
import type { Shard } from "../experiment/experiment.js";
import type { ProblemFlags } from "../options.js";

export interface SolveFlags extends ProblemFlags {
  strategy?: string;
}

export interface DrawFlags extends SolveFlags {
  out: string;
  maxStates?: number;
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
