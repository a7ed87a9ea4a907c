// Fills one search with states, in a process of its own: node fill.js STRATEGY KEYS STATES
import { strategies, type Key, type StateSpace, type StrategyName } from "@statespace/core";
import { peakMegabytes } from "../measure.js";

const [strategy, keys, count] = process.argv.slice(2);
const size = Number(count);
const KEYS: Record<string, (n: number) => Key> = {
  integer: (n) => n,
  "53-bit integer": (n) => n * 2 ** 27,
  string: (n) => n.toString(36),
};
const space: StateSpace<number> = {
  neighbors: (n) => [(n + 1) % size, (n + 4001) % size],
  goal: () => false,
  key: KEYS[keys],
};

const search = strategies[strategy as StrategyName];
search(space, 0, { maxStates: 50_000 });
const idleMb = peakMegabytes();
const { status, stats } = search(space, 0);
if (status !== "unreachable" || stats.stored !== size)
  throw new Error(`Stored only ${stats.stored}.`);
console.log(JSON.stringify({ ms: stats.elapsedMs, peakMb: peakMegabytes(), idleMb }));
