import { readdirSync, readFileSync } from "node:fs";
import {
  createSearch,
  defineSpace,
  dijkstra,
  maximize,
  searchAsync,
  startFrom,
} from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chain, endless, errorOf, parse, SEED, withoutTime } from "./support/graphs.ts";
import { knapsack } from "./support/knapsack.ts";
import { graphs, reasonFor, someLimit, walksFrom } from "./support/walks.ts";

const RUNS = { ...SEED, numRuns: 1500 };
const sum = (arcs, of) => arcs.reduce((total, arc) => total + of(arc), 0);
const gainOf = ({ cost, move }) => cost * ((move % 3) - 0.5);

/** The greatest gain from a state, among the walks that never cost more than the limit. */
function bestFrom(graph, state, maxCost = Infinity) {
  const fits = (arcs) => arcs.every((_, i) => sum(arcs.slice(0, i + 1), (a) => a.cost) <= maxCost);
  const walks = walksFrom(graph, state).filter(
    ({ end, arcs }) => (graph.goals?.includes(end) ?? true) && fits(arcs),
  );
  return Math.max(...walks.map(({ arcs }) => sum(arcs, gainOf)));
}

function expectReal(graph, { path, moves, total }) {
  const arcs = moves.map((move) => graph.arcs[move]);
  expect(graph.starts).toContain(path[0]);
  expect(arcs.map(({ from, to }) => [from, to])).toEqual(
    path.slice(1).map((to, i) => [path[i], to]),
  );
  if (graph.goals) expect(path.findIndex((n) => graph.goals.includes(n))).toBe(moves.length);
  expect(total).toBe(sum(arcs, gainOf));
}

describe("against brute force", () => {
  const slacks = fc.option(fc.array(fc.constantFrom(0, 0, 1, 4, Infinity), { minLength: 8 }), {
    nil: undefined,
  });
  const cases = fc.tuple(graphs({ acyclic: true, leastCost: -3 }), slacks);
  const run = ([graph, slack], limits) => {
    const seen = [];
    const result = maximize(graph.space, startFrom(graph.starts), {
      gain: (_from, _to, cost, move) => gainOf({ cost, move }),
      bound: slack && ((n) => (slack[n] === Infinity ? Infinity : bestFrom(graph, n) + slack[n])),
      onSolution: (solution) => seen.push(solution),
      ...limits,
    });
    const best = Math.max(...graph.starts.map((n) => bestFrom(graph, n, limits.maxCost)));
    for (const [i, solution] of [...seen, ...(result.path ? [result] : [])].entries()) {
      expectReal(graph, solution);
      expect(solution.upperBound).toBeGreaterThanOrEqual(best);
      if (i > 0 && i < seen.length) expect(solution.total).toBeGreaterThan(seen[i - 1].total);
    }
    expect(seen.at(-1)?.total).toBe(result.total);
    return { result, best };
  };

  test("gives the greatest total, and without a bound expands each state once", () => {
    fc.assert(
      fc.property(cases, (given) => {
        const { result, best } = run(given, {});
        if (best === -Infinity) expect(result.status).toBe("unreachable");
        else expect(result).toMatchObject({ total: best, upperBound: best });
        expect(result.reason).toBeUndefined();
        if (!given[1]) expect(result.stats.expanded).toBeLessThanOrEqual(result.stats.stored);
      }),
      RUNS,
    );
  });

  test("gives the greatest total within maxCost", () => {
    fc.assert(
      fc.property(cases, fc.nat(9), (given, maxCost) => {
        const { result, best } = run(given, { maxCost });
        expect(result.total ?? -Infinity).toBe(best);
        const hasPath = run(given, {}).best > -Infinity;
        if (best === -Infinity && hasPath) expect(result.reason).toBe("maxCost");
      }),
      RUNS,
    );
  });

  test("at any other limit gives the best, or else the reason", () => {
    fc.assert(
      fc.property(cases, someLimit, (given, limit) => {
        const { result, best } = run(given, limit);
        if (result.reason === undefined) expect(result.total ?? -Infinity).toBe(best);
        else expect(result.reason).toBe(reasonFor(limit));
        expect(result.stats.expanded).toBeLessThanOrEqual(limit.maxExpansions ?? Infinity);
        expect(result.stats.stored).toBeLessThanOrEqual(limit.maxStates ?? Infinity);
      }),
      RUNS,
    );
  });
});

const DATA = process.env.STATESPACE_DATA;
test.skipIf(!DATA)("reaches the optima of David Pisinger's knapsacks", () => {
  for (const file of readdirSync(`${DATA}/knapsack`)) {
    const [[count, room, optimum], ...rows] = readFileSync(`${DATA}/knapsack/${file}`, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/).map(Number));
    const { space, bound } = knapsack(rows.map(([value, weight]) => ({ value, weight })));
    const pruned = maximize(space, { item: 0, room }, { bound });
    expect(pruned).toMatchObject({ total: optimum, upperBound: optimum });
    if (count === 1000) expect(pruned.stats.stored).toBeLessThan((count * room) / 200);
    else expect(maximize(space, { item: 0, room }).total).toBe(optimum);
  }
});

