import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import { defineSpace, explore, structuralKey } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEED } from "./support/graphs.ts";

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
