import * as core from "@statespace/core";
import { describe, expect, test } from "vitest";
import { chain, errorOf, parse } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const { SearchError, strategies, aStar, bfs, movesOf, startFrom } = core;
const good = chain(3);

function expectMisuse(action, code, text) {
  const error = errorOf(action);
  expect(error).toBeInstanceOf(SearchError);
  expect(error).toMatchObject({ name: "SearchError", code, message: expect.stringMatching(text) });
}

const calls = {
  ...strategies,
  ...DEFINED,
  shortestPaths: core.shortestPaths,
  cheapestPaths: (...args) => [...core.cheapestPaths(...args)],
  compare: core.compare,
};

describe.each(Object.entries(calls))("%s", (_name, call) => {
  test.each([
    ["no neighbors", { neighbors: undefined }, "invalid-space", /no neighbors method/],
    ["no goal", { goal: undefined }, "invalid-space", /no goal method/],
    ["a goal that is a state", { goal: 3 }, "invalid-space", /has 3 as goal/],
    ["no key", { key: undefined }, "invalid-space", /no key method/],
    ["a cost that is a number", { cost: 1 }, "invalid-space", /cost is 1/],
    ["goals that are no array", { goals: 3 }, "invalid-space", /array/],
    ["a fractional keyRange", { keyRange: 1.5 }, "invalid-space", /keyRange/],
    ["an object key", { key: (n) => ({ n }) }, "invalid-key", /returned {n: \d}/],
    ["an undefined key", { key: () => undefined }, "invalid-key", /returned undefined/],
    ["a NaN key", { key: () => NaN }, "invalid-key", /NaN/],
    ["an unsafe key", { key: (n) => 2 ** 53 + n }, "invalid-key", /bigint/],
    ["a key past keyRange", { keyRange: 3 }, "key-out-of-range", /key\(3\)/],
    ["a string key under keyRange", { keyRange: 9, key: String }, "key-out-of-range", /"\d"/],
    ["silent neighbors", { neighbors() {} }, "invalid-space", /neighbors\(0\) returned undefined/],
    ["async neighbors", { neighbors: async () => [] }, "invalid-space", /promise/],
    ["an async generator", { async *neighbors() {} }, "invalid-space", /promise of an array/],
    ["goals in a Set", { goals: new Set([3]) }, "invalid-space", /Set \[3\]/],
    ["an async goal", { goal: async () => false }, "invalid-space", /promise/],
    ["an async key", { key: async (n) => n }, "invalid-key", /remove "async"/],
    ["an async cost", { cost: async () => 1 }, "invalid-cost", /remove "async"/],
    ["a string cost", { cost: () => "1" }, "invalid-cost", /"1"/],
  ])("refuses %s", (_title, members, code, text) => {
    expectMisuse(() => call({ ...good, ...members }, 0), code, text);
  });

  test.each([
    ["that is async", async (n, visit) => void [n, visit], "invalid-space", /promise/],
    ["that returns a list", (n) => [[n + 1, 1]], "invalid-space", /visit/],
    ["with costs, under cost: undefined", (n, visit) => visit(n + 1, 2), "invalid-cost", /Leave/],
    ["without a cost", (n, visit) => visit(n + 1), "invalid-cost", /undefined/],
  ])("refuses edges %s", (_title, edges, code, text) => {
    expectMisuse(() => call(core.linkEdges({ ...good, edges, cost: undefined }), 0), code, text);
  });

  test.each([
    [{ maxExpansion: 5 }, /no option "maxExpansion".*maxExpansions/],
    [{ maxStates: -1 }, /maxStates is -1/],
    [{ maxExpansions: 1.5 }, /whole/],
    [{ maxCost: NaN }, /maxCost is NaN/],
    [{ timeoutMs: "5" }, /timeoutMs is "5"/],
    [{ signal: new AbortController() }, /controller\.signal/],
    [{ onProgress: true }, /function/],
    [{ heuristic: () => 0 }, /member of the space/],
    [null, /object/],
  ])("refuses the options %o", (options, text) => {
    expectMisuse(() => call(good, 0, options), "invalid-option", text);
  });

  test("refuses a missing space", () =>
    expectMisuse(() => call(undefined, 0), "invalid-space", /undefined/));

  test("refuses a class in place of its instance", () =>
    expectMisuse(() => call(Map, 0), "invalid-space", /use new/));

  test("refuses the text that every object turns into, unless that is the state", () => {
    const space = {
      neighbors: (s) => [s],
      goal: () => false,
      key: String,
      goals: [],
      undirected: true,
    };
    expectMisuse(() => call(space, { x: 1 }), "invalid-key", /key\({x: 1}\).*every object/);
    expect(() => call(space, "[object Object]")).not.toThrow();
  });

  test("lets the user's own exception through", () => {
    const error = new RangeError("mine");
    const neighbors = () => {
      throw error;
    };
    expect(errorOf(() => call({ ...good, neighbors }, 0))).toBe(error);
  });
});

