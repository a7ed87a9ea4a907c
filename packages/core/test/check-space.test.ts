import { checkSpace, linkEdges, startFrom } from "@statespace/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chain, endless, isClose, KEY_KINDS, parse, problems, SEED } from "./support/graphs.ts";

const good = chain(5);
const bare = { neighbors: good.neighbors, goal: good.goal, key: good.key };
const kindsOf = (...args) => checkSpace(...args).problems.map(({ kind }) => kind);
const boxed = { goal: ({ n }) => n === 5, key: ({ n }) => n };
let counter = 0;
const scratch = { n: 0 };
const visited = new Set();

test.each([
  ["heuristic-overestimates", { ...good, heuristic: (n) => 2 * (5 - n) }, 0, [0, 5]],
  ["heuristic-overestimates", { ...good, heuristic: (n) => (n === 2 ? Infinity : 0) }, 0, [2, 5]],
  ["heuristic-overestimates", { ...good, reverseHeuristic: (n) => 2 * n }, 0, [1, 0]],
  ["heuristic-inconsistent", parse("S>A 3, S>B 1, B>A 1, A>G 3", { h: { B: 4 } }), "S", ["B", "A"]],
  ["heuristic-inconsistent", { ...good, reverseHeuristic: (n) => (n === 3 ? 3 : 0) }, 0, [2, 3]],
  ["heuristic-nonzero-at-goal", { ...good, heuristic: () => 1 }, 0, [5]],
  ["heuristic-invalid", { ...good, heuristic: () => NaN }, 0, [0]],
  ["key-merges-states", { ...bare, key: (n) => n % 3 }, 0, [2, 5]],
  [
    "key-merges-states",
    { ...bare, neighbors: (n) => (n === 0 ? [1, -1] : n === 1 ? [2] : []), key: Math.abs },
    0,
    [1, -1],
  ],
  ["key-unstable", { ...bare, key: () => counter++ }, 0, [0]],
  [
    "key-unstable",
    { ...boxed, neighbors: ({ n }) => [{ n: n + 1 }], key: (s) => (s.id ??= counter++) },
    { n: 0 },
    undefined,
  ],
  ["neighbors-mutates", { ...boxed, neighbors: (s) => [{ n: ++s.n }] }, { n: 0 }, undefined],
  [
    "neighbors-mutates",
    { ...boxed, neighbors: (s) => (s.log.push(1), []) },
    { n: 0, log: [] },
    undefined,
  ],
  [
    "neighbors-mutates",
    { ...boxed, neighbors: (s) => [Object.assign(scratch, { n: s.n + 1 })] },
    { n: 0 },
    undefined,
  ],
  [
    "neighbors-not-repeatable",
    { ...bare, neighbors: (n) => (visited.has(n) ? [] : (visited.add(n), [n + 1])) },
    0,
    [0, 1],
  ],
  ["predecessors-mismatch", { ...good, predecessors: () => [] }, 0, [0, 1]],
  ["predecessors-mismatch", { ...good, predecessors: (n) => [n - 1, n + 1] }, 0, [1, 0]],
  ["undirected-mismatch", { ...bare, undirected: true }, 0, [0, 1]],
  ["undirected-mismatch", { ...parse("S>G 1, G>S 2"), undirected: true }, "S", ["S", "G"]],
  ["edges-mismatch", linkEdges({ ...good, edges: (n, visit) => visit(n + 2, 1) }), 0, [0, 1]],
  ["edges-mismatch", linkEdges({ ...parse("S>G 1"), cost: () => 2 }), "S", ["S", "G"]],
  [
    "edges-mismatch",
    linkEdges({ ...good, incomingEdges: (n, visit) => n > 1 && visit(n - 1, 1) }),
    0,
    [0, 1],
  ],
  ["goals-mismatch", { ...good, goals: [5, 4] }, 0, [4]],
  ["goals-mismatch", { ...good, goals: [] }, 0, [5]],
  ["key-range-mismatch", { ...good, keyRange: 5 }, 0, [5]],
  ["cost-invalid", parse("S>G -1", { h: {} }), "S", ["S", "G"]],
  ["cost-invalid", parse("S>G NaN"), "S", ["S", "G"]],
])("finds %s (case %#)", (kind, space, start, states) => {
  const { ok, problems } = checkSpace(space, start);
  expect(ok).toBe(false);
  const kinds = kind === "key-unstable" ? [kind, "neighbors-not-repeatable"] : [kind];
  const problem = problems.find((each) => kinds.includes(each.kind));
  expect(problem, JSON.stringify(problems)).toMatchObject({ states: states ?? expect.any(Array) });
});

