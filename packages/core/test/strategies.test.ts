import { aStar, createSearch, searchAsync, startFrom, strategies } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allPaths,
  expectClose,
  expectRealPath,
  isClose,
  KEY_KINDS,
  problems,
  SEED,
  withoutTime,
} from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const FEWEST_MOVES = ["bfs", "bidirectionalBfs"];
const LEAST_COST = [
  "dijkstra",
  "aStar",
  "bidirectionalAStar",
  "idaStar",
  "plainAStar",
  "anytimeAStar",
  "dominanceAStar",
];

describe.each(Object.entries({ ...strategies, ...DEFINED }))("%s", (name, search) => {
  const spaceFor = (problem) => ({
    ...problem.space,
    ...(name === "bidirectionalAStar" ? problem.consistent : problem.admissible),
  });

  function expectBestOf(paths, problem, result) {
    expect(result.status).toBe("found");
    expectRealPath(problem, result);
    expect(problem.goals).toContain(result.path.at(-1));
    if (LEAST_COST.includes(name)) expectClose(result.cost, paths[0].cost);
    if (FEWEST_MOVES.includes(name)) {
      expect(result.path.length).toBe(Math.min(...paths.map(({ path }) => path.length)));
    }
  }

  test.each(Object.entries(KEY_KINDS))("agrees with brute force, with %s keys", (_kind, keys) => {
    fc.assert(
      fc.property(problems, (problem) => {
        const paths = allPaths(problem);
        const result = search({ ...spaceFor(problem), ...keys }, startFrom(problem.starts));
        if (paths.length === 0) expect(result.status).toBe("unreachable");
        else expectBestOf(paths, problem, result);
      }),
      SEED,
    );
  });

  test("finds a path within maxCost whenever there is one", () => {
    fc.assert(
      fc.property(problems, fc.nat(8), (problem, units) => {
        const maxCost = problem.weighted ? units * problem.scale : units / 2;
        const paths = allPaths(problem);
        const within = paths.filter(({ cost }) => cost <= maxCost || isClose(cost, maxCost));
        const result = search(spaceFor(problem), startFrom(problem.starts), { maxCost });
        if (within.length > 0) {
          expectBestOf(within, problem, result);
          expect(result.cost).toBeLessThanOrEqual(maxCost * (1 + 1e-9));
        } else if (paths.length > 0) {
          expect(result).toMatchObject({ status: "stopped", reason: "maxCost" });
        } else expect(result.reason ?? result.status).toMatch(/^(maxCost|unreachable)$/);
      }),
      { ...SEED, numRuns: 1000 },
    );
  });

  test.each([
    ["maxExpansions", "expanded"],
    ["maxStates", "stored"],
  ])("stops exactly when %s is less than it needs", (limit, counter) => {
    fc.assert(
      fc.property(problems, fc.nat(8), (problem, value) => {
        const start = startFrom(problem.starts);
        const free = search(spaceFor(problem), start);
        const limited = search(spaceFor(problem), start, { [limit]: value });
        if (free.stats[counter] <= value)
          return void expect(withoutTime(limited)).toEqual(withoutTime(free));
        const hasOffered = name === "anytimeAStar" && limited.status === "found";
        if (hasOffered) expectRealPath(problem, limited);
        expect(limited).toMatchObject({
          status: hasOffered ? "found" : "stopped",
          reason: limit,
          stats: { [counter]: value },
        });
        if (limited.closest) expectRealPath(problem, limited.closest);
      }),
      SEED,
    );
  });

  test("gives the same result plain, async, and stepped in turn with another search", async () => {
    await fc.assert(
      fc.asyncProperty(problems, problems, async (...pair) => {
        const calls = pair.map((p) => [{ ...spaceFor(p), keyRange: 16 }, startFrom(p.starts)]);
        const expected = calls.map((call) => withoutTime(search(...call)));
        const stepped = calls.map((call) => createSearch(search, ...call));
        while (stepped.map((each) => each.advance()).includes(undefined));
        expect(stepped.map((each) => withoutTime(each.result))).toEqual(expected);
        const results = await Promise.all(calls.map((call) => searchAsync(search, ...call)));
        expect(results.map(withoutTime)).toEqual(expected);
      }),
      SEED,
    );
  });

  test("is not disturbed by a search inside each of its expansions", () => {
    fc.assert(
      fc.property(problems, fc.constantFrom(...Object.values(KEY_KINDS)), (problem, keys) => {
        const space = { ...spaceFor(problem), edges: undefined, ...keys };
        const nesting = {
          ...space,
          *neighbors(state) {
            for (const next of space.neighbors(state)) {
              search(space, next);
              yield next;
            }
          },
        };
        const start = startFrom(problem.starts);
        expect(withoutTime(search(nesting, start))).toEqual(withoutTime(search(space, start)));
      }),
      SEED,
    );
  });

  test("counts what it expands and generates", () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const counted = { expanded: 0, generated: 0 };
        const onExpand = (state, side) => {
          counted.expanded++;
          counted.generated += problem.arcs.filter(
            (arc) => arc[side === "forward" ? 0 : 1] === state,
          ).length;
        };
        const { stats } = search(spaceFor(problem), startFrom(problem.starts), { onExpand });
        expect(stats).toMatchObject(counted);
      }),
      SEED,
    );
  });

  test("calls the methods of a class instance on that instance", () => {
    class Line {
      #target = 5;
      undirected = true;
      goals = [5];
      neighbors(n) {
        return [n + 1, n - 1].filter((next) => Math.abs(next) <= this.#target);
      }
      goal(n) {
        return n === this.#target;
      }
      key(n) {
        return n + this.#target;
      }
      cost() {
        return this.#target;
      }
      heuristic(n) {
        return this.#target - n;
      }
    }
    expect(search(new Line(), 0)).toMatchObject({ path: [0, 1, 2, 3, 4, 5], cost: 25 });
  });

  test("finds nothing from no starts", () => {
    const space = {
      neighbors: () => [],
      goal: () => true,
      key: String,
      goals: [1],
      undirected: true,
    };
    expect(search(space, startFrom([])).status).toBe("unreachable");
  });
});

