import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allPaths,
  chain,
  endless,
  errorOf,
  expectClose,
  expectRealPath,
  parse,
  problems,
  SEED,
} from "./support/graphs.ts";
import { plainAStar } from "./support/own.ts";

const { aStar, anytimeAStar, beam, createSearch, defineStrategy, dominanceAStar, startFrom } = core;
const own = (search, rest) => defineStrategy({ name: "mine", search, ...rest });

const walk = own(function* ({ starts, isGoal }) {
  let [node] = starts;
  while (node !== undefined && !isGoal(node)) [node] = yield node;
  return node ?? "incomplete";
});

describe("defineStrategy", () => {
  test("gives nodes that know their route", () => {
    let last;
    own(function* ({ starts }) {
      [last] = yield (yield starts[0])[0];
      return "incomplete";
    })(parse("S>A 2, A>B 3"), "S");
    const start = { state: "S", cost: 0, depth: 0, parent: undefined };
    expect(last).toEqual({
      state: "B",
      cost: 5,
      depth: 2,
      parent: { state: "A", cost: 2, depth: 1, parent: start },
    });
  });

  test("says incomplete when it gives up, and bounds a walk that stores nothing", () => {
    expect(walk(parse("S>A"), "S")).toMatchObject({ status: "stopped", reason: "incomplete" });
    expect(walk(endless, 0, { maxStates: 50 })).toMatchObject({
      reason: "maxStates",
      stats: { stored: 50 },
    });
  });

  test("stops a strategy that swallows the limit's exception, and runs its finally block", () => {
    let isClosed = false;
    const stubborn = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      try {
        for (let node = start; ; [node] = yield node) {
          try {
            seen.improve(node);
          } catch {
            return "unreachable";
          }
        }
      } finally {
        isClosed = true;
      }
    });
    expect(stubborn(endless, 0, { maxExpansions: 3 }).reason).toBe("maxExpansions");
    expect(isClosed).toBe(true);
    const hoarder = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      const children = yield start;
      errorOf(() => children.forEach((child) => seen.improve(child)));
      return "unreachable";
    });
    expect(hoarder(parse("S>A, S>B, S>C"), "S", { maxStates: 2 }).reason).toBe("maxStates");
  });

  test("its queue pops by priority, then the larger cost, then the oldest", () => {
    const entries = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, Infinity), fc.nat(2)), {
      maxLength: 40,
      size: "max",
    });
    fc.assert(
      fc.property(entries, fc.constantFrom(undefined, "oldest"), (ranks, ties) => {
        const star = {
          neighbors: () => ranks.keys(),
          cost: (_from, to) => ranks[to][1],
          goal: () => false,
          key: String,
        };
        const popped = [];
        own(function* ({ starts, queue }) {
          const open = queue();
          for (const node of yield starts[0]) open.push(node, ranks[node.state][0]);
          while (open.size > 0) popped.push(open.pop().state);
          return "incomplete";
        })(star, -1, { ties });
        const byRank = (a, b) =>
          ranks[a][0] - ranks[b][0] || (ties ? 0 : ranks[b][1] - ranks[a][1]);
        expect(popped).toEqual([...ranks.keys()].sort(byRank));
      }),
      SEED,
    );
  });

  test("a cleared record forgets, and no longer counts", () => {
    const result = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      const children = yield start;
      for (let round = 0; round < 5; round++) {
        expect(
          children.map((child) => [seen.has(child), seen.improve(child), seen.has(child)]),
        ).toEqual(children.map(() => [false, true, true]));
        seen.clear();
      }
      return "incomplete";
    })(parse("S>A, S>B, S>C"), "S", { maxStates: 3 });
    expect(result).toMatchObject({ reason: "incomplete", stats: { stored: 3 } });
  });

  test("gives closest for the nodes whose heuristic it asked for", () => {
    expect(plainAStar(chain(100), 0, { maxExpansions: 2 }).closest).toEqual({
      path: [0, 1, 2],
      cost: 2,
      heuristic: 98,
    });
  });

  test("checks options of its own as core's are", () => {
    let seen;
    const options = { tries: { accepts: Number.isInteger, expected: "a whole number" } };
    const mine = own(
      function* ({ starts }, { tries }) {
        seen = tries;
        yield starts[0];
        return "incomplete";
      },
      { options },
    );
    mine(endless, 0, { tries: 3 });
    expect([seen, mine.name]).toEqual([3, "mine"]);
    expect(() => mine(endless, 0, { tries: "3" })).toThrow(/tries is "3". It must be a whole/);
    expect(() => mine(endless, 0, { try: 3 })).toThrow(/no option "try".*tries/);
  });

  const after = (last) =>
    function* (tools) {
      yield tools.starts[0];
      return last(tools);
    };
  test.each([
    ["a plain function", () => "unreachable", /plain function.*\*search/],
    ["an async generator", async function* () {}, /async.*\*search/],
    [
      "a yielded state",
      function* ({ starts }) {
        yield starts[0].state;
      },
      /yielded 0, which is not a node/,
    ],
    [
      "a copied node",
      function* ({ starts }) {
        yield { ...starts[0] };
      },
      /not its state or a copy/,
    ],
    ["no return", after(() => undefined), /returned undefined. Return a goal node/],
    ["a returned state", after(() => 3), /returned 3. Return a goal node/],
    ["a node that is no goal", after(({ starts }) => starts[0]), /no goal. Test it with isGoal/],
    [
      "an offer that is no goal",
      after(({ starts, offer }) => offer(starts[0])),
      /offered .* no goal/,
    ],
    ["a state for isGoal", after(({ isGoal }) => isGoal(0)), /passed isGoal 0/],
    [
      "a missing priority",
      after(({ starts, queue }) => queue().push(starts[0])),
      /priority undefined/,
    ],
    ["a pop too many", after(({ queue }) => queue().pop()), /empty queue/],
  ])("names the fix for %s", (_title, search, text) => {
    const error = errorOf(() => own(search)(chain(3), 0));
    expect(error).toBeInstanceOf(core.SearchError);
    expect(error.message).toMatch(text);
  });

  test.each([
    [undefined, /name and a generator/],
    [{ search: after(String) }, /name and a generator/],
    [{ name: "x", search: after(String), promises: "optimal" }, /"leastCost"/],
    [{ name: "x", search: after(String), promise: "leastCost" }, /no option "promise"/],
    [{ name: "x", search: after(String), options: { width: 100 } }, /accepts/],
    [
      { name: "x", search: after(String), options: { maxCost: core.limitRules.maxCost } },
      /usual option/,
    ],
  ])("refuses the definition %o", (definition, text) => {
    expect(() => defineStrategy(definition)).toThrow(text);
  });
});