test.each(["aStar", "greedy", "idaStar", "bidirectionalAStar"])(
  "%s refuses a NaN heuristic",
  (name) => {
    const space = { ...good, heuristic: (n) => (n === 1 ? NaN : 0) };
    expectMisuse(() => strategies[name](space, 0), "invalid-heuristic", /NaN for 1/);
  },
);

test("only aStar takes heuristicWeight, and not below 1", () => {
  expectMisuse(() => bfs(good, 0, { heuristicWeight: 2 }), "invalid-option", /heuristicWeight/);
  expectMisuse(() => aStar(good, 0, { heuristicWeight: 0.5 }), "invalid-option", /at least 1/);
});

describe.each(["bidirectionalBfs", "bidirectionalAStar"])("%s", (name) => {
  const blind = { ...good, heuristic: undefined };
  test.each([
    [{ goals: undefined }, "unsupported-space", /needs `goals`/],
    [{ predecessors: undefined }, "unsupported-space", /`predecessors` or `undirected`/],
    [{ goals: [2, 3] }, "inconsistent-space", /lists 2/],
    [{ goal: (n) => n === 1 || n === 3 }, "inconsistent-space", /true for 1/],
    [{ predecessors: () => [0] }, "inconsistent-space", /no move from 0 to 3/],
  ])("refuses %o", (members, code, text) => {
    expectMisuse(() => strategies[name]({ ...blind, ...members }, 0), code, text);
  });
});

test("bidirectionalAStar refuses an undirected space whose costs depend on direction", () => {
  const space = { ...parse("S-A 1, A-B 1, B>G 9, G>B 1"), undirected: true };
  expectMisuse(
    () => core.bidirectionalAStar(space, "S"),
    "inconsistent-space",
    /costs 11 forwards/,
  );
});

test.each(["dijkstra", "idaStar"])("%s refuses costs that change while it runs", (name) => {
  let hasEnded = false;
  const space = {
    ...chain(1),
    goal: (n) => (hasEnded ||= n === 1),
    cost: () => (hasEnded ? 5 : 1),
  };
  expectMisuse(() => strategies[name](space, 0), "inconsistent-space", /Keep costs fixed/);
});

test("a neighbors that never ends is refused", () => {
  function* neighbors() {
    for (;;) yield 1;
  }
  expectMisuse(() => bfs({ ...good, neighbors }, 0), "invalid-space", /more than 4194304 moves/);
});

test("a message can show a cyclic or huge state", () => {
  const state = { big: 1n, cells: new Uint8Array(1e6) };
  state.self = state;
  expect(errorOf(() => bfs({ ...good, key: (s) => s }, state)).message.length).toBeLessThan(400);
});

test("movesOf names each move, and says what it needs", () => {
  const space = { ...good, move: (from, to) => `${from}→${to}` };
  expect(movesOf(space, bfs(space, 1).path)).toEqual(["1→2", "2→3"]);
  expectMisuse(() => movesOf(good, [0]), "unsupported-space", /move\(from, to\)/);
  expectMisuse(() => movesOf(space, bfs(space, 1)), "invalid-argument", /result\.path/);
});

test("startFrom refuses a single state", () => {
  expectMisuse(() => startFrom("cat"), "invalid-argument", /startFrom\(\[a, b\]\)/);
});

test.each([...Object.keys(strategies), "explore", "shortestPaths", "cheapestPaths", "checkSpace"])(
  "%s says that its start is missing",
  (name) => expectMisuse(() => core[name](good), "invalid-argument", /too few.*start from/),
);

test("createSearch and searchAsync say that their start is missing", async () => {
  expectMisuse(() => core.createSearch(bfs, good), "invalid-argument", /too few/);
  await expect(core.searchAsync(bfs, good)).rejects.toThrow(/too few/);
});

test("an async heuristic is named as such", () => {
  expectMisuse(
    () => aStar({ ...good, heuristic: async () => 0 }, 0),
    "invalid-heuristic",
    /remove "async"/,
  );
});

test("a plugin checks its options as core does", () => {
  const rules = { ...core.limitRules, rows: { accepts: Number.isInteger, expected: "whole" } };
  expect(() => core.checkOptions({ rows: 2, maxCost: undefined }, rules)).not.toThrow();
  expectMisuse(
    () => core.checkOptions({ rows: 0.5 }, rules),
    "invalid-option",
    /0.5. It must be whole/,
  );
  expectMisuse(
    () => core.checkOptions({ row: 1 }, rules),
    "invalid-option",
    /no option "row".*rows/,
  );
  expectMisuse(() => core.checkOptions({ maxCost: -1 }, rules), "invalid-option", /maxCost is -1/);
});
