import {
  cheapestPaths,
  createSearch,
  explore,
  searchAsync,
  shortestPaths,
  simplePaths,
  startFrom,
} from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as graphs from "./support/graphs.ts";

const {
  allDistances,
  allPaths,
  chain,
  expectClose,
  expectRealPath,
  isClose,
  parse,
  problems,
  spaceOf,
} = graphs;
const SEED = { ...graphs.SEED, numRuns: 1500 };
const keyKinds = fc.constantFrom(...Object.values(graphs.KEY_KINDS));
const asText = (paths) => paths.map(String).sort();

describe("explore", () => {
  test("agrees with Floyd-Warshall", () => {
    fc.assert(
      fc.property(problems, keyKinds, (problem, keys) => {
        const { size, arcs, starts, distances } = problem;
        const found = explore({ ...problem.space, ...keys, goal: undefined }, startFrom(starts));
        const moves = allDistances(
          size,
          arcs.map(([a, b]) => [a, b, 1]),
        );
        const layerSizes = [];
        for (let n = 0; n < size; n++) {
          const depth = Math.min(...starts.map((start) => moves[start][n]));
          if (depth === Infinity) {
            expect([found.distanceTo(n), found.pathTo(n)]).toEqual([undefined, undefined]);
            continue;
          }
          layerSizes[depth] = (layerSizes[depth] ?? 0) + 1;
          expectClose(found.distanceTo(n), Math.min(...starts.map((start) => distances[start][n])));
          expectRealPath(problem, { path: found.pathTo(n), cost: found.distanceTo(n) });
          expect(found.pathTo(n).at(-1)).toBe(n);
          expect(found.parentOf(n)).toBe(found.pathTo(n).at(-2));
        }
        expect(found).toMatchObject({
          status: "complete",
          layerSizes,
          size: layerSizes.reduce((a, b) => a + b),
        });
        const entries = [...found.entries()];
        expect(new Set(entries.map(([n]) => n))).toEqual(new Set(found.states()));
        expect(entries.map(([, distance]) => distance)).toEqual(
          entries.map(([n]) => found.distanceTo(n)).sort((a, b) => a - b),
        );
        const depths = [...found.states()].map((n) => Math.min(...starts.map((s) => moves[s][n])));
        expect(depths).toEqual(layerSizes.flatMap((count, depth) => Array(count).fill(depth)));
      }),
      SEED,
    );
  });

  test("gives only proven distances when it is cut short", () => {
    const limits = fc.constantFrom("maxExpansions", "maxStates", "maxCost");
    fc.assert(
      fc.property(problems, limits, fc.nat(5), ({ space, size, distances }, limit, value) => {
        const found = explore(space, 0, { [limit]: value });
        const settled = [...Array(size).keys()].filter((n) => found.distanceTo(n) !== undefined);
        expect(found.size).toBe(settled.length);
        expect([...found.states()].sort((a, b) => a - b)).toEqual(settled);
        for (const n of settled) expectClose(found.distanceTo(n), distances[0][n]);
        if (settled.length < distances[0].filter(Number.isFinite).length)
          expect(found.reason).toBe(limit);
      }),
      SEED,
    );
  });

  test("can be stepped, and run async", async () => {
    const search = createSearch(explore, chain(5), 0);
    expect([search.advance(2), search.frontier()]).toEqual([undefined, [2]]);
    expect(search.advance(Infinity).distanceTo(5)).toBe(5);
    expect((await searchAsync(explore, chain(50_000), 0)).parentOf(50_000)).toBe(49_999);
  });

  test.each([undefined, 64, 2 ** 16, 2 ** 24])(
    "keeps its answers while other searches run, with keyRange %s",
    (keyRange) => {
      const spaces = [{}, { cost: () => 2 }].map((more) => ({ ...chain(40), keyRange, ...more }));
      const kept = [0, 7, 30].flatMap((start) => spaces.map((space) => explore(space, start)));
      expect(kept.map((found) => found.distanceTo(35))).toEqual([35, 70, 28, 56, 5, 10]);
      expect(kept.map((found) => found.pathTo(8)?.length)).toEqual([
        9,
        9,
        2,
        2,
        undefined,
        undefined,
      ]);
    },
  );

  test("does not know a state beyond keyRange", () => {
    const found = explore({ ...chain(3), keyRange: 4 }, 0);
    expect([found.distanceTo(9), found.pathTo(9)]).toEqual([undefined, undefined]);
  });

  test("reproduces the 8-puzzle's layer sizes (OEIS A089473)", () => {
    const neighbors = (board) => {
      const blank = board.indexOf("0");
      const apart = (i) =>
        Math.abs((i % 3) - (blank % 3)) + Math.abs(Math.floor(i / 3) - Math.floor(blank / 3));
      return [...board]
        .filter((_, i) => apart(i) === 1)
        .map((tile) => board.replace(tile, "_").replace("0", tile).replace("_", "0"));
    };
    expect(explore({ neighbors, key: (board) => board }, "012345678").layerSizes).toEqual([
      1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
      10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ]);
  });
});

