import { captureGraph, createSearch, searchAsync, startFrom } from "@statespace/core";
import { toGraphology } from "@statespace/core/graphology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allDistances, chain, endless, parse, SEED } from "./support/graphs.ts";
import { graphs, reachedFrom, reasonFor, someLimit } from "./support/walks.ts";

const RUNS = { ...SEED, numRuns: 600 };
const anyGraph = fc.boolean().chain((acyclic) => graphs({ acyclic }));
const QUESTIONS = ["components", "strongComponents", "topologicalOrder", "findCycle", "deadEnds"];
const sorted = (states) => [...new Set(states)].sort();
const groups = (lists) => sorted(lists.map((states) => sorted(states).join()));
const movesOf = (graph, n) => graph.leaving(n).map(({ to, cost, move }) => ({ to, cost, move }));

test("agrees with brute force on what it holds, and on its shape", () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const captured = captureGraph(graph.space, startFrom(graph.starts));
      const closure = (n, leaving = graph.leaving) => [n, ...reachedFrom(leaving, n)];
      const states = sorted(graph.starts.flatMap((n) => closure(n)));
      expect(captured.states.toSorted()).toEqual(states);
      expect(captured).toMatchObject({ status: "complete", cutOff: [] });
      expect(captured.starts).toEqual([...new Set(graph.starts)]);
      expect(sorted(captured.goals)).toEqual(states.filter((n) => graph.goals?.includes(n)));
      for (const n of states) expect(captured.movesFrom(n)).toEqual(movesOf(graph, n));

      const arcs = graph.arcs.filter(({ from }) => states.includes(from));
      const eitherWay = (n) => [
        ...graph.leaving(n),
        ...arcs.filter(({ to }) => to === n).map(({ from }) => ({ to: from })),
      ];
      expect(captured.components().flat()).toHaveLength(states.length);
      expect(groups(captured.components())).toEqual(
        groups(states.map((n) => closure(n, eitherWay))),
      );
      const strong = captured.strongComponents();
      const partOf = (n) => strong.findIndex((part) => part.includes(n));
      expect(groups(strong)).toEqual(
        groups(states.map((n) => closure(n).filter((other) => closure(other).includes(n)))),
      );
      expect(arcs.filter(({ from, to }) => partOf(from) > partOf(to))).toEqual([]);
      expect(sorted(captured.deadEnds())).toEqual(
        states.filter((n) => !closure(n).some((other) => graph.goals?.includes(other))),
      );

      const [order, cycle] = [captured.topologicalOrder(), captured.findCycle()];
      if (states.some((n) => reachedFrom(graph.leaving, n).has(n))) {
        expect([order, sorted(cycle).length]).toEqual([undefined, cycle.length]);
        for (const [i, n] of cycle.entries()) {
          expect(graph.leaving(n).map(({ to }) => to)).toContain(cycle[(i + 1) % cycle.length]);
        }
      } else {
        expect([cycle, order.toSorted()]).toEqual([undefined, states]);
        expect(arcs.filter(({ from, to }) => order.indexOf(from) >= order.indexOf(to))).toEqual([]);
      }
    }),
    RUNS,
  );
});

test("under a limit it holds only real moves, marks what is cut off, and refuses the questions", () => {
  const limits = fc.oneof(someLimit, fc.record({ maxCost: fc.nat(8) }));
  fc.assert(
    fc.property(anyGraph, limits, (graph, limit) => {
      const captured = captureGraph(graph.space, startFrom(graph.starts), limit);
      for (const [i, n] of captured.states.entries()) {
        const moves = captured.movesFrom(n);
        expect(captured.indexOf(n)).toBe(i);
        expect(captured.states).toEqual(expect.arrayContaining(moves.map(({ to }) => to)));
        if (captured.cutOff.includes(n))
          expect(movesOf(graph, n)).toEqual(expect.arrayContaining(moves));
        else expect(moves).toEqual(movesOf(graph, n));
      }
      if ("maxCost" in limit) {
        const d = allDistances(
          graph.size,
          graph.arcs.map(({ from, to, cost }) => [from, to, cost]),
        );
        const within = [...d.keys()].filter((n) =>
          graph.starts.some((s) => d[s][n] <= limit.maxCost),
        );
        expect(captured.states.toSorted()).toEqual(within);
      }
      if (captured.status === "complete") return void expect(captured.cutOff).toEqual([]);
      expect(captured.reason).toBe(reasonFor(limit));
      for (const name of QUESTIONS) expect(captured[name]).toThrow(/needs the whole graph/);
    }),
    RUNS,
  );
});

test("answers for a long chain without recursion", () => {
  const graph = captureGraph(chain(200_000), 0);
  expect(QUESTIONS.map((name) => graph[name]()?.length)).toEqual([
    1,
    200_001,
    200_001,
    undefined,
    0,
  ]);
});

test("outlives later searches, and names a state that it lacks", () => {
  const graph = captureGraph(parse("S>A 2, A>G"), "S");
  captureGraph(endless, 0, { maxStates: 100 });
  expect([graph.movesFrom("S"), graph.indexOf("X")]).toEqual([[{ to: "A", cost: 2 }], -1]);
  expect(() => graph.movesFrom("X")).toThrow(/"X" is not in the captured graph/);
});

test("can be stepped and awaited", async () => {
  const search = createSearch(captureGraph, chain(5), 0);
  expect([search.advance(2), search.frontier()]).toEqual([undefined, [2]]);
  const graphs = [search.advance(Infinity), await searchAsync(captureGraph, chain(5), 0)];
  expect(graphs.map(({ states }) => states.join(""))).toEqual(["012345", "012345"]);
});

test("toGraphology keeps the name of each cheapest move, and marks the goals", () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const made = toGraphology(graph.space, startFrom(graph.starts));
      made.forEachNode((_node, { state, goal }) => {
        expect(goal).toBe(graph.goals?.includes(state) || undefined);
      });
      made.forEachEdge((_edge, { weight, move }, _source, _target, from, to) => {
        const parallel = graph.leaving(from.state).filter((arc) => arc.to === to.state);
        expect(parallel.toSorted((a, b) => a.cost - b.cost)[0]).toMatchObject({
          cost: weight,
          move,
        });
      });
    }),
    SEED,
  );
});
