import { dominanceAStar } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chain, parse, SEED } from "./support/graphs.ts";

describe("dominanceAStar", () => {
  const arc = fc.tuple(fc.nat(6), fc.nat(6), fc.nat(5), fc.nat(3), fc.nat(3));
  const relations = {
    "an order": (a, b) => a[1] <= b[1] && a[2] <= b[2],
    "a strict order": (a, b) => a[1] < b[1] && a[2] < b[2],
  };

  test.each(Object.entries(relations))(
    "agrees with brute force under two budgets and %s",
    (_title, dominates) => {
      fc.assert(
        fc.property(fc.array(arc, { maxLength: 22, size: "max" }), fc.nat(7), (arcs, budget) => {
          const movesOf = ([at, fuel, tolls]) =>
            arcs
              .filter(
                (each) => each[0] === at && fuel + each[3] <= budget && tolls + each[4] <= budget,
              )
              .map(([, to, cost, a, b]) => [[to, fuel + a, tolls + b], cost]);
          const least = (state, seen) =>
            state[0] === 6
              ? 0
              : Math.min(
                  ...movesOf(state).map(([next, cost]) =>
                    seen.includes(next[0]) ? Infinity : cost + least(next, [...seen, next[0]]),
                  ),
                );
          const space = {
            neighbors: (state) => movesOf(state).map(([next]) => next),
            cost: (from, to) =>
              Math.min(
                ...movesOf(from)
                  .filter(([next]) => `${next}` === `${to}`)
                  .map(([, cost]) => cost),
              ),
            goal: ([at]) => at === 6,
            key: String,
          };
          const result = dominanceAStar(space, [0, 0, 0], { group: ([at]) => at, dominates });
          expect(result.cost ?? result.status).toBe(
            least([0, 0, 0], [0]) < Infinity ? least([0, 0, 0], [0]) : "unreachable",
          );
        }),
        { ...SEED, numRuns: 1000 },
      );
    },
  );

  test.each([
    ["a5", "a1"],
    ["a1", "a5"],
  ])("never expands a dominated state, given %s before %s", (...order) => {
    const expanded = [];
    const space = parse(order.map((state) => `S>${state}, ${state}>G`).join(", "));
    dominanceAStar(space, "S", {
      group: (s) => s[0],
      dominates: (a, b) => a <= b,
      onExpand: (s) => expanded.push(s),
    });
    expect(expanded).toEqual(["S", "a1"]);
  });

  test("refuses a group that is no key", () => {
    expect(() => dominanceAStar(chain(2), 0, { group: (n) => [n], dominates: () => true })).toThrow(
      /type object/,
    );
  });
});
