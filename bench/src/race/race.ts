import { ms, printTable, runScript, times } from "../measure.js";
import type { Measurement } from "./contestant.js";
import { UNRANKED } from "./workload.js";
import { WORKLOADS } from "./workloads.js";

const MIN_GIVE_UP_MS = 8000;

function measureBothModes(workload: string, name: string, giveUpMs: number): Measurement[] {
  const measure = (mode: string): Measurement =>
    runScript("race/contestant.js", workload, name, mode, giveUpMs) as Measurement;
  const fresh = measure("fresh");
  return [fresh, fresh.medianMs === undefined ? fresh : measure("mixed")];
}

/** Prints a workload's table, and gives how many times as fast we are, fresh and mixed. */
export function race(workload: string): number[] {
  const names = Object.keys(WORKLOADS[workload](true).contestants);
  const ours = measureBothModes(workload, names[0], Infinity);
  const giveUpMs = Math.max(MIN_GIVE_UP_MS, 3 * ours[0].firstMs);
  const results = [
    ours,
    ...names.slice(1).map((name) => measureBothModes(workload, name, giveUpMs)),
  ];
  const dearer = results.map((runs, i) =>
    Math.max(...runs.map(({ costs }) => countDearer(names[i], costs, ours[0].costs))),
  );

  const ratio = (runs: Measurement[], mode: number): number =>
    (runs[mode].medianMs ?? Infinity) / (ours[mode].medianMs ?? NaN);
  const rows = results.map((runs, i) => [
    names[i],
    runs[0].medianMs === undefined ? "" : ms(runs[0].firstMs),
    ...runs.flatMap(({ medianMs, peakMb }, mode) =>
      medianMs === undefined
        ? [`over ${ms(giveUpMs)}`, "", ""]
        : [ms(medianMs), times(ratio(runs, mode)), `${peakMb.toFixed(0)} MB`],
    ),
    dearer[i] === 0 ? "same" : `${dearer[i]} dearer`,
  ]);
  printTable(workload, [
    ["contestant", "first pass", "fresh", "ratio", "peak", "mixed", "ratio", "peak", "costs"],
    ...rows,
  ]);

  const peers = results.filter((_, i) => i > 0 && !names[i].includes(UNRANKED));
  return [0, 1].map((mode) => Math.min(...peers.map((runs) => ratio(runs, mode))));
}

/**
 * How many of a peer's paths cost more than ours. Such a peer is marked, but stays in the race. A
 * path that costs less than ours is our fault, and ends the benchmark.
 */
export function countDearer(name: string, costs: number[], ours: number[]): number {
  const differences = costs.map((cost, query) => {
    const [theirs, best] = [cost, ours[query]].map((each) => (each < 0 ? Infinity : each));
    if (theirs < best * (1 - 1e-9))
      throw new Error(`On query ${query}, ${name} found ${theirs}, and we found ${best}.`);
    return !(theirs <= best * (1 + 1e-9));
  });
  return differences.filter(Boolean).length;
}
