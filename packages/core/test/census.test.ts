import { once } from "node:events";
import { Worker } from "node:worker_threads";
import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pancakes } from "./support/pancakes.js";
import { errorOf, problems, SEED } from "./support/graphs.ts";

const { census, createSearch, helpCensus, permutationKeys, searchAsync, startFrom } = core;
const upTo = (count) => [...Array(count).keys()];
const numbered = (keyRange) => ({ key: (n) => n, stateOf: (key) => key, keyRange });
/** OEIS A092113. */
const EIGHT = [1, 7, 42, 251, 1191, 4281, 10561, 15011, 8520, 455];

function naiveLayers({ neighbors }, starts) {
  const seen = new Set(starts);
  const layers = [];
  for (let layer = [...seen]; layer.length > 0;) {
    layers.push(layer);
    layer = layer.flatMap((n) => neighbors(n)).filter((n) => !seen.has(n) && seen.add(n));
  }
  return layers;
}

function expectNaive(space, starts) {
  const layers = naiveLayers(space, starts);
  const result = census(space, startFrom(starts));
  expect(result.layerSizes).toEqual(layers.map((layer) => layer.length));
  expect(result).toMatchObject({ status: "complete", size: layers.flat().length });
  const last = layers.at(-1) ?? [];
  expect(new Set(result.deepest).size).toBe(Math.min(10, last.length));
  expect(last).toEqual(expect.arrayContaining(result.deepest));
  return result;
}

/** So well connected that most states lie in the last layers, which are found backwards. */
function randomLists(size, seed) {
  const lists = upTo(size).map(() => []);
  const next = () => (seed = (seed * 48271) % 2147483647) % size;
  for (let left = 4 * size; left > 0; left--) {
    const [a, b] = [next(), next()];
    lists[a].push(b);
    lists[b].push(a);
  }
  return lists;
}

test("agrees with a naive search on small graphs, with bits and without", () => {
  fc.assert(
    fc.property(problems, ({ space, starts, size }) => {
      expectNaive(space, starts);
      expectNaive({ ...space, ...numbered(size) }, starts);
    }),
    SEED,
  );
});

describe("an undirected space", () => {
  const SIZE = 10_007;
  const lists = randomLists(SIZE, 1);
  const space = { ...numbered(SIZE + 9), neighbors: (n) => lists[n] ?? [], undirected: true };

  test("is finished from the side of the unseen states", () => {
    const { size, stats } = expectNaive(space, [0]);
    expect(stats.expanded).toBeLessThan(0.8 * size);
  });

  test.each([
    ["have moves out and none in", { neighbors: (n) => lists[n] ?? upTo(99) }],
    ["make neighbors throw", { neighbors: (n) => lists[n].slice() }],
    ["have no state", { stateOf: (key) => (key < SIZE ? key : undefined) }],
    ["lead out of range", { neighbors: (n) => lists[n] ?? [-1] }],
  ])("may have unreachable keys that %s", (_title, changes) => {
    expectNaive({ ...space, ...changes }, [0]);
  });

  test("that is not undirected after all is counted forwards", () => {
    expectNaive({ ...space, neighbors: (n) => lists[n]?.slice(0, 6) ?? [] }, [0]);
  });
});

test("takes a long chain in a wide range in its stride", () => {
  const chain = { ...numbered(2 ** 27), neighbors: (n) => (n < 2e7 ? [n + 1000] : []) };
  expect(census(chain, 0)).toMatchObject({ size: 20_001, deepest: [2e7] });
});

describe.each([
  ["with bits", pancakes(8)],
  ["without", { ...pancakes(8), stateOf: undefined }],
])("eight pancakes %s", (_title, space) => {
  const start = upTo(8);

  test("have the published layers, also when awaited", async () => {
    const result = await searchAsync(census, space, start);
    expect(result).toMatchObject({ status: "complete", size: 40_320, layerSizes: EIGHT });
  });

  test("can be stepped", () => {
    const search = createSearch(census, space, start, { maxCost: 3 });
    for (let steps = 0; search.advance(3) === undefined;) {
      expect(search.stats.expanded).toBe((steps += 3));
    }
    expect(search.result.layerSizes).toEqual(EIGHT.slice(0, 4));
  });

  test.each([
    [{ maxExpansions: 0 }, "maxExpansions", 1],
    [{ maxExpansions: 49 }, "maxExpansions", 3],
    [{ maxExpansions: 50 }, "maxExpansions", 4],
    [{ maxStates: 0 }, "maxStates", 0],
    [{ maxStates: 300 }, "maxStates", 3],
    [{ maxStates: 301 }, "maxStates", 4],
    [{ maxCost: 0 }, "maxCost", 1],
    [{ maxCost: 2.5 }, "maxCost", 3],
    [{ timeoutMs: 0 }, "timeout", 1],
    [{ signal: AbortSignal.abort() }, "aborted", 1],
  ])("under %o list whole layers only", (limits, reason, depth) => {
    const result = census(space, start, limits);
    const layerSizes = EIGHT.slice(0, depth);
    const size = layerSizes.reduce((a, b) => a + b, 0);
    expect(result).toMatchObject({ status: "stopped", reason, layerSizes, size });
    const near = core.explore(space, start, { maxCost: 3 });
    expect(result.deepest.map((state) => near.distanceTo(state))).toEqual(
      Array(Math.min(10, layerSizes.at(-1) ?? 0)).fill(depth - 1),
    );
  });
});

