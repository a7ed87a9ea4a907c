import { dijkstra, NodeTable, SearchError } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const SEED = { seed: 17, numRuns: 300 };
/** Nodes lie this far apart, so that a graph takes many pages. */
const SPREAD = 37;
const NODES = 24;

const node = fc.nat(NODES - 1).map((n) => n * SPREAD);
const graphs = fc.array(fc.tuple(node, node, fc.constantFrom(0, 0.1, 0.2, 1, 3, 7, 40.5, 2000)), {
  maxLength: 90,
  size: "max",
});

/** Bellman and Ford's least costs, by node. */
function leastCosts(arcs, start) {
  const costs = Array(NODES * SPREAD).fill(Infinity);
  costs[start] = 0;
  for (let round = 0; round < NODES; round++) {
    for (const [from, to, cost] of arcs) costs[to] = Math.min(costs[to], costs[from] + cost);
  }
  return costs;
}

function problemOf(table, arcs, start, goal, estimate = () => 0) {
  const move = (to, cost) => table.improve(to, cost) && table.queue(to, estimate(to));
  return {
    start: () => move(start, 0),
    expand: (at) => arcs.forEach(([from, to, cost]) => from === at && move(to, cost)),
    goal: (at) => at === goal,
  };
}

const line = (length, cost = 1) => Array.from({ length }, (_, i) => [i, i + 1, cost]);

test("one table gives the least cost on graph after graph, whatever the estimates below it", () => {
  const table = new NodeTable(NODES * SPREAD);
  const weights = fc.constantFrom(1, 1.001, 1.5, 4);
  fc.assert(
    fc.property(graphs, node, node, weights, (arcs, start, goal, heuristicWeight) => {
      const toGoal = leastCosts(
        arcs.map(([from, to, cost]) => [to, from, cost]),
        goal,
      );
      // Every other node has no estimate, so the estimates are not consistent.
      const problem = problemOf(table, arcs, start, goal, (at) => (at % 2 === 0 ? toGoal[at] : 0));
      const { status, path, cost } = table.search(problem, { heuristicWeight });
      expect(status).toBe(toGoal[start] < Infinity ? "found" : "unreachable");
      if (path === undefined) return;
      const priceOf = (to, i) =>
        Math.min(...arcs.filter(([a, b]) => a === path[i] && b === to).map((arc) => arc[2]));
      expect([path[0], path.at(-1)]).toEqual([start, goal]);
      expect(cost).toBeCloseTo(
        path.slice(1).reduce((sum, to, i) => sum + priceOf(to, i), 0),
        9,
      );
      expect(cost).toBeLessThan(heuristicWeight * toGoal[start] + 1e-9);
      expect(table.search(problem, { heuristicWeight, maxCost: toGoal[start] }).cost).toBeCloseTo(
        toGoal[start],
        9,
      );
    }),
    SEED,
  );
});

test("a search that resumes repairs the routes that were forgotten", () => {
  const table = new NodeTable(NODES * SPREAD);
  fc.assert(
    fc.property(graphs, node, (arcs, lost) => {
      fc.pre(lost !== 0);
      table.search(problemOf(table, arcs, 0));
      const nodes = table.nodes();
      const behind = nodes.filter((at) => table.routeTo(at).path.includes(lost));
      for (const at of behind) table.forget(at);
      const rest = arcs.filter(([, to]) => to !== lost);
      const start = () => nodes.forEach((at) => table.isExpanded(at) && table.queue(at));
      table.search({ ...problemOf(table, rest, 0), start }, { resume: true });
      const least = leastCosts(rest, 0);
      for (const at of nodes) expect(table.costOf(at)).toBeCloseTo(least[at], 9);
      expect(table.parentOf(lost)).toBe(-1);
    }),
    SEED,
  );
});