describe("shortestPaths", () => {
  function expectAllShortest(problem, space, bidirectional) {
    const paths = allPaths(problem);
    const best = paths.filter(({ cost }) => isClose(cost, paths[0].cost)).map(({ path }) => path);
    const found = shortestPaths(space, startFrom(problem.starts), { bidirectional });
    expect(found.status).toBe(best.length > 0 ? "found" : "unreachable");
    expect(found.count).toBe(BigInt(best.length));
    expect(asText([...found.paths()])).toEqual(asText(best));
    expect(asText([...found.states()])).toEqual(asText([...new Set(best.flat())]));
    expectClose(found.cost, paths[0]?.cost ?? Infinity);
  }

  test("agrees with brute force from both ends", () => {
    fc.assert(
      fc.property(problems, keyKinds, fc.boolean(), (p, keys, isGuided) =>
        expectAllShortest(p, { ...p.space, ...(isGuided && p.consistent), ...keys }, true),
      ),
      SEED,
    );
  });

  test("from both ends, refuses a move that only leads backwards", () => {
    const space = parse("S>A, A>B, B>G, S>C, C>D, G>D");
    const lying = {
      ...space,
      cost: () => 1,
      incomingEdges: undefined,
      predecessors: (s) => [...space.predecessors(s), ...space.neighbors(s)],
    };
    expect(() => shortestPaths(lying, "S", { bidirectional: true })).toThrow(/no move from/);
  });

  test.each([false, true])("is not held up by a room of free moves (%s)", (bidirectional) => {
    const room = [...Array(36).keys()].flatMap((n) =>
      [n % 6 < 5 && n + 1, n < 30 && n + 6].filter(Boolean).map((next) => `${n}-${next} 0`),
    );
    const space = parse(["S>0 1", "0>G 1", ...room].join(", "));
    const found = shortestPaths(space, "S", { bidirectional, maxExpansions: 100 });
    expect([found.count, [...found.paths()], [...found.states()]]).toEqual([
      1n,
      [[..."S0G"]],
      [..."S0G"],
    ]);
  });

  test("counts a corridor of free moves in both directions in linear work", () => {
    const neighbors = (n) => [n - 1, n + 1].filter((next) => next >= 0);
    const space = { neighbors, cost: () => 0, goal: (n) => n === 50_000, key: (n) => n };
    const found = shortestPaths(space, 0, { maxExpansions: 60_000 });
    expect([found.count, [...found.states()].length]).toEqual([1n, 50_001]);
  });

  test("sees a small difference after a large toll, and counts a grid behind one", () => {
    const toll = shortestPaths(parse("S>T 1e12, T>G 1.5, T>A 0.25, A>G 0.5"), "S");
    expect([toll.cost, toll.count]).toEqual([1e12 + 0.75, 1n]);
    const eighths = (to) => 1 + ((Math.imul(to, 0x9e3779b1) >>> 20) % 3);
    const grid = (unit, entry) => ({
      neighbors: (n) =>
        n < 0 ? [0] : [n % 100 < 99 && n + 1, n < 9900 && n + 100].filter(Boolean),
      cost: (from, to) => (from < 0 ? entry : unit * eighths(to)),
      goal: (n) => n === 9999,
      key: (n) => n,
    });
    const [exact, priced] = [grid(1, 0), grid(1 / 8, 1e12)].map((space) =>
      shortestPaths(space, -1),
    );
    expect(exact.count).toBeGreaterThan(1n);
    expect([priced.cost, priced.count]).toEqual([1e12 + exact.cost / 8, exact.count]);
  });

  test.each([false, true])("gives each path the data of its own states (%s)", (bidirectional) => {
    const plain = parse("S>A, S>B, A>C, B>C, C>G");
    const space = {
      neighbors: ({ at, trail }) =>
        plain.neighbors(at).map((to) => ({ at: to, trail: trail + to })),
      predecessors: ({ at }) => plain.predecessors(at).map((to) => ({ at: to, trail: "" })),
      goal: ({ at }) => at === "G",
      goals: [{ at: "G", trail: "" }],
      key: ({ at }) => at,
    };
    const found = shortestPaths(space, { at: "S", trail: "S" }, { bidirectional });
    expect(asText([...found.paths()].map((path) => path.map(({ trail }) => trail)))).toEqual([
      "S,SA,SAC,SACG",
      "S,SB,SBC,SBCG",
    ]);
  });

  test("does not walk zero-cost cycles that only lead back to the start", () => {
    const clique = [...Array(20).keys()];
    const space = {
      neighbors: (n) => (n === 0 ? [...clique, -1] : clique),
      cost: (_from, to) => (to === -1 ? 1 : 0),
      goal: (n) => n === -1,
      key: (n) => n,
    };
    expect(shortestPaths(space, 0, { maxExpansions: 100 }).count).toBe(1n);
  });

  test("agrees with brute force", () => {
    fc.assert(
      fc.property(problems, keyKinds, (p, keys) =>
        expectAllShortest(p, { ...p.space, ...p.admissible, ...keys }),
      ),
      SEED,
    );
  });

  test("agrees with brute force among many zero-cost cycles", () => {
    const arc = fc.tuple(fc.nat(7), fc.nat(7), fc.constantFrom(0, 0, 0, 1));
    fc.assert(
      fc.property(fc.array(arc, { minLength: 15, maxLength: 35 }), fc.boolean(), (arcs, both) =>
        expectAllShortest({ arcs, starts: [0], goals: [7] }, spaceOf(arcs, [7]), both),
      ),
      SEED,
    );
  });

  test.each([1, 0])("counts 2^200 paths of moves that cost %i without listing them", (cost) => {
    const neighbors = (n) => (n % 3 === 0 ? [n + 1, n + 2] : [n - (n % 3) + 3]);
    const found = shortestPaths(
      { neighbors, cost: () => cost, goal: (n) => n === 600, key: (n) => n },
      0,
    );
    expect(found.count).toBe(2n ** 200n);
    expect(found.paths().next().value).toHaveLength(401);
  });

  test("stops counting a zero-cost clique at its limit", () => {
    const all = [...Array(30).keys()];
    const space = { neighbors: () => all, cost: () => 0, goal: (n) => n === 29, key: (n) => n };
    expect(shortestPaths(space, 0, { maxExpansions: 5000 })).toMatchObject({
      status: "stopped",
      reason: "maxExpansions",
      count: 0n,
    });
  });
});

