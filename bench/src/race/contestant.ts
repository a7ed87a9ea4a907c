// One contestant on one workload, in a process of its own:
// node contestant.js WORKLOAD NAME MODE GIVE_UP_MS
import { median, peakMegabytes } from "../measure.js";
import type { Solver } from "./workload.js";
import { WORKLOADS } from "./workloads.js";

export interface Measurement {
  /** Absent if the first pass ran out of time. */
  medianMs?: number;
  firstMs: number;
  peakMb: number;
  /** As far as the first pass got. -1 stands for no path. */
  costs: number[];
}

const TIMING_MS = 2000;
const MIN_PASSES = 3;

function pass(
  { reset, solve }: Solver,
  queries: number,
  limitMs: number,
): { ms: number; costs: number[] } {
  const costs: number[] = [];
  let ms = 0;
  for (let query = 0; query < queries && ms < limitMs; query++) {
    reset?.();
    const began = performance.now();
    const costOf = solve(query);
    ms += performance.now() - began;
    costs.push(costOf());
  }
  return { ms, costs: costs.map((cost) => (cost === Infinity ? -1 : cost)) };
}

/** Runs the library on every kind of space, after which V8 no longer specialises it for one. */
function runOtherSpaces(library: string): void {
  for (let round = 0; round < 3; round++) {
    for (const create of Object.values(WORKLOADS)) {
      const { queries, contestants } = create(true);
      for (const [name, setUp] of Object.entries(contestants)) {
        if (name.split(" ")[0] === library) pass(setUp(), queries, Infinity);
      }
    }
  }
}

function measure(workload: string, name: string, mode: string, giveUpMs: number): Measurement {
  if (mode === "mixed") runOtherSpaces(name.split(" ")[0]);
  const { queries, contestants } = WORKLOADS[workload](false);
  const solver = contestants[name]();
  const { ms: firstMs, costs } = pass(solver, queries, giveUpMs);
  if (costs.length < queries) return { firstMs, costs, peakMb: peakMegabytes() };
  const timed: number[] = [];
  for (let spent = 0; spent < TIMING_MS || timed.length < MIN_PASSES;) {
    timed.push(pass(solver, queries, Infinity).ms);
    spent += timed[timed.length - 1];
  }
  return { medianMs: median(timed), firstMs, costs, peakMb: peakMegabytes() };
}

const [workload, name, mode, giveUpMs] = process.argv.slice(2);
console.log(JSON.stringify(measure(workload, name, mode, Number(giveUpMs))));
