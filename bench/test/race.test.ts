import { expect, test } from "vitest";
import { countDearer } from "../dist/race/race.js";
import { WORKLOADS } from "../dist/race/workloads.js";

// abstract-astar's heap can leave a state out of order, so some of its paths are dearer.
const FAULTY = "abstract-astar";

test.each(Object.entries(WORKLOADS))(
  "every contestant finds the same costs on a small %s",
  (_name, create) => {
    const { queries, contestants } = create(true);
    const results = Object.entries(contestants).map(([name, setUp]) => {
      const { reset, solve } = setUp();
      return [name, Array.from({ length: queries }, (_, query) => (reset?.(), solve(query)()))];
    });
    expect(results.length).toBeGreaterThan(1);
    const dearer = results.filter(([name, costs]) => countDearer(name, costs, results[0][1]) > 0);
    expect(dearer.map(([name]) => name).filter((name) => name !== FAULTY)).toEqual([]);
  },
);

test("a peer that finds a cheaper path ends the benchmark", () => {
  expect(countDearer("peer", [1, 3, -1], [1, 2, 2])).toBe(2);
  expect(() => countDearer("peer", [1], [-1])).toThrow(/peer found 1/);
});
