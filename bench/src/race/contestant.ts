// One contestant on one workload, in a process of its own:
// node contestant.js WORKLOAD NAME MODE GIVE_UP_MS
import { median, peakMegabytes } from "../measure.js";
import type { Solver } from "./workload.js";
import { DUELS, RACES } from "./workloads.js";

export interface Measurement {
  /** Absent if the first pass ran out of time. */
  medianMs?: number;
  preparationMs: number;
  /** What the preparation and the first pass have left in memory. */
  heldMb: number;
  firstMs: number;
  peakMb: number;
  /** As text, since JSON has no Infinity. They go as far as the first pass got. */
  costs: string[];
}

const TIMING_MS = 1500;
const MIN_PASSES = 3;

function pass(
  { reset, solve }: Solver,
  queries: number,
  limitMs: number,
): { ms: number; costs: string[] } {
  const costs: string[] = [];
  let ms = 0;
  for (let query = 0; query < queries && ms < limitMs; query++) {
    reset?.();
    const began = performance.now();
    const replay = solve(query);
    ms += performance.now() - began;
    costs.push(String(replay()));
  }
  return { ms, costs };
}

/** Runs the library on every kind of space, after which V8 no longer specialises it for one. */
function runOtherSpaces(library: string): void {
  for (let round = 0; round < 3; round++) {
    for (const create of Object.values(RACES)) {
      const { queries, contestants } = create(true);
      for (const [name, setUp] of Object.entries(contestants)) {
        if (name.split(" ")[0] === library) pass(setUp(), queries, Infinity);
      }
    }
  }
}

function usedMegabytes(): number {
  // Buffers that the first collection finds dead are freed by the second.
  gc?.();
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function measure(workload: string, name: string, mode: string, giveUpMs: number): Measurement {
  if (mode === "mixed") runOtherSpaces(name.split(" ")[0]);
  const { queries, contestants } = { ...RACES, ...DUELS }[workload](false);
  const idleMb = usedMegabytes();
  const began = performance.now();
  const solver = contestants[name]();
  const preparationMs = performance.now() - began;
  const { ms: firstMs, costs } = pass(solver, queries, giveUpMs);
  const first = { preparationMs, heldMb: Math.max(0, usedMegabytes() - idleMb), firstMs, costs };
  if (costs.length < queries) return { ...first, peakMb: peakMegabytes() };
  const timed: number[] = [];
  for (let spent = 0; spent < TIMING_MS || timed.length < MIN_PASSES;) {
    const later = pass(solver, queries, Infinity);
    later.costs.forEach((cost, query) => cost === costs[query] || (costs[query] = "NaN"));
    timed.push(later.ms);
    spent += later.ms;
  }
  return { ...first, medianMs: median(timed), peakMb: peakMegabytes() };
}

const [workload, name, mode, giveUpMs] = process.argv.slice(2);
console.log(JSON.stringify(measure(workload, name, mode, Number(giveUpMs))));
