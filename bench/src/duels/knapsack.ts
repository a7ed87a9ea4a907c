import { readFileSync } from "node:fs";
import { defineSpace, type ExplorableSpace, type Move } from "@statespace/core";
import { DATA, seeded } from "../inputs.js";

export interface Packing {
  item: number;
  room: number;
}

interface Item {
  value: number;
  weight: number;
}

export interface Knapsack {
  moves: (state: Packing) => Required<Move<Packing, string>>[];
  space: ExplorableSpace<Packing, string>;
  start: Packing;
  /** What the room would hold if the last item could be cut. */
  bound: (state: Packing) => number;
  /** By the textbook's table: the optimum, and how many states the start reaches. */
  solveByTable: () => { optimum: number; states: number };
}

/** One of David Pisinger's instances or, without the public files, a seeded one of its size. */
export function loadKnapsack(name: string, count: number, room: number): Knapsack {
  if (DATA === undefined) return generateKnapsack(count, room);
  const lines = readFileSync(`${DATA}/knapsack/${name}_1000_1.txt`, "utf8").trim().split("\n");
  const [head, ...rows] = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return knapsackOf(
    rows.map(([value, weight]) => ({ value, weight })),
    head[1],
  );
}

export function generateKnapsack(count: number, room: number): Knapsack {
  const random = seeded(room);
  const item = (): Item => ({ value: 1 + random(1000), weight: 1 + random(1000) });
  return knapsackOf(Array.from({ length: count }, item), room);
}

function knapsackOf(given: readonly Item[], capacity: number): Knapsack {
  const items = given.toSorted((a, b) => b.value * a.weight - a.value * b.weight);
  const moves: Knapsack["moves"] = ({ item, room }) => {
    if (item === items.length) return [];
    const { value, weight } = items[item];
    const leave = { to: { item: item + 1, room }, cost: 0, move: "leave" };
    if (weight > room) return [leave];
    return [leave, { to: { item: item + 1, room: room - weight }, cost: value, move: "take" }];
  };
  return {
    moves,
    space: defineSpace({ moves }),
    start: { item: 0, room: capacity },
    bound({ item, room }): number {
      let total = 0;
      for (let i = item, left = room; i < items.length && left > 0; left -= items[i++].weight) {
        total += items[i].value * Math.min(1, left / items[i].weight);
      }
      return total;
    },
    solveByTable(): { optimum: number; states: number } {
      const best = new Float64Array(capacity + 1).fill(-Infinity).fill(0, 0, 1);
      let states = 1;
      for (const { value, weight } of items) {
        for (let used = capacity; used >= weight; used--) {
          best[used] = Math.max(best[used], best[used - weight] + value);
        }
        states += best.filter(Number.isFinite).length;
      }
      return { optimum: Math.max(...best), states };
    },
  };
}