describe("cheapestPaths", () => {
  test("lists what brute force does, in order of cost, up to maxCost", () => {
    fc.assert(
      fc.property(problems, keyKinds, fc.constantFrom(Infinity, 3, 7), (problem, keys, units) => {
        const maxCost = problem.weighted ? units * problem.scale : units;
        const all = allPaths(problem);
        const expected = all.filter(({ cost }) => cost <= maxCost || isClose(cost, maxCost));
        const space = { ...problem.space, ...problem.admissible, ...keys };
        const paths = cheapestPaths(space, startFrom(problem.starts), { maxCost });
        const listed = [...paths];
        expect(asText(listed.map(({ path }) => path))).toEqual(
          asText(expected.map(({ path }) => path)),
        );
        listed.forEach((each, i) => expectClose(each.cost, expected[i].cost));
        listed.forEach((each) => expectRealPath(problem, each));
        if (expected.length < all.length) expect(paths.reason).toBe("maxCost");
        if (maxCost === Infinity) expect(paths.status).toBe("complete");
      }),
      SEED,
    );
  });

  test("is lazy, resumes, and gets past detours that never end", () => {
    const paths = cheapestPaths(
      { neighbors: (n) => [n + 1, n + 2], goal: (n) => n === 5, key: (n) => n },
      0,
      { maxExpansions: 20_000 },
    );
    expect(paths.stats.expanded).toBe(0);
    const [first] = paths;
    expect([first.cost, paths.status]).toEqual([3, "open"]);
    expect([...paths].map(({ cost }) => cost)).toEqual([3, 3, 4, 4, 4, 4, 5]);
    expect([paths.status, paths.reason]).toEqual(["stopped", "maxExpansions"]);
  });

  test.each([
    ["equal", () => 1, 1],
    ["ever cheaper", (rung) => 4000 - rung, 1],
    ["inexact", () => 0.3, 0.1],
  ])(
    "finds the second path along a ladder of %s rungs in linear work",
    (_title, rungCost, rail) => {
      const ladder = {
        neighbors: (n) => [n - 2, n + 2, n ^ 1].filter((next) => next >= 0 && next < 6000),
        cost: (a, b) => (a >> 1 === b >> 1 ? rungCost(a >> 1) : rail),
        goal: (n) => n === 5998,
        key: (n) => n,
      };
      const [first, second] = cheapestPaths(ladder, 0, { maxExpansions: 60_000 });
      expectClose(first.cost, 2999 * rail);
      expectClose(second.cost, 2999 * rail + rungCost(2998) + rungCost(2999));
    },
  );

  test("lists the paths of a priced grid as brute force does, once it has learned bounds", () => {
    const prices = fc.array(fc.constantFrom(0, 0.1, 1, 2, 7), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(prices, (costs) => {
        const arcs = [...Array(16).keys()]
          .flatMap((n) => [n % 4 < 3 && [n, n + 1], n < 12 && [n, n + 4]].filter(Boolean))
          .flatMap(([a, b], i) => [
            [a, b, costs[i]],
            [b, a, costs[i + 16]],
          ]);
        const expected = allPaths({ arcs, starts: [0], goals: [15] });
        const listed = [...cheapestPaths(spaceOf(arcs, [15]), 0)];
        expect(asText(listed.map(({ path }) => path))).toEqual(
          asText(expected.map(({ path }) => path)),
        );
        listed.forEach((each, i) => expectClose(each.cost, expected[i].cost));
      }),
      { ...SEED, numRuns: 20 },
    );
  });

  test("proves a long chain's path the only one", () => {
    const paths = cheapestPaths(chain(100_000), 0);
    expect([[...paths].length, paths.status]).toEqual([1, "complete"]);
  });
});

