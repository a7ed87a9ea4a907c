import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allDistances, expectClose, parse, problems, SEED } from "./support/graphs.ts";

const { bfs, checkSpace, defineSpace, deriveSpace, dijkstra, explore, movesOf, reverseSpace } =
  core;
const { structuralKey } = core;
const OPTIMAL = ["dijkstra", "aStar", "bidirectionalAStar", "idaStar"];

describe("structuralKey", () => {
  // Few leaves, so that equal and nearly equal values are common.
  const leaf = fc.constantFrom(
    0,
    1,
    0.5,
    NaN,
    2 ** 60,
    1n,
    "",
    "1",
    "1,",
    "n",
    "a",
    true,
    null,
    undefined,
    Symbol.iterator,
  );
  const few = { maxLength: 2 };
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie("value"), few),
      fc
        .array(
          fc.tuple(fc.constantFrom("a", "b", "", "1", "__proto__", "toString"), tie("value")),
          few,
        )
        .map(Object.fromEntries),
      fc.array(tie("value"), few).map((items) => new Set(items)),
      fc.array(fc.tuple(leaf, tie("value")), few).map((entries) => new Map(entries)),
      fc
        .tuple(fc.constantFrom(Uint8Array, Float64Array), fc.array(fc.nat(1), few))
        .map(([Type, items]) => Type.from(items)),
    ),
  }));
  const copy = (item) => {
    if (typeof item !== "object" || item === null) return item;
    if (item instanceof Set || item instanceof Map)
      return new item.constructor([...item].reverse().map(copy));
    if ("length" in item) return item.map(copy);
    return Object.fromEntries(Object.entries(item).reverse().map(copy));
  };

  test("tells values apart exactly as deep equality does, and so does a search", () => {
    fc.assert(
      fc.property(fc.array(value, { minLength: 20, maxLength: 20 }), (some) => {
        const values = [...some, ...some.map(copy)];
        const firsts = values.map((a) => values.findIndex((b) => isDeepStrictEqual(a, b)));
        const keys = values.map(structuralKey);
        expect(keys.map((key) => keys.indexOf(key))).toEqual(firsts);
        const found = explore({ neighbors: () => values, key: structuralKey }, values[0]);
        expect(found.size).toBe(new Set(firsts).size);
      }),
      { ...SEED, numRuns: 1000 },
    );
  });

  test("takes -0 as 0, and data from another realm as its own", () => {
    expect(structuralKey([-0, new Float64Array([-0])])).toBe(
      structuralKey([0, new Float64Array(1)]),
    );
    const source = "({ a: [1], b: new Set([2]), c: new Map([[3, 4]]), d: new Int8Array(1) })";
    expect(structuralKey(runInNewContext(source))).toBe(structuralKey(eval(source)));
  });

  const cyclic = [];
  cyclic.push({ cyclic });
  class Secret {
    #code = 1;
    read = this.#code;
  }
  class Row extends Array {}

  test.each([
    [() => 0, /a function/],
    [cyclic, /a cycle/],
    [new Secret(), /instance of Secret/],
    [new Date(0), /instance of Date/],
    [new Row(), /instance of Row/],
    [{ [Symbol.iterator]: 1 }, /symbol/],
  ])("asks for a key where it cannot compare (%#)", (item, cause) => {
    expect(() => structuralKey({ item })).toThrow(cause);
    expect(() => explore(defineSpace({ moves: () => [] }), { item })).toThrow(/key\(state\)/);
  });
});

describe("defineSpace", () => {
  const crafting = () => ({
    *moves(at) {
      if (at === "A") yield { to: "G" };
      if (at === "S")
        yield* [
          { to: "A", move: "gather", cost: 8 },
          { to: "A", move: "chop", cost: 4 },
        ];
    },
    goals: ["G"],
    predecessors: (at) => ({ S: [], A: ["S"], G: ["A"] })[at],
  });

  test.each(OPTIMAL)("gives %s the cheapest of parallel moves, or the one that is left", (name) => {
    const space = defineSpace(crafting());
    const noChop = deriveSpace(space, { allows: (_from, _to, move) => move !== "chop" });
    const dearChop = deriveSpace(space, {
      cost: (_a, _b, cost, move) => (move === "chop" ? 9 : cost),
    });
    const routes = [space, noChop, dearChop].map((each) => {
      expect(checkSpace(each, "S")).toMatchObject({ ok: true, hints: [] });
      const { path, cost } = core[name](each, "S");
      return [cost, movesOf(each, path)[0]];
    });
    expect(routes).toEqual([
      [5, "chop"],
      [9, "gather"],
      [9, "gather"],
    ]);
  });

  test("runs moves once for each expansion", () => {
    let calls = 0;
    const moves = ({ n }) => (calls++, n < 99 ? [{ to: { n: n + 1 } }, { to: { n: 0 } }] : []);
    expect(explore(defineSpace({ moves }), { n: 0 }).size).toBe(100);
    expect(calls).toBe(100);
  });

  test("solves a space whose states hold a Set", () => {
    const space = defineSpace({
      moves: ({ at, bag }) =>
        [at - 1, at + 1]
          .filter((to) => to >= 0 && to <= 4)
          .map((to) => ({ to: { at: to, bag: to === 4 ? new Set(["gem"]) : bag } })),
      goals: [{ bag: new Set(["gem"]), at: 0 }],
    });
    expect(bfs(space, { at: 0, bag: new Set() }).cost).toBe(8);
  });

  test("calls the methods of a class on their instance", () => {
    class Line {
      #end = 3;
      moves(n) {
        return n < this.#end ? [{ to: n + 1 }] : [];
      }
      goal(n) {
        return n === this.#end;
      }
    }
    expect(bfs(defineSpace(new Line()), 0).cost).toBe(3);
  });

  test.each([
    [{ neighbors: () => [] }, /Pass an object with moves/],
    [{ moves: () => [], cost: () => 1 }, /makes cost from moves/],
    [{ moves: () => [1] }, /gave 1.*\{ to: nextState/],
    [{ moves: () => ({ to: 1 }) }, /returned \{to: 1\}/],
    [{ moves: async () => [] }, /remove "async"/],
    [{ moves: () => [{ to: 1, cost: -1 }] }, /costs -1/],
    [{ moves: () => [], goals: 3 }, /goals is 3/],
  ])("names the fix for a slip (%#)", (definition, message) => {
    expect(() => explore(defineSpace(definition), 0)).toThrow(message);
  });

  test("lets checkSpace point out a misspelt member", () => {
    const { hints } = checkSpace(defineSpace({ ...crafting(), heuristics: () => 0 }), "S");
    expect(hints.join()).toMatch(/heuristics/);
  });
});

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