test("a limit that the space just meets does not stop it", () => {
  const limits = { maxStates: 24, maxCost: 4, maxExpansions: 24 };
  for (const space of [pancakes(4), { ...pancakes(4), stateOf: undefined }]) {
    expect(census(space, upTo(4), limits).status).toBe("complete");
  }
});

test("a range that memory cannot hold stops it at once", () => {
  const result = census(pancakes(18), upTo(18));
  expect(result).toMatchObject({ reason: "memory", layerSizes: [], stats: { expanded: 0 } });
});

test("stateOf goes through defineSpace, deriveSpace and reverseSpace", () => {
  const { neighbors, ...rest } = pancakes(4);
  const defined = core.defineSpace({ ...rest, moves: (s) => neighbors(s).map((to) => ({ to })) });
  const derived = core.deriveSpace(defined, { cost: () => 7 });
  for (const space of [defined, derived, core.reverseSpace(derived)]) {
    expect(space.stateOf(0)).toEqual(upTo(4));
    expect(census(space, upTo(4)).layerSizes).toEqual([1, 3, 6, 11, 3]);
  }
});

test("a stateOf that is wrong for a single key throws, as does a key out of range", () => {
  const { key } = pancakes(5);
  const swapped = {
    ...pancakes(5),
    key: (stack) => ({ 77: 78, 78: 77 })[key(stack)] ?? key(stack),
  };
  expect(() => census(swapped, upTo(5))).toThrow(/stateOf\(7[78]\) returned .* inverse of key/);
  expect(errorOf(() => census({ ...pancakes(5), keyRange: 100 }, upTo(5))).code).toBe(
    "key-out-of-range",
  );
  expect(() => census({ ...pancakes(5), stateOf: [] }, upTo(5))).toThrow(/must be a function/);
});

test("checkSpace points out a misspelt stateOf", () => {
  const { stateOf, ...rest } = pancakes(3);
  expect(core.checkSpace({ ...rest, stateof: stateOf }, upTo(3)).hints.join()).toMatch(/stateOf\?/);
});

describe("threads", () => {
  test("share the layers, and give the result of one", async () => {
    const script = new URL("support/census-worker.js", import.meta.url);
    const workers = upTo(2).map(() => new Worker(script));
    await Promise.all(workers.map((worker) => once(worker, "message")));
    const reports = workers.map((worker) => once(worker, "message"));
    const search = createSearch(census, pancakes(8), upTo(8), {
      share: (memory) => workers.forEach((worker) => worker.postMessage(memory)),
    });
    // Slow steps leave most blocks to the helpers.
    for (let steps = 1; search.stats.expanded < steps * 50 + 1000; steps++) {
      if (search.advance(50) !== undefined) break;
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    const { layerSizes, deepest } = search.advance(Infinity);
    expect([layerSizes, deepest]).toEqual([EIGHT, census(pancakes(8), upTo(8)).deepest]);
    expect(Math.max(...(await Promise.all(reports)).flat())).toBeGreaterThan(1000);
  });

  test.each([
    ["keyRange", pancakes(6)],
    ["moves", { ...pancakes(5), neighbors: (stack) => [stack.toReversed()] }],
  ])("whose spaces differ in their %s stop the census", (difference, other) => {
    const share = (memory) => expect(() => helpCensus(other, memory)).toThrow(difference);
    expect(census(pancakes(5), upTo(5), { share }).reason).toBe("aborted");
  });

  test("name the cause on a host without shared memory", () => {
    vi.stubGlobal("SharedArrayBuffer", undefined);
    onTestFinished(() => vi.unstubAllGlobals());
    const cause = /needs SharedArrayBuffer.*cross-origin isolated/;
    expect(() => census(pancakes(4), upTo(4), { share: () => undefined })).toThrow(cause);
    expect(() => helpCensus(pancakes(4), new ArrayBuffer(999))).toThrow(cause);
    expect(census(pancakes(4), upTo(4)).size).toBe(24);
  });
});

describe("permutationKeys", () => {
  test.each([0, 1, 2, 6])("numbers the orders of %i without gaps", (n) => {
    const { key, stateOf, keyRange } = permutationKeys(n);
    const orders = upTo(keyRange).map(stateOf);
    expect(keyRange).toBe(upTo(n).reduce((product, i) => product * (i + 1), 1));
    expect(orders.map(key)).toEqual(upTo(keyRange));
    expect(new Set(orders.map((order) => String(order.toSorted())))).toEqual(
      new Set([String(upTo(n))]),
    );
  });

  test("is exact up to 18", () => {
    const { key, stateOf, keyRange } = permutationKeys(18);
    for (let digit = 1; digit <= 18; digit++) {
      expect(key(stateOf((keyRange / 18) * digit - 1))).toBe((keyRange / 18) * digit - 1);
    }
    const orders = fc.shuffledSubarray(upTo(18), { minLength: 18 });
    fc.assert(
      fc.property(orders, (order) => void expect(stateOf(key(order))).toEqual(order)),
      SEED,
    );
  });

  test("refuses what is no order", () => {
    const { key, stateOf } = permutationKeys(3);
    for (const state of [[1, 2, 3], [0, 1, 1], [0, 1], [0, 1, 34], [0, 1, 2.5], "012", null]) {
      expect(() => key(state)).toThrow(/each number from 0 to 2 once/);
    }
    for (const bad of [-1, 6, 0.5]) expect(() => stateOf(bad)).toThrow(/from 0 to 5/);
    for (const n of [19, -1, "3"]) expect(() => permutationKeys(n)).toThrow(/up to 18/);
  });
});
