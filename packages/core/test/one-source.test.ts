// Every strategy and tool reads one source of moves, and notices limits only while it lists them.
import * as core from "@statespace/core";
import { toGraphology } from "@statespace/core/graphology";
import { describe, expect, test } from "vitest";
import { parse } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const { explore, shortestPaths, createRouter, checkSpace, defineSpace, deriveSpace } = core;
const STRATEGIES = { ...core.strategies, ...DEFINED };
const { maximize, countPaths, captureGraph } = core;
const NEWER = { maximize, countPaths, captureGraph };
const TOOLS = { explore, shortestPaths, createRouter, toGraphology, ...NEWER };
const EVERY = Object.entries({ ...STRATEGIES, ...TOOLS });
const endOf = (result) => result.getAttributes?.() ?? result;

describe.each([...EVERY, ["checkSpace", checkSpace]])("%s", (_name, search) => {
  test.each([{ timeoutMs: 0 }, { timeoutMs: 1 }, { maxStates: 5 }])(
    "never throws %o through a call that the user has made",
    (limits) => {
      const thrown = [];
      const degree = (n) => {
        try {
          return Math.min(0, space.neighbors(n).length + space.cost(n, n + 1));
        } catch (error) {
          return thrown.push(error);
        }
      };
      const space = defineSpace({
        moves: (n) => Array.from({ length: 3000 }, (_, i) => ({ to: n + i + 1 })),
        predecessors: (n) => [n - 1],
        goals: [-1],
        heuristic: degree,
        reverseHeuristic: degree,
      });
      const reason = "maxStates" in limits ? "maxStates" : "timeout";
      expect(endOf(search(space, 0, limits)).reason).toBe(reason);
      expect(thrown).toEqual([]);
    },
  );

  test("counts the moves that deriveSpace hides towards the timeout", () => {
    const endless = defineSpace({
      *moves() {
        for (let to = 1; ; to++) yield { to };
      },
      undirected: true,
      goals: [-1],
    });
    const hidden = deriveSpace(endless, { allows: () => false });
    expect(endOf(search(hidden, 0, { timeoutMs: 5 })).reason).toBe("timeout");
  });
});

describe("a copy whose neighbors differ from its edges at one state", () => {
  const LENGTH = 40;
  const next = (n) => (n < LENGTH ? [n + 1] : []);
  const chain = core.linkEdges({
    edges: (n, visit) => next(n).forEach((to) => visit(to, 1)),
    cost: undefined,
    goal: (n) => n === LENGTH,
    key: (n) => n,
  });
  const withShortcut = (at) => ({
    ...chain,
    neighbors: (n) => (n === at ? [n + 1, LENGTH] : next(n)),
  });
  const first = (list) => (space, start) => list(space, start).next().value;

  test.each([
    ["bfs", core.bfs],
    ["dijkstra", core.dijkstra],
    ["idaStar", core.idaStar],
    ["shortestPaths", shortestPaths],
    ["cheapestPaths", first(core.cheapestPaths)],
    ["a router", (space, start) => createRouter(space, start).route(start, LENGTH)],
  ])("gives %s the shortcut, wherever that state lies", (_name, search) => {
    for (let at = 0; at < LENGTH - 1; at++) {
      expect(search(withShortcut(at), 0).cost).toBe(at + 1);
      expect(search(deriveSpace(withShortcut(at), { allows: () => true }), 0).cost).toBe(at + 1);
    }
  });
});

test.each(Object.entries(TOOLS))("%s refuses a key that drops a Set", (_name, tool) => {
  const space = {
    neighbors: ({ bag }) => ["a", "b"].map((item) => ({ bag: new Set([...bag, item]) })),
    goal: ({ bag }) => bag.size === 2,
    key: JSON.stringify,
  };
  expect(() => tool(space, { bag: new Set() })).toThrow(/Set or a Map.*structuralKey/);
});

describe("one rule for costs", () => {
  test("anytimeAStar sees a real difference behind a large toll", () => {
    const space = parse("S>T 1000000000000000, T>G 1.5, T>A 0.25, A>G 0.75", { h: { A: 0.75 } });
    expect(core.anytimeAStar(space, "S")).toMatchObject({ cost: 1e15 + 1, lowerBound: 1e15 + 1 });
  });

  test("dominanceAStar takes 0.1 + 0.2 to be no dearer than 0.3", () => {
    const space = parse("S>A 0.1, A>X 0.2, S>Y 0.3, X>G 1, Y>G 1");
    const expanded = [];
    core.dominanceAStar(space, "S", {
      group: (state) => (state === "Y" ? "X" : state),
      dominates: (a, b) => a === b || a === "X",
      onExpand: (state) => expanded.push(state),
    });
    expect(expanded).toEqual(["S", "A", "X"]);
  });

  test("CostSum takes negative costs and plain numbers, and refuses the rest", () => {
    const { of } = core.CostSum;
    const answers = [of(-0.1).isBelow(-0.1), of(-0.1).plus(-0.2).isBelow(-0.3), of(1).isBelow(2)];
    expect(answers).toEqual([false, false, true]);
    expect(() => of("1")).toThrow(/"1" is no cost/);
  });

  test("a strategy of one's own gets the sums of its nodes", () => {
    const sums = [];
    const walk = core.defineStrategy({
      name: "walk",
      *search({ starts: [start], sum }) {
        const [first, direct] = yield start;
        const [second] = yield first;
        sums.push(sum(direct), sum(second));
        return second;
      },
    });
    walk(parse("S>A 0.1, S>G 0.3, A>G 0.2"), "S");
    expect(sums.map(({ value }) => value)).toEqual([0.3, 0.1 + 0.2]);
    expect(sums[0].isBelow(sums[1])).toBe(false);
    expect(sums[0].isBelow(sums[1].plus(1e-12))).toBe(true);
  });
});

test("a maxCost that no route passes leaves the work of bidirectionalBfs alone", () => {
  const space = parse("S>A 1, S>X 9, A>G 1, Y>G 9, Z>G 9");
  const work = (options) => ({ ...core.bidirectionalBfs(space, "S", options).stats, elapsedMs: 0 });
  expect(work({ maxCost: 10 })).toEqual(work());
});

test("compare takes the name of every built-in strategy", () => {
  const strategies = ["beam", "anytimeAStar", "dominanceAStar"];
  const rows = core.compare(parse("S>A 1, A>G 1"), "S", { strategies });
  expect(rows.map(({ strategy, cost }) => [strategy, cost])).toEqual(strategies.map((n) => [n, 2]));
});