test("sums compare as in every strategy", () => {
  const table = new NodeTable(4);
  const arcs = [
    [0, 1, 0.1],
    [1, 3, 0.2],
    [0, 2, 0.15],
    [2, 3, 0.15],
  ];
  expect(table.search(problemOf(table, arcs, 0, 3), { maxCost: 0.3 }).path).toEqual([0, 1, 3]);
  const large = [[0, 2, 2 ** 50 + 1], ...line(2, 2 ** 49)];
  expect(table.search(problemOf(table, large, 0, 2)).cost).toBe(2 ** 50);
});

describe("limits", () => {
  const table = new NodeTable(10);
  const problem = problemOf(table, line(9), 0, 9, (at) => 9 - at);

  test.each([
    ["maxExpansions", { maxExpansions: 3 }, 3],
    ["maxStates", { maxStates: 0 }, 0],
    ["maxStates", { maxStates: 4 }, 4],
    ["maxCost", { maxCost: 5 }, 0],
    ["maxCost", { maxCost: 5, exhaustive: true }, 6],
    ["timeout", { timeoutMs: 0 }, 0],
    ["aborted", { signal: AbortSignal.abort() }, 0],
  ])("%s stops a search under %j", (reason, limits, expanded) => {
    const result = table.search(problem, limits);
    expect(result).toMatchObject({ status: "stopped", reason, stats: { expanded } });
    expect(result.stats.stored).toBeLessThanOrEqual(limits.maxStates ?? 10);
  });

  test("that do not bind leave the work as dijkstra counts it", () => {
    const space = { neighbors: (n) => [n + 1], goal: (n) => n === 9, key: (n) => n };
    const { stats } = table.search(problem, { maxExpansions: 9, maxStates: 10, maxCost: 9 });
    expect({ ...stats, elapsedMs: 0 }).toEqual({ ...dijkstra(space, 0).stats, elapsedMs: 0 });
  });
});

test("a search can be stepped and awaited, until another takes its table", async () => {
  const table = new NodeTable(10);
  const problem = problemOf(table, line(9), 0, 9);
  const search = table.createSearch(problem);
  expect(search.advance(2)).toBeUndefined();
  expect(search.frontierNodes()).toEqual([{ state: 2, cost: 2, parent: 1 }]);
  expect((await table.searchAsync(problem)).cost).toBe(9);
  expect(() => search.advance()).toThrow(/Another search has taken/);
});

test("Infinity is no move as a cost, and a dead end as an estimate, under maxCost too", () => {
  const table = new NodeTable(10);
  const start = () => {
    expect(table.improve(2, Infinity)).toBe(false);
    if (table.improve(1, 0)) table.queue(1, Infinity);
  };
  expect(table.search({ start, expand() {} }, { maxCost: 5 }).status).toBe("unreachable");
});

const searching = (start, options) => () => {
  const table = new NodeTable(10);
  table.search({ start: () => start(table), expand() {} }, options);
};

test.each([
  [() => new NodeTable(), /size is undefined/],
  [() => new NodeTable(5).search({ expand() {} }), /start and expand/],
  [() => new NodeTable(5).improve(0, 0), /from a problem's start or expand/],
  [searching((table) => table.improve(10, 0)), /node 10 is not in the table/],
  [searching((table) => table.improve(-1, 0)), /node -1 is not in the table/],
  [searching((table) => table.improve(1.5, 0)), /node 1.5 is not in the table/],
  [searching((table) => table.improve(1)), /costs undefined/],
  [searching((table) => table.improve(1, -1)), /costs -1/],
  [searching((table) => table.queue(1)), /has no route/],
  [searching((table) => table.improve(1, 0) && table.queue(1, NaN)), /estimate for node 1 is NaN/],
  [searching(() => {}, { resume: true, heuristicWeight: 2 }), /cannot resume/],
  [searching(() => {}, { weight: 2 }), /no option "weight"/],
])("misuse %# gets an error that says why", (call, message) => {
  expect(call).toThrow(SearchError);
  expect(call).toThrow(message);
});