describe("simplePaths", () => {
  test("lists what brute force does, up to maxCost", () => {
    fc.assert(
      fc.property(problems, keyKinds, fc.constantFrom(Infinity, 3), (problem, keys, units) => {
        const maxCost = problem.weighted ? units * problem.scale : units;
        const all = allPaths(problem);
        const expected = all.filter(({ cost }) => cost <= maxCost || isClose(cost, maxCost));
        const space = { ...problem.space, ...keys };
        const paths = simplePaths(space, startFrom(problem.starts), { maxCost });
        const listed = [...paths];
        expect(asText(listed.map(({ path }) => path))).toEqual(
          asText(expected.map(({ path }) => path)),
        );
        listed.forEach((each) => expectRealPath(problem, each));
        if (expected.length < all.length) expect(paths.reason).toBe("maxCost");
        if (maxCost === Infinity) expect(paths.status).toBe("complete");
      }),
      SEED,
    );
  });

  test("is lazy, follows a long chain, and obeys its limits", () => {
    const paths = simplePaths(chain(200_000), 0);
    expect([paths.stats.expanded, paths.next().value.cost, paths.status]).toEqual([
      0,
      200_000,
      "open",
    ]);
    for (const limit of ["maxExpansions", "maxStates"]) {
      const stopped = simplePaths(graphs.endless, 0, { [limit]: 100 });
      expect([[...stopped], stopped.reason]).toEqual([[], limit]);
    }
  });
});

describe.each(Object.entries({ explore, shortestPaths, cheapestPaths, simplePaths }))(
  "%s",
  (name, tool) => {
    const run = (space, start) =>
      /cheapest|simple/.test(name) ? [...tool(space, start)] : tool(space, start);

    test("goes by the neighbors of a copy", () => {
      const space = parse("S>A 1, A>G 1, S>B 2, B>G 2");
      const neighbors = (state) => space.neighbors(state).filter((next) => next !== "A");
      const result = run({ ...space, neighbors }, "S");
      expect(result.distanceTo?.("G") ?? result.cost ?? result[0].cost).toBe(4);
    });

    test("refuses a key that drops a Set", () => {
      const space = {
        neighbors: ({ bag }) => (bag.size < 3 ? [{ bag: new Set([...bag, bag.size]) }] : []),
        goal: ({ bag }) => bag.size === 3,
        key: JSON.stringify,
      };
      expect(() => run(space, { bag: new Set() })).toThrow(/structuralKey/);
    });
  },
);