test("finds a key that leaves out something which matters only later", () => {
  const space = {
    neighbors: ({ room, hasKey }) => {
      if (room === 0) return [false, true].map((taken) => ({ room: 1, hasKey: taken }));
      return room < 6 || (room === 6 && hasKey) ? [{ room: room + 1, hasKey }] : [];
    },
    goal: ({ room }) => room === 7,
    key: ({ room }) => room,
  };
  expect(kindsOf(space, { room: 0, hasKey: false })).toEqual(["key-merges-states"]);
});

test.each([
  ["forgets a field", ({ x }) => x],
  ["is the same text for every object", String],
])("finds a key that %s, where only a distant goal shows it", (_title, key) => {
  const neighbors = ({ x, y }) =>
    [
      { x: x + 1, y },
      { x, y: y + 1 },
    ].filter((next) => next.x < 30 && next.y < 30);
  const space = { neighbors, goal: ({ x, y }) => x === 20 && y === 20, key };
  expect(kindsOf(space, { x: 0, y: 0 })).toEqual(["key-merges-states"]);
});

test("finds a key that sorts its state in place", () => {
  const space = { neighbors: ([a, b]) => [[b, a]], goal: () => false, key: (s) => s.sort().join() };
  expect(checkSpace(space, [1, 2]).problems).toMatchObject([
    { kind: "key-unstable", message: expect.stringMatching(/before you sort/) },
  ]);
});

test("raises no alarm on a correct space, however early it is cut short", () => {
  const limits = fc.constantFrom("maxExpansions", "maxStates", "maxCost");
  const keyKinds = fc.constantFrom(...Object.values(KEY_KINDS));
  fc.assert(
    fc.property(problems, keyKinds, limits, fc.nat(9), (problem, keys, limit, value) => {
      const space = { ...problem.space, ...problem.consistent, ...keys };
      expect(kindsOf(space, startFrom(problem.starts), { [limit]: value })).toEqual([]);
    }),
    { ...SEED, numRuns: 1000 },
  );
});

test("finds an overestimate exactly when brute force does, and counts the states", () => {
  fc.assert(
    fc.property(
      problems,
      fc.array(fc.nat(4), { minLength: 8, maxLength: 8 }),
      ({ space, goals, distances }, h) => {
        const heuristic = (n) => (goals.includes(n) ? 0 : h[n]);
        const reachable = [...distances.keys()].filter((n) => distances[0][n] < Infinity);
        const isOver = (n) =>
          goals.some(
            (g) => heuristic(n) > distances[n][g] && !isClose(heuristic(n), distances[n][g]),
          );
        const check = checkSpace({ ...space, heuristic }, 0);
        expect(check).toMatchObject({ complete: true, statesChecked: reachable.length });
        expect(check.problems.some(({ kind }) => kind === "heuristic-overestimates")).toBe(
          reachable.some(isOver),
        );
      },
    ),
    SEED,
  );
});

const buffer = [];
test.each([
  [
    "a symmetry",
    {
      neighbors: (n) => [n - 1, n + 1],
      goal: (n) => Math.abs(n) === 4,
      key: Math.abs,
      undirected: true,
    },
    0,
  ],
  [
    "states that carry history",
    { ...boxed, neighbors: (s) => [1, 2].map((d) => ({ n: (s.n + d) % 9, parent: s })) },
    { n: 0 },
  ],
  [
    "a cache on the state",
    { ...boxed, neighbors: (s) => (s.next ??= [{ n: (s.n + 1) % 9 }]) },
    { n: 0 },
  ],
  [
    "a key cached on the state",
    {
      ...boxed,
      neighbors: (s) => [{ n: (s.n + 1) % 9, hash: "" }],
      key: (s) => (s.hash ||= `#${s.n}`),
    },
    { n: 0, hash: "" },
  ],
  [
    "neighbors in varying order",
    { ...bare, neighbors: (n) => (counter++ % 2 ? [n + 1, n + 2] : [n + 2, n + 1]) },
    0,
  ],
  ["a reused array", { ...bare, neighbors: (n) => ((buffer[0] = n + 1), buffer) }, 0],
])("accepts %s", (_title, space, start) => {
  expect(kindsOf(space, start, { maxExpansions: 300 })).toEqual([]);
});

test("says how much of an endless space it covered", () => {
  expect(checkSpace(endless, 0)).toEqual({
    ok: true,
    complete: false,
    reason: "maxExpansions",
    statesChecked: 10_000,
    problems: [],
    hints: [expect.stringMatching(/^No goal among the first 10000 states/)],
  });
});
