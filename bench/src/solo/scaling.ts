import { bfs, type StateSpace } from "@statespace/core";
import { median, ms, printTable, runScript, time, times } from "../measure.js";

interface Fill {
  ms: number;
  peakMb: number;
}

const SIZES = [2_000_000, 20_000_000];

export function scaling(): void {
  const cases = [
    ["bfs", "integer"],
    ["bfs", "53-bit integer"],
    ["bfs", "string"],
    ["dijkstra", "integer"],
    ["dijkstra", "53-bit integer"],
    ["by hand", "integer"],
    ["by hand", "53-bit integer"],
    ["by hand", "string"],
  ];
  const rows = cases.map(([strategy, keys]) => {
    const [small, large] = SIZES.map((size) => {
      const runs = [0, 1, 2].map(() => runScript("solo/fill.js", strategy, keys, size) as Fill);
      const middle = (figure: (run: Fill) => number): number => median(runs.map(figure));
      return {
        ms: middle((r) => r.ms),
        peakMb: middle((r) => r.peakMb),
      };
    });
    return [
      `${strategy}, ${keys} keys`,
      ms(small.ms),
      ms(large.ms),
      times(large.ms / small.ms),
      ((large.peakMb * 1e6) / SIZES[1]).toFixed(0),
    ];
  });
  printTable("scaling", [
    ["search", "2 million states", "20 million", "time", "peak bytes a state"],
    ...rows,
  ]);
}

export function shortQueries(): void {
  const ranges = [1e3, 1e6, 1e8];
  const batch = (keyRange: number): number =>
    time(() => {
      for (let i = 0; i < 10_000; i++) {
        const start = Math.floor((i / 10_000) * (keyRange - 10));
        const space: StateSpace<number> = {
          neighbors: (n) => [n + 1],
          goal: (n) => n === start + 5,
          key: (n) => n,
          keyRange,
        };
        if (bfs(space, start).stats.expanded !== 5) throw new Error("That was not five steps.");
      }
    });
  const rounds = Array.from({ length: 21 }, () => ranges.map(batch));
  const rows = ranges.map((range, i) => [
    range.toLocaleString("en-US"),
    `${(median(rounds.map((round) => round[i])) / 10).toFixed(2)} µs`,
  ]);
  printTable("short-queries", [["keyRange", "a five-step query"], ...rows]);
}
