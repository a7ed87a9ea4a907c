import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chain, parse, problems, SEED } from "./support/graphs.ts";

const { aStar, createSearch, startFrom } = core;

describe("following a search by hand", () => {
  /** A textbook's best-first search: the list is in order of queuing, and the first least goes first. */
  function traceByHand({ space, admissible, starts }, costWeight, heuristicWeight) {
    const h = (state) => (heuristicWeight === 0 ? 0 : admissible.heuristic(state));
    const f = ({ state, cost }) => costWeight * cost + h(state);
    const best = new Map();
    const steps = [];
    let open = [];
    const reach = (state, cost) => {
      const waiting = open.find((node) => node.state === state);
      if (cost >= (best.get(state) ?? Infinity) || h(state) === Infinity) return;
      if (costWeight > 0 || !best.has(state))
        open = [...open.filter((node) => node !== waiting), { state, cost }];
      else if (waiting === undefined) return;
      else waiting.cost = cost;
      best.set(state, cost);
    };
    for (const start of starts) reach(start, 0);
    while (open.length > 0) {
      const sorted = open.toSorted((a, b) => f(a) - f(b));
      steps.push(sorted.map(({ state, cost }) => [state, cost]));
      const [{ state, cost }] = sorted;
      if (space.goal(state)) break;
      open = open.filter((node) => node !== sorted[0]);
      for (const next of space.neighbors(state))
        reach(next, cost + (space.cost?.(state, next) ?? 1));
    }
    return steps;
  }

  test.each([
    ["dijkstra", 1, 0],
    ["aStar", 1, 1],
    ["greedy", 0, 1],
  ])("%s with ties: oldest matches the textbook", (name, ...weights) => {
    const exact = problems.filter(({ scale, shares }) => scale === 1 && !shares.includes(0.3));
    fc.assert(
      fc.property(exact, (problem) => {
        const space = { ...problem.space, ...problem.admissible, edges: undefined };
        const search = createSearch(core[name], space, startFrom(problem.starts), {
          ties: "oldest",
        });
        for (const step of traceByHand(problem, ...weights)) {
          expect(search.frontierNodes().map(({ state, cost }) => [state, cost])).toEqual(step);
          search.advance();
        }
      }),
      { ...SEED, numRuns: 500 },
    );
  });

  test.each([
    "bfs",
    "dfs",
    "dijkstra",
    "aStar",
    "greedy",
    "idaStar",
    "bidirectionalAStar",
    "beam",
    "dominanceAStar",
  ])("%s lists the next state to expand first, with its cost and parent", (name) => {
    const space = parse("S-A 2, S-B 1, A-C 2, B-C 4, C-D 1, D-G 3", { h: { S: 2, A: 1, B: 1 } });
    let nodes;
    const search = createSearch(core[name], space, "S", {
      onExpand: (state) => expect(state).toBe(nodes[0].state),
    });
    do {
      nodes = search.frontierNodes();
      expect(nodes.map(({ state }) => state).sort()).toEqual(search.frontier().sort());
      for (const node of nodes)
        expect(node.cost).toBeGreaterThanOrEqual(
          node.parent ? space.cost(node.parent, node.state) : 0,
        );
    } while (search.advance() === undefined);
    const last = search.frontierNodes();
    aStar(chain(500), 0);
    expect(search.frontierNodes()).toEqual(last);
  });

  test("frontierNodes shows g, h and the parent", () => {
    const search = createSearch(aStar, parse("S>A 3, S>B 1, B>G 9", { h: { S: 2, B: 4 } }), "S");
    expect(search.frontierNodes()).toEqual([{ state: "S", cost: 0, heuristic: 2 }]);
    search.advance();
    expect(search.frontierNodes()).toEqual([
      { state: "A", cost: 3, heuristic: 0, parent: "S" },
      { state: "B", cost: 1, heuristic: 4, parent: "S" },
    ]);
  });
});