test("follows a path of a million moves", () => {
  expect(maximize(chain(1e6), 0).moves).toHaveLength(1e6);
});

test("finds the cheapest path with negative costs, to which other searches point", () => {
  const space = parse("S>A 2, A>G -3, S>G 3");
  expect(() => dijkstra(space, "S")).toThrow(/costs -3.*maximize/);
  const result = maximize(space, "S", { gain: (_from, _to, cost) => -cost });
  expect(result).toMatchObject({ total: 1, path: ["S", "A", "G"] });
});

test("a maxCost that no route passes leaves the work alone, and one ends an endless space", () => {
  const space = parse("S>A 1, S>B 2, A>C 1, B>C 1, C>G 1");
  expect(withoutTime(maximize(space, "S", { maxCost: 4 }))).toEqual(
    withoutTime(maximize(space, "S")),
  );
  expect(maximize({ ...endless, goal: undefined }, 0, { maxCost: 5 }).total).toBe(5);
});

test("can be stepped and awaited", async () => {
  const { space, bound } = knapsack([3, 4, 5, 9].map((weight) => ({ weight, value: weight + 1 })));
  const args = [maximize, space, { item: 0, room: 12 }, { bound }];
  const search = createSearch(...args);
  expect(search.frontier()).toEqual([{ item: 0, room: 12 }]);
  while (search.advance() === undefined);
  expect([search.result.total, (await searchAsync(...args)).total]).toEqual([15, 15]);
});

test("a limit ends with one last report, however deep the search is", () => {
  const moves = (n) =>
    n < 0
      ? []
      : [
          { to: n + 1, cost: 0 },
          { to: -1, cost: 1e6 - n },
        ];
  const totals = [];
  const onSolution = ({ total }) => totals.push(total);
  maximize(defineSpace({ moves, goals: [-1] }), 0, { maxExpansions: 500, onSolution });
  expect(totals).toEqual([1e6]);
});

test("each state of the path is one that the state before it gave", () => {
  const costs = { S: { A: 1, B: 2 }, A: { C: 1 }, B: { C: 1 }, C: { G: 1 }, G: {} };
  const space = defineSpace({
    moves: ({ at, way }) =>
      Object.entries(costs[at]).map(([to, cost]) => ({ to: { at: to, way: way + to }, cost })),
    key: ({ at }) => at,
  });
  expect(maximize(space, { at: "S", way: "" }).path.at(-1).way).toBe("BCG");
});

describe("misuse", () => {
  test("a key that forgets the room gives no impossible path", () => {
    const { space } = knapsack([1, 1].map((weight) => ({ weight, value: 5 })));
    const attempt = () => maximize({ ...space, key: ({ item }) => item }, { item: 0, room: 1 });
    expect(attempt).toThrow(/share a key/);
  });

  test.each([
    ["S>A, A>B, B>A, B>G", '"A" → "B" → "A"'],
    ["S>S, S>G", '"S" → "S"'],
  ])("a cycle in %s is named, with the way out", (text, cycle) => {
    const { code, message } = errorOf(() => maximize(parse(text), "S"));
    expect([code, message.includes(cycle)]).toEqual(["unsupported-space", true]);
    expect(message).toMatch(/clock.*simplePaths/);
  });

  test("a bound that a path proves too low throws", () => {
    const attempt = () =>
      maximize(parse("S>A 1, A>G 5"), "S", { bound: (s) => ({ S: 9, A: 4.5 })[s] });
    expect(attempt).toThrow(/bound is 4.5 at "A".*gains 5/);
  });

  test("a bound that is low only by rounding does not", () => {
    const bound = (state) => ({ S: 0.3, A: 0.2 })[state];
    expect(maximize(parse("S>A 0.1, A>G 0.2"), "S", { bound }).status).toBe("found");
  });

  test.each([
    [{ gain: () => undefined }, "invalid-cost"],
    [{ gain: () => Number.MAX_VALUE }, "invalid-cost"],
    [{ bound: () => NaN }, "invalid-heuristic"],
    [{ heuristic: () => 0 }, "invalid-option"],
  ])("%o is refused", (options, code) => {
    expect(errorOf(() => maximize(parse("S>A, A>G"), "S", options)).code).toBe(code);
  });

  test("a cost that is no number is refused", () => {
    const space = defineSpace({ moves: (n) => (n ? [] : [{ to: 1, cost: -Infinity }]) });
    expect(errorOf(() => maximize(space, 0)).code).toBe("invalid-cost");
  });
});
