import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import {
  bfs,
  defineSpace,
  dijkstra,
  explore,
  loadPatternDatabase,
  structuralKey,
} from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LAMPS, VALUES } from "./support/contents.ts";
import { SEED } from "./support/graphs.ts";

describe("structuralKey", () => {
  // Few leaves, so that equal and nearly equal values are common.
  const leaf = fc.constantFrom(
    0,
    1,
    -1,
    300,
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
        const { goal } = defineSpace({ moves: () => [], goals: some.slice(0, 10) });
        expect(values.map(goal)).toEqual(firsts.map((first) => first < 10));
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
  ])("asks for a key where it cannot compare (%#)", (item, cause) => {
    expect(() => structuralKey({ item })).toThrow(cause);
    expect(() => explore(defineSpace({ moves: () => [] }), { item })).toThrow(/key\(state\)/);
  });
});

describe("what a release has stored", () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

  test("the text of each kind of value is as it was", () => {
    expect(VALUES.map(structuralKey)).toEqual(JSON.parse(String(fixture("key-texts.json"))));
  });

  test("a pattern database of such texts gives the true distances", () => {
    const space = defineSpace(LAMPS);
    const { heuristic } = loadPatternDatabase(space, fixture("content-v1.sspd"));
    const states = [...explore(space, LAMPS.goals[0]).states()];
    expect(states).toHaveLength(24);
    expect(states.map(heuristic)).toEqual(states.map((state) => dijkstra(space, state).cost));
  });
});

describe("a search by content", () => {
  // Each state is reached twice, the second time as a copy, and long after it was stored.
  const treeOf = (count, make) =>
    defineSpace({
      moves: ({ n }) =>
        [2 * n + 1, 2 * n + 2, n >> 1].filter((m) => m < count).map((m) => ({ to: make(m) })),
    });
  const dictionary = (n) => ({ n, [`a${n}`]: 1, [`b${n}`]: 2 });

  test.each([
    ["of growing length", 20_000, (n) => ({ n, trail: "x".repeat((n >> 8) + (n % 3)) })],
    ["longer than the encoder's memory", 50, (n) => ({ n, set: new Set([[n], Array(n * 99)]) })],
    ["with ever new names", 6000, dictionary],
    [
      "whose getter asks for a key",
      50,
      (n) => ({
        n,
        get key() {
          return structuralKey([n]);
        },
      }),
    ],
  ])("tells apart states %s, also after later searches", (_name, count, make) => {
    const found = explore(treeOf(count, make), make(0));
    explore(
      treeOf(count, (n) => ({ n })),
      { n: 0 },
    );
    expect(found.size).toBe(count);
    const some = [0, 1, count >> 1, count - 1, count];
    const reversed = (n) => Object.fromEntries(Object.entries(make(n)).reverse());
    expect(some.map((n) => found.distanceTo(reversed(n)) !== undefined)).toEqual(
      some.map((n) => n < count),
    );
  });

  test("a key with more names than are remembered has the same text", () => {
    const records = Array.from({ length: 6000 }, (_, n) => dictionary(n));
    const each = records.map(structuralKey).join("");
    expect(structuralKey(records)).toBe(`[${each}]`);
  });

  test("tells apart long states, among which some share a hash", () => {
    // With 32 bits, so many states have about five such pairs.
    const padding = "x".repeat(64);
    const make = (n) => ({ n, padding, scrambled: Math.imul(n, n) });
    expect(explore(treeOf(200_000, make), make(0)).size).toBe(200_000);
  });

  test("finds what a search by text finds, when it stores a state once for each route", () => {
    const moves = ({ n }) => [
      { to: { n: n + 1 }, cost: 1 },
      { to: { n: n + 2 }, cost: 3 },
    ];
    const [byContent, byText] = [structuralKey, ({ n }) => `${n}`].map((key) =>
      bfs(defineSpace({ moves, key, goal: ({ n }) => n === 120 }), { n: 0 }, { maxCost: 130 }),
    );
    expect(byContent.path).toHaveLength(111);
    expect([byContent.path, byContent.stats.stored]).toEqual([byText.path, byText.stats.stored]);
  });

  test("hands the user's own objects to their methods", () => {
    const [a, b, c] = [{ name: "a" }, { name: "b" }, { name: "c" }];
    const space = defineSpace({
      moves: (at) => [{ to: at === a ? b : c }],
      goal: (at) => at === c,
    });
    expect(bfs(space, a).path.map((at) => [a, b, c].indexOf(at))).toEqual([0, 1, 2]);
  });
});