describe("beam", () => {
  test("says unreachable only if it has dropped nothing", () => {
    const space = parse("S>A 1, S>B 2, B>G 1");
    expect(beam(space, "S", { width: 1 })).toMatchObject({
      status: "stopped",
      reason: "incomplete",
    });
    expect(beam(space, "S", { width: 2 }).path).toEqual([..."SBG"]);
    expect(beam(parse("S-A"), "S", { width: 1 }).status).toBe("unreachable");
  });

  test("never errs, and expands at most its width in each layer", () => {
    fc.assert(
      fc.property(problems, fc.integer({ min: 1, max: 2 }), (problem, width) => {
        const result = beam(
          { ...problem.space, ...problem.admissible },
          startFrom(problem.starts),
          { width },
        );
        if (result.status === "unreachable") expect(allPaths(problem)).toEqual([]);
        if (result.status === "stopped") expect(result.reason).toBe("incomplete");
        if (result.status !== "found") return;
        expectRealPath(problem, result);
        expect(result.stats.expanded).toBeLessThanOrEqual(width * (result.path.length - 1));
      }),
      { ...SEED, numRuns: 1000 },
    );
  });
});

describe("anytimeAStar", () => {
  test("gives ever cheaper paths, with bounds that hold, wherever it is stopped", () => {
    fc.assert(
      fc.property(
        problems,
        fc.nat(12),
        fc.constantFrom(1, 2, 20),
        (problem, maxExpansions, heuristicWeight) => {
          const [best] = allPaths(problem);
          fc.pre(best !== undefined);
          const solutions = [];
          const result = anytimeAStar(
            { ...problem.space, ...problem.admissible },
            startFrom(problem.starts),
            {
              maxExpansions,
              heuristicWeight,
              onSolution: (solution) => solutions.push(solution),
            },
          );
          expect(result.cost).toBe(solutions.at(-1)?.cost);
          if (result.status !== "found") return;
          for (const [i, each] of [...solutions, result].entries()) {
            expectRealPath(problem, each);
            expect(each.lowerBound).toBeLessThanOrEqual(best.cost * (1 + 1e-12));
            if (i > 0 && each !== result) expect(each.cost).toBeLessThan(solutions[i - 1].cost);
          }
          if (result.reason !== undefined) return;
          expectClose(result.cost, best.cost);
          expect(result.lowerBound).toBe(result.cost);
        },
      ),
      { ...SEED, numRuns: 2000 },
    );
  });

  test("gives its best as found at a limit", () => {
    const space = parse("S>G 5, S>A 1, A>B 1, B>G 1", { h: { S: 2, A: 2, B: 1 } });
    expect(anytimeAStar(space, "S", { maxExpansions: 1 })).toMatchObject({
      status: "found",
      cost: 5,
      lowerBound: 2,
      reason: "maxExpansions",
    });
    expect(anytimeAStar(space, "S")).toMatchObject({ cost: 3, lowerBound: 3 });
  });
});

