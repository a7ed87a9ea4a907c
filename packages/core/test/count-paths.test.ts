import { countPaths, createSearch, searchAsync, startFrom } from "@statespace/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chain, parse, SEED } from "./support/graphs.ts";
import { graphs, reachedFrom, reasonFor, someLimit, walksFrom } from "./support/walks.ts";

const RUNS = { ...SEED, numRuns: 1500 };
const anyGraph = fc.boolean().chain((acyclic) => graphs({ acyclic }));

/** The cost of each path, or undefined if a cycle lies on the way to an end. */
function bruteForce(graph, parallel) {
  const isEnd = (n) => graph.goals?.includes(n) ?? graph.leaving(n).length === 0;
  const onwards = (n) => (isEnd(n) ? [] : graph.leaving(n));
  const leadsOn = (n) => [n, ...reachedFrom(onwards, n)].some(isEnd);
  const leaving = (n) => onwards(n).filter(({ to }) => leadsOn(to));
  const live = graph.starts.flatMap((n) => [n, ...reachedFrom(leaving, n)]);
  if (live.some((n) => reachedFrom(leaving, n).has(n))) return { leaving };
  const costs = new Map();
  for (const start of graph.starts) {
    for (const { end, arcs } of walksFrom({ ...graph, leaving }, start)) {
      const name = [
        start,
        ...arcs.map((arc) => (parallel || graph.space.move ? arc.move : arc.to)),
      ].join();
      const cost = arcs.reduce((sum, arc) => sum + arc.cost, 0);
      if (isEnd(end)) costs.set(name, Math.min(cost, costs.get(name) ?? cost));
    }
  }
  return { costs: [...costs.values()] };
}

test("agrees with brute force, or gives the reason, under every limit", () => {
  const limits = fc.oneof(fc.constant({}), someLimit, fc.record({ maxCost: fc.nat(20) }));
  fc.assert(
    fc.property(anyGraph, fc.boolean(), limits, (graph, parallel, limit) => {
      const result = countPaths(graph.space, startFrom(graph.starts), { parallel, ...limit });
      const { costs, leaving } = bruteForce(graph, parallel);
      if (result.status === "stopped") expect(result.reason).toBe(reasonFor(limit));
      else if (costs === undefined) {
        const { cycle } = result;
        expect(new Set(cycle).size).toBe(cycle.length);
        for (const [i, state] of cycle.entries()) {
          expect(leaving(state).map(({ to }) => to)).toContain(cycle[(i + 1) % cycle.length]);
        }
      } else {
        expect(result.count).toBe(BigInt(costs.length));
        expect(Math.max(...costs)).toBeLessThanOrEqual(limit.maxCost ?? Infinity);
      }
    }),
    RUNS,
  );
});

test("a cycle that leads to no goal, or lies beyond one, leaves the count finite", () => {
  expect(countPaths(parse("S>A, A-B, S>G, G>S"), "S").count).toBe(1n);
});

test("limits that the work just fits do not stop it", () => {
  const limits = { maxExpansions: 2, maxStates: 3, maxCost: 2 };
  expect(countPaths(parse("S>A, S>G, A>G"), "S", limits).count).toBe(2n);
});

test("gives the central binomial coefficient on a lattice, stepped and awaited too", async () => {
  const lattice = {
    neighbors: ([x, y]) =>
      [
        [x + 1, y],
        [x, y + 1],
      ].filter((at) => Math.max(...at) <= 40),
    key: String,
  };
  const search = createSearch(countPaths, lattice, [0, 0]);
  while (search.advance(7) === undefined);
  const results = [countPaths(lattice, [0, 0]), await searchAsync(countPaths, lattice, [0, 0])];
  for (const { count } of [...results, search.result])
    expect(count).toBe(107507208733336176461620n);
});

test("follows a long chain without recursion", () => {
  expect(countPaths(chain(200_000), 0).count).toBe(1n);
});
