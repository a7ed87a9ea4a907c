import { cheapestPaths, explore, shortestPaths, startFrom } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as graphs from "./support/graphs.ts";

const { allDistances, allPaths, chain, expectClose, expectRealPath, isClose, problems, spaceOf } =
  graphs;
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
        }
        expect(found).toMatchObject({
          status: "complete",
          layerSizes,
          size: layerSizes.reduce((a, b) => a + b),
        });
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
  function expectAllShortest(problem, space) {
    const paths = allPaths(problem);
    const best = paths.filter(({ cost }) => isClose(cost, paths[0].cost)).map(({ path }) => path);
    const found = shortestPaths(space, startFrom(problem.starts));
    expect(found.status).toBe(best.length > 0 ? "found" : "unreachable");
    expect(found.count).toBe(BigInt(best.length));
    expect(asText([...found.paths()])).toEqual(asText(best));
    expectClose(found.cost, paths[0]?.cost ?? Infinity);
  }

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
      fc.property(fc.array(arc, { minLength: 15, maxLength: 35 }), (arcs) =>
        expectAllShortest({ arcs, starts: [0], goals: [7] }, spaceOf(arcs, [7])),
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

  test("proves a long chain's path the only one", () => {
    const paths = cheapestPaths(chain(100_000), 0);
    expect([[...paths].length, paths.status]).toEqual([1, "complete"]);
  });
});
