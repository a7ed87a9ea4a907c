// Inputs that search libraries are known to get wrong, each run through every call it can affect.
import * as core from "@statespace/core";
import { describe, expect, test } from "vitest";
import { chain, errorOf, parse, spaceOf, withoutTime } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const { strategies, shortestPaths, cheapestPaths, explore } = core;
const calls = {
  ...strategies,
  ...DEFINED,
  shortestPaths(...args) {
    const { status, cost, paths, stats } = shortestPaths(...args);
    return { status, cost, path: paths().next().value, stats };
  },
  cheapestPaths(...args) {
    const paths = cheapestPaths(...args);
    const { value } = paths.next();
    return {
      status: value ? "found" : paths.status.replace("complete", "unreachable"),
      ...value,
      stats: paths.stats,
    };
  },
};
const pick = (...names) => names.map((name) => [name, calls[name]]);
const ADMISSIBLE = [
  "dijkstra",
  "aStar",
  "idaStar",
  "plainAStar",
  "anytimeAStar",
  "dominanceAStar",
  "shortestPaths",
  "cheapestPaths",
];
const line = (...states) =>
  spaceOf(
    states.slice(1).map((to, i) => [states[i], to, 1]),
    [states.at(-1)],
  );

describe.each(pick(...ADMISSIBLE, "bidirectionalAStar"))("%s", (_name, search) => {
  test.each([
    ["does not take the first meeting as best", "S-M 3, M-G 3, S-G 5", 5],
    ["takes a zero cost as a move", "S>A 0, A>G 1, S>G 4", 1],
    ["takes the cheaper of two routes to a state", "S>A 5, S>B 1, B>A 1, A>G 9", 11],
    ["tells tiny costs apart", "S>G 3e-300, S>A 1e-300, A>G 1e-300", 2e-300],
    [
      "compares large integers exactly",
      "S>G 4000000000000002, S>A 4000000000000000, A>G 1",
      4e15 + 1,
    ],
  ])("%s", (_title, text, cost) => {
    expect(search(parse(text), "S").cost).toBe(cost);
  });
});

test.each(pick(...ADMISSIBLE))("%s reopens under an inconsistent heuristic", (_name, search) => {
  expect(search(parse("S>A 3, S>B 1, B>A 1, A>G 3", { h: { B: 4 } }), "S").cost).toBe(5);
});

test.each(pick(...ADMISSIBLE))("%s stays optimal under a negative heuristic", (_name, search) => {
  expect(search(parse("S>G 5, S>A 1, A>G 1", { h: { G: -10 } }), "S").cost).toBe(2);
});

test.each(pick(...ADMISSIBLE, "bfs", "bidirectionalBfs", "bidirectionalAStar"))(
  "%s is not misled by a meeting in the middle of a layer",
  (_name, search) => {
    const space = parse("S-A, S-B, G-C, G-D, A-X, X-C, B-D");
    expect(search(space, "S").path).toEqual(["S", "B", "D", "G"]);
  },
);

test.each(
  Object.entries(strategies).filter(([name]) => name !== "idaStar" && name !== "anytimeAStar"),
)("%s expands no state twice", (_name, search) => {
  const expanded = [];
  search(parse("S>A 5, S>B 1, B>A 1, A>G 9"), "S", {
    onExpand: (s, side) => expanded.push(side + s),
  });
  expect(expanded).toEqual([...new Set(expanded)]);
  expect(expanded).toContain("forwardS");
});