test("weighted aStar costs at most its weight times the optimum", () => {
  fc.assert(
    fc.property(problems, fc.constantFrom(1.2, 2, 10), (problem, heuristicWeight) => {
      const [best] = allPaths(problem);
      fc.pre(best !== undefined);
      const space = { ...problem.space, ...problem.admissible };
      const result = aStar(space, startFrom(problem.starts), { heuristicWeight });
      expectRealPath(problem, result);
      expect(result.cost).toBeLessThanOrEqual(heuristicWeight * best.cost * (1 + 1e-9));
    }),
    { ...SEED, numRuns: 1000 },
  );
});

test("bidirectionalAStar's error for an inconsistent heuristic names the move", () => {
  const space = {
    neighbors: (n) => [n + 1],
    predecessors: (n) => [n - 1],
    goal: (n) => n === 4,
    goals: [4],
    key: (n) => n,
    heuristic: (n) => (n === 0 ? 4 : 0),
  };
  expect(() => strategies.bidirectionalAStar(space, 0)).toThrow(/inconsistent.* 4 at 0 to 0 at 1/);
});

test("aStar goes straight across an open grid, despite rounding in sums of √2", () => {
  const octile = (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  const steps = [-1, 0, 1];
  const space = {
    neighbors: ([x, y]) => steps.flatMap((dx) => steps.map((dy) => [x + dx, y + dy])),
    cost: (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]),
    heuristic: ([x, y]) => octile(Math.abs(500 - x), Math.abs(200 - y)),
    goal: ([x, y]) => x === 500 && y === 200,
    key: String,
  };
  expect(aStar(space, [0, 0]).stats.expanded).toBe(500);
});
