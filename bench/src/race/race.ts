import { ms, printTable, runScript, times } from "../measure.js";
import type { Measurement } from "./contestant.js";
import { UNRANKED } from "./workload.js";
import { WORKLOADS } from "./workloads.js";

/** Prints a workload's table, and gives how many times as fast we are, fresh and mixed. */
export function race(workload: string): number[] {
  const names = Object.keys(WORKLOADS[workload](true).contestants);
  const results = names.map((name) => {
    const fresh = runScript("race/contestant.js", workload, name, "fresh") as Measurement;
    if (fresh.medianMs === undefined) return [fresh, fresh];
    return [fresh, runScript("race/contestant.js", workload, name, "mixed") as Measurement];
  });
  const [ours] = results;
  const dearer = results.map((runs, i) =>
    Math.max(...runs.map(({ costs }) => countDearer(names[i], costs, ours[0].costs))),
  );

  const ratio = (runs: Measurement[], mode: number): number =>
    (runs[mode].medianMs ?? Infinity) / (ours[mode].medianMs ?? NaN);
  const rows = results.map((runs, i) => [
    names[i],
    runs[0].medianMs === undefined ? `over ${ms(runs[0].firstMs)}` : ms(runs[0].firstMs),
    ...runs.flatMap(({ medianMs, peakMb }, mode) =>
      medianMs === undefined
        ? ["", "", ""]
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