describe.each(Object.entries(calls))("%s", (_name, search) => {
  test.each([
    [[1, 0, 2]],
    [["a", "", "b"]],
    [["a", "constructor", "__proto__", "b"]],
    [[1, "1", 1n]],
  ])("keeps the whole path through %o", (states) => {
    const before = Object.getOwnPropertyNames(Object.prototype);
    expect(search(line(...states), states[0]).path).toEqual(states);
    expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(before);
  });

  test("takes any value as a state", () => {
    const states = [undefined, null, false, [], 0];
    const space = { ...line(...states), key: (s) => states.indexOf(s) };
    expect(search(space, undefined).path).toEqual(states);
  });

  test.each([undefined, 4])("takes -0 as 0, with keyRange %s", (keyRange) => {
    const space = { ...parse("S>G"), goal: (s) => s === "S", goals: ["S"], keyRange };
    let sign = 1;
    expect(search({ ...space, key: () => 0 * (sign = -sign) }, "S").stats.stored).toBe(1);
  });

  test("gives the start alone if it is the goal", () => {
    expect(search(parse("S-A, A-B, B-S", { goal: "S" }), "S")).toMatchObject({
      path: ["S"],
      cost: 0,
    });
  });

  test("ends on a zero-cost cycle", () => {
    expect(search(parse("S>A 1, A-B 0, B>G 1"), "S")).toMatchObject({ path: [..."SABG"], cost: 2 });
  });

  test.each(["S>G 7, S>G 2", "S>G 2, S>G 7"])("takes the cheaper of %s", (text) => {
    expect(search(parse(text), "S").cost).toBe(2);
  });

  test("leaves no marks on its input", () => {
    const space = Object.freeze(parse("S-A 2, A-G 1, S-B 1, B-G 3"));
    expect(withoutTime(search(space, "S"))).toEqual(withoutTime(search(space, "S")));
  });

  test.each(["S>A", "S-A, A-B, B-S", "S-A 0"])("proves G unreachable in %s", (text) => {
    expect(search(parse(text), "S").status).toBe("unreachable");
  });

  // A quadratic engine would run into the test's timeout on each of the next three.
  test("follows a chain of 200,000 states", () => {
    expect(search(chain(200_000), 0).path).toHaveLength(200_001);
  });

  test("handles a star of 50,000 leaves", () => {
    const leaves = Array.from({ length: 50_000 }, (_, i) => i + 1);
    const space = {
      neighbors: (n) => (n === 0 ? leaves : n === 25_000 ? [0, -1] : n === -1 ? [25_000] : [0]),
      goal: (n) => n === -1,
      key: (n) => n,
      goals: [-1],
      undirected: true,
    };
    const { path, stats } = search(space, 0, search === core.beam ? { width: Infinity } : {});
    expect(path).toEqual([0, 25_000, -1]);
    expect(stats.generated).toBeLessThan(250_000);
  });

  test.each([
    ["i << 64n", (i) => BigInt(i) << 64n],
    ["i * 2 ** 32", (i) => i * 2 ** 32],
  ])("keeps 100,000 keys %s apart", (_title, key) => {
    expect(search(chain(100_000, key), 0).cost).toBe(100_000);
  });

  test.each(["-1", "NaN"])("names a move that costs %s", (cost) => {
    for (const edges of [{}, { edges: undefined }]) {
      expect(errorOf(() => search({ ...parse(`S>G ${cost}`), ...edges }, "S"))).toMatchObject({
        code: "invalid-cost",
        message: expect.stringContaining(`from "S" to "G" costs ${cost}`),
      });
    }
  });

  test("takes a move that costs Infinity as no move", () => {
    for (const edges of [{}, { edges: undefined }]) {
      expect(search({ ...parse("S>G Infinity"), ...edges }, "S").status).toBe("unreachable");
    }
  });

  test("refuses a path whose cost overflows", () => {
    expect(errorOf(() => search(parse("S>A 1e308, A>G 1e308"), "S")).code).toBe("invalid-cost");
  });
});

test.each([
  ["S>A 1, A-B 0, B>G 1", 1n],
  ["S>A 0.1, A>G 0.2, S>G 0.3", 2n],
  ["S>G 2, S>G 2", 1n],
])("shortestPaths counts %s as %s", (text, count) => {
  expect(shortestPaths(parse(text), "S").count).toBe(count);
});

test.each([2 ** 20, 2 ** 23, 2 ** 25, 2 ** 40])(
  "keys survive a change of index, with keyRange %i",
  (keyRange) => {
    const size = Math.min(keyRange / 8 + 9000, keyRange > 2 ** 30 ? 5000 : Infinity);
    const ring = { neighbors: (n) => [(n + 1) % size, n >> 1], key: (n) => 7 * n, keyRange };
    const found = explore(ring, 0);
    expect(found.size).toBe(size);
    expect(found.distanceTo(size - 1)).toBe(size - 1);
  },
);

test.each(pick("bidirectionalBfs", "bidirectionalAStar"))(
  "%s lets neither side starve",
  (_name, search) => {
    const fan = (n) => (n === 0 ? [-1, -2, -3] : n > 0 ? [n + 1] : []);
    const base = { key: (n) => n };
    const forwards = {
      ...base,
      neighbors: (n) => (n > 0 ? [n + 1] : [0]),
      predecessors: fan,
      goal: (n) => n === 0,
      goals: [0],
    };
    expect(search(forwards, 1, { maxExpansions: 50 }).status).toBe("unreachable");
    const backwards = {
      ...base,
      neighbors: fan,
      predecessors: (n) => [n + 1],
      goal: (n) => n === 1,
      goals: [1],
    };
    expect(search(backwards, 0, { maxExpansions: 50 }).status).toBe("unreachable");
  },
);
