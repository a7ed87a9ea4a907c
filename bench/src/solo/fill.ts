// Fills one search with states, in a process of its own: node fill.js STRATEGY KEYS STATES
import { strictEqual } from "node:assert";
import { strategies, type Key, type StateSpace, type StrategyName } from "@statespace/core";
import { peakMegabytes, time } from "../measure.js";
import { typedBfs } from "./typed-bfs.js";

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

function fill(maxStates: number): number {
  if (strategy === "by hand") return typedBfs(space, 0, maxStates);
  return strategies[strategy as StrategyName](space, 0, { maxStates }).stats.stored;
}

fill(50_000);
const ms = time(() => strictEqual(fill(size), size));
console.log(JSON.stringify({ ms, peakMb: peakMegabytes() }));
