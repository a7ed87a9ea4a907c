import { ms, printTable, runScript, times } from "../measure.js";
import type { Measurement } from "./contestant.js";
import { isOurs, isSame } from "./workload.js";
import { DUELS, RACES } from "./workloads.js";

/** A peer is stopped once its first pass takes this long, and so many times the best peer's. */
const MIN_GIVE_UP_MS = 2000;
const GIVE_UP_FACTOR = 3;
const MAX_GIVE_UP_MS = 60_000;
/** How many peers go on to the mixed run. */
const FINALISTS = 3;

interface Entry {
  name: string;
  fresh: Measurement;
  mixed?: Measurement;
  wrong: number;
}

/** How many times as fast one of our contestants is as the fastest peer that was always right. */
export interface Lead {
  workload: string;
  ours: string;
  peer: string;
  fresh: number;
  mixed: number;
}

/** Prints a workload's table, and gives our leads. */
export function race(workload: string): Lead[] {
  const measure = (name: string, mode: string, giveUpMs: number): Measurement =>
    runScript("race/contestant.js", workload, name, mode, giveUpMs) as Measurement;
  const entries: Entry[] = [];
  const judge = (name: string, { costs }: Measurement): number =>
    countWrong(name, costs.map(Number), (entries[0]?.fresh.costs ?? costs).map(Number));
  const ranked = (mode: "fresh" | "mixed"): Entry[] =>
    entries
      .filter((entry) => !isOurs(entry.name) && entry.wrong === 0 && timeOf(entry[mode]) > 0)
      .sort((a, b) => timeOf(a[mode]) - timeOf(b[mode]));

  for (const name of Object.keys({ ...RACES, ...DUELS }[workload](true).contestants)) {
    const bestMs = ranked("fresh")[0]?.fresh.firstMs ?? Infinity;
    const giveUpMs = Math.min(MAX_GIVE_UP_MS, Math.max(MIN_GIVE_UP_MS, GIVE_UP_FACTOR * bestMs));
    const fresh = measure(name, "fresh", giveUpMs);
    entries.push({ name, fresh, wrong: judge(name, fresh) });
  }
  const own = entries.filter(({ name }) => isOurs(name));
  for (const entry of workload in RACES ? [...own, ...ranked("fresh").slice(0, FINALISTS)] : []) {
    entry.mixed = measure(entry.name, "mixed", MAX_GIVE_UP_MS);
    entry.wrong = judge(entry.name, entry.mixed);
  }

  printTable(workload, [
    [
      "contestant",
      "preparation",
      "held",
      "first pass",
      "time",
      "after other spaces",
      "peak",
      "answers",
    ],
    ...entries.map(rowOf),
  ]);
  return own.map(({ name, fresh, mixed }) => ({
    workload,
    ours: name,
    peer: ranked("fresh")[0]?.name ?? "none finished",
    fresh: timeOf(ranked("fresh")[0]?.fresh) / timeOf(fresh),
    mixed: timeOf(ranked("mixed")[0]?.mixed) / timeOf(mixed),
  }));
}

export function printLeads(leads: Lead[]): void {
  const ratio = (value: number): string => (value > 0 ? times(value) : "");
  printTable("times as fast as the fastest peer", [
    ["work", "ours", "peer", "in a new process", "after other spaces"],
    ...leads.map((lead) => [
      lead.workload,
      lead.ours,
      lead.peer,
      ratio(lead.fresh),
      ratio(lead.mixed),
    ]),
  ]);
}

function timeOf(run: Measurement | undefined): number {
  return run?.medianMs ?? NaN;
}

function rowOf({ name, fresh, mixed, wrong }: Entry): string[] {
  const isStopped = fresh.medianMs === undefined;
  return [
    name,
    ms(fresh.preparationMs),
    `${fresh.heldMb.toFixed(1)} MB`,
    `${isStopped ? "over " : ""}${ms(fresh.firstMs)}`,
    ...[fresh, mixed].map((run) => (run?.medianMs === undefined ? "" : ms(run.medianMs))),
    `${fresh.peakMb.toFixed(0)} MB`,
    wrong > 0 ? `${wrong} wrong, not ranked` : "right",
  ];
}

/**
 * How many of a peer's paths are not real, or cost more than those of our first contestant. A wrong
 * answer of ours, which a cheaper path proves too, ends the benchmark.
 */
export function countWrong(name: string, costs: number[], reference: number[]): number {
  return costs.filter((cost, query) => {
    if (isSame(cost, reference[query])) return false;
    if (!isOurs(name) && !(cost < reference[query])) return true;
    throw new Error(`On query ${query}, ${name} found ${cost}, and we found ${reference[query]}.`);
  }).length;
}