describe("dominanceAStar", () => {
  const arc = fc.tuple(fc.nat(6), fc.nat(6), fc.nat(5), fc.nat(3), fc.nat(3));
  const relations = {
    "an order": (a, b) => a[1] <= b[1] && a[2] <= b[2],
    "a strict order": (a, b) => a[1] < b[1] && a[2] < b[2],
  };

  test.each(Object.entries(relations))(
    "agrees with brute force under two budgets and %s",
    (_title, dominates) => {
      fc.assert(
        fc.property(fc.array(arc, { maxLength: 22, size: "max" }), fc.nat(7), (arcs, budget) => {
          const movesOf = ([at, fuel, tolls]) =>
            arcs
              .filter(
                (each) => each[0] === at && fuel + each[3] <= budget && tolls + each[4] <= budget,
              )
              .map(([, to, cost, a, b]) => [[to, fuel + a, tolls + b], cost]);
          const least = (state, seen) =>
            state[0] === 6
              ? 0
              : Math.min(
                  ...movesOf(state).map(([next, cost]) =>
                    seen.includes(next[0]) ? Infinity : cost + least(next, [...seen, next[0]]),
                  ),
                );
          const space = {
            neighbors: (state) => movesOf(state).map(([next]) => next),
            cost: (from, to) =>
              Math.min(
                ...movesOf(from)
                  .filter(([next]) => `${next}` === `${to}`)
                  .map(([, cost]) => cost),
              ),
            goal: ([at]) => at === 6,
            key: String,
          };
          const result = dominanceAStar(space, [0, 0, 0], { group: ([at]) => at, dominates });
          expect(result.cost ?? result.status).toBe(
            least([0, 0, 0], [0]) < Infinity ? least([0, 0, 0], [0]) : "unreachable",
          );
        }),
        { ...SEED, numRuns: 1000 },
      );
    },
  );

  test.each([
    ["a5", "a1"],
    ["a1", "a5"],
  ])("never expands a dominated state, given %s before %s", (...order) => {
    const expanded = [];
    const space = parse(order.map((state) => `S>${state}, ${state}>G`).join(", "));
    dominanceAStar(space, "S", {
      group: (s) => s[0],
      dominates: (a, b) => a <= b,
      onExpand: (s) => expanded.push(s),
    });
    expect(expanded).toEqual(["S", "a1"]);
  });

  test("refuses a group that is no key", () => {
    expect(() => dominanceAStar(chain(2), 0, { group: (n) => [n], dominates: () => true })).toThrow(
      /type object/,
    );
  });
});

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
