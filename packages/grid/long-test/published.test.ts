import { readFileSync } from "node:fs";
import { aStar, bidirectionalAStar } from "@statespace/core";
import { parseMap, parseScenarios } from "@statespace/grid/moving-ai";
import { describe, expect, test } from "vitest";

const DATA = process.env.STATESPACE_DATA;
if (!DATA) console.warn("STATESPACE_DATA is unset, so the Moving AI benchmarks are skipped.");

describe.skipIf(!DATA)("published lengths (need STATESPACE_DATA)", () => {
  test.each(["16room_000", "maze512-32-0", "random512-10-0"])("on %s", (name) => {
    const map = parseMap(readFileSync(`${DATA}/grids/${name}.map`, "utf8"));
    const all = parseScenarios(readFileSync(`${DATA}/grids/${name}.map.scen`, "utf8"), map);
    expect(all.length).toBeGreaterThan(1000);
    for (const [i, { from, to, optimal }] of all.entries()) {
      const grid = map.gridAt(from);
      expect(grid.findPath(from, to).cost / optimal).toBeCloseTo(1, 4);
      for (const search of i % 400 === 0 ? [aStar, bidirectionalAStar] : []) {
        expect(search(grid.to(to), from).cost / optimal).toBeCloseTo(1, 4);
      }
    }
  });
});
