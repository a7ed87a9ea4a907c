import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allDistances, expectClose, parse, problems, SEED } from "./support/graphs.ts";

const { bfs, checkSpace, deriveSpace, dijkstra, explore, reverseSpace } = core;
const OPTIMAL = ["dijkstra", "aStar", "bidirectionalAStar", "idaStar"];

describe("deriveSpace", () => {
  test.each(Object.keys(core.strategies))("blocks a state for %s", (name) => {
    const space = parse("S>A 1, A>X 1, X>B 1, B>G 1, S>C 5, C>D 5, D>G 5, S>E 9, S>F 9");
    expect(core[name](deriveSpace(space, { allows: (_from, to) => to !== "X" }), "S").cost).toBe(
      15,
    );
  });

  const table = (item) => fc.array(item, { minLength: 64, maxLength: 64 });
  const changes = fc.record(
    {
      open: table(fc.constantFrom(true, true, false)),
      tolls: table(fc.nat(3)),
      goal: fc.nat(7),
      goals: fc.nat(7),
    },
    { requiredKeys: [] },
  );

  test("gives a clean space with the changed distances, in both directions", () => {
    fc.assert(
      fc.property(problems, changes, (problem, { open, tolls, goal, goals }) => {
        const {
          size,
          starts: [start],
        } = problem;
        const target = (goals ?? goal) % size;
        const allows = open && ((a, b) => open[8 * a + b]);
        // This turns round the order of parallel moves, which only edges tells apart.
        const cost =
          tolls && ((a, b, old) => tolls[8 * a + b] + (problem.withEdges && old === 0 ? 9 : 0));
        const derived = deriveSpace(
          { ...problem.space, ...problem.consistent },
          {
            allows,
            cost,
            ...(goals !== undefined
              ? { goals: [target] }
              : goal !== undefined && { goal: (n) => n === target }),
          },
        );
        const arcs = problem.arcs
          .filter(([a, b]) => allows?.(a, b) ?? true)
          .map(([a, b, old]) => [a, b, cost?.(a, b, old) ?? old]);
        const distances = allDistances(size, arcs);
        const ends = Number.isNaN(target) ? problem.goals : [target];
        expect(checkSpace(derived, start).problems).toEqual([]);
        for (const name of OPTIMAL.filter((each) => derived.goals || !each.startsWith("bi"))) {
          expectClose(
            core[name](derived, start).cost ?? Infinity,
            Math.min(...ends.map((end) => distances[start][end])),
          );
        }
        const reversed = reverseSpace(derived);
        expect(checkSpace(reversed, start).problems).toEqual([]);
        const back = explore(reversed, start);
        for (let n = 0; n < size; n++)
          expectClose(back.distanceTo(n) ?? Infinity, distances[n][start]);
      }),
      { ...SEED, numRuns: 1000 },
    );
  });

  test("drops what a change may have outdated, and keeps the rest", () => {
    const full = {
      ...parse("S-G", { h: {} }),
      undirected: true,
      reverseHeuristic: () => 0,
      inPlace: {},
    };
    const dropped = (change) =>
      Object.keys(full)
        .filter((name) => !deriveSpace(full, change)[name])
        .sort();
    expect(dropped({ heuristic: () => 0 })).toEqual([]);
    expect(dropped({ allows: () => true })).toEqual(["inPlace", "undirected"]);
    expect(dropped({ cost: () => 1 })).toEqual([
      "heuristic",
      "inPlace",
      "reverseHeuristic",
      "undirected",
    ]);
    expect(dropped({ goal: () => true })).toEqual(["goals", "heuristic", "reverseHeuristic"]);
    expect(dropped({ goals: ["S"] })).toEqual(["heuristic", "reverseHeuristic"]);
  });

  test("works on a class with private fields", () => {
    class Ring {
      #size = 5;
      undirected = true;
      neighbors(n) {
        return [(n + 1) % this.#size, (n + 4) % this.#size];
      }
      key(n) {
        return n % this.#size;
      }
    }
    const oneWay = deriveSpace(new Ring(), { allows: (a, b) => b === (a + 1) % 5, goals: [4] });
    expect(core.bidirectionalBfs(oneWay, 0).cost).toBe(4);
    expect(dijkstra(deriveSpace(reverseSpace(oneWay), { goals: [4] }), 0).cost).toBe(1);
  });

  test("names the fix for a slip", () => {
    const space = parse("S>G");
    expect(() => deriveSpace(space, { allow: () => true })).toThrow(/no option "allow".*allows/);
    expect(() => bfs(deriveSpace(space, { allows: async () => false }), "S")).toThrow(/async/);
    expect(() => reverseSpace({ ...space, predecessors: undefined })).toThrow(/predecessors/);
  });
});
