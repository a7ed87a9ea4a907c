import { expect, test } from "vitest";
import { countWrong } from "../dist/race/race.js";
import { ours, replayer } from "../dist/race/workload.js";
import { DUELS, RACES } from "../dist/race/workloads.js";

// abstract-astar's heap can leave a state out of order, so some of its paths are dearer.
const FAULTY = /^abstract-astar/;

test.each(Object.entries({ ...RACES, ...DUELS }))(
  "every contestant finds the same costs on a small %s",
  (_name, create) => {
    const { queries, contestants } = create(true);
    const results = Object.entries(contestants).map(([name, setUp]) => {
      const { reset, solve } = setUp();
      return [name, Array.from({ length: queries }, (_, query) => (reset?.(), solve(query)()))];
    });
    expect(results.length).toBeGreaterThan(1);
    const wrong = results.filter(([name, costs]) => countWrong(name, costs, results[0][1]) > 0);
    expect(wrong.map(([name]) => name).filter((name) => !FAULTY.test(name))).toEqual([]);
  },
);

test("a peer's dearer or unreal path counts as wrong, and a wrong one of ours ends the benchmark", () => {
  expect(countWrong("peer", [1, 3, Infinity, NaN], [1, 2, 2, 2])).toBe(3);
  expect(() => countWrong("peer", [1], [Infinity])).toThrow(/peer found 1/);
  expect(() => countWrong("statespace aStar", [NaN], [NaN])).toThrow(/found NaN/);
});

test("a replay trusts neither the ends, the moves nor the cost of a path", () => {
  const replay = replayer([[0, 2]], (from, to) => (to === from + 1 ? 1 : NaN));
  const costOf = (path, cost) => ours(() => ({ status: "found", path, cost }), replay).solve(0)();
  expect([
    costOf([0, 1, 2], 2),
    costOf([0, 1, 2], 1),
    costOf([0, 2], 1),
    costOf([0, 1], 1),
  ]).toEqual([2, NaN, NaN, NaN]);
});
