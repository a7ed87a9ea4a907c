import { createRouter, createSearch, dijkstra, explore, startFrom } from "@statespace/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as graphs from "./support/graphs.ts";

const { chain, endless, expectClose, expectRealPath, KEY_KINDS, parse, problems, SEED, spaceOf } =
  graphs;
const upTo = (count) => [...Array(count).keys()];

test("agrees with Floyd-Warshall on every pair", () => {
  fc.assert(
    fc.property(problems, fc.constantFrom(...Object.values(KEY_KINDS)), (problem, keys) => {
      const { size, arcs, distances } = problem;
      const { route, matrix } = createRouter(
        { ...problem.space, ...keys, goal: undefined },
        startFrom(upTo(size)),
      );
      const { starts, goals } = problem;
      const costs = starts.flatMap((from) => goals.map((to) => distances[from][to]));
      expect(matrix(starts, goals).map((row) => row.length)).toEqual(
        starts.map(() => goals.length),
      );
      matrix(starts, goals)
        .flat()
        .forEach((cost, i) => expectClose(cost, costs[i]));
      const best = route(startFrom(starts), startFrom(goals));
      expectClose(best.cost ?? Infinity, Math.min(...costs));
      if (best.status === "found") {
        expectRealPath(problem, best);
        expect(goals).toContain(best.path.at(-1));
      } else expect(best.status).toBe("unreachable");
      for (const from of upTo(size)) {
        for (const to of upTo(size)) {
          const result = route(from, to);
          expect(result.status).toBe(distances[from][to] < Infinity ? "found" : "unreachable");
          if (result.status !== "found") continue;
          expectClose(result.cost, distances[from][to]);
          expectRealPath({ arcs, starts: [from] }, result);
          expect(result.path.at(-1)).toBe(to);
        }
      }
    }),
    { ...SEED, numRuns: 500 },
  );
});

test.each([
  ["sparse", 300, 700],
  ["so dense that a core stays", 200, 4000],
])("agrees with dijkstra on random graphs that are %s", (_title, size, count) => {
  const node = fc.nat(size - 1);
  const arc = fc.tuple(node, node, fc.constantFrom(0, 0.1, 1, 2, 5, 30));
  fc.assert(
    fc.property(fc.array(fc.noBias(arc), { minLength: count, maxLength: count }), (arcs) => {
      const space = spaceOf(arcs, []);
      const router = createRouter(space, startFrom(upTo(size)));
      const trees = upTo(3).map((from) => explore(space, from));
      for (const [rows, columns] of [
        [2, 9],
        [3, 2],
      ]) {
        const [froms, tos] = [upTo(rows), upTo(columns).map((i) => size - 1 - i)];
        const costs = froms.flatMap((from) =>
          tos.map((to) => trees[from].distanceTo(to) ?? Infinity),
        );
        router
          .matrix(froms, tos)
          .flat()
          .forEach((cost, i) => expectClose(cost, costs[i]));
        const best = router.route(startFrom(froms), startFrom(tos));
        expectClose(best.cost ?? Infinity, Math.min(...costs));
      }
      for (const from of upTo(15)) {
        const to = size - 1 - from;
        const result = router.route(from, to);
        expectClose(
          result.cost ?? Infinity,
          dijkstra({ ...space, goal: (n) => n === to }, from).cost ?? Infinity,
        );
        if (result.status === "found") expectRealPath({ arcs, starts: [from] }, result);
      }
    }),
    { ...SEED, numRuns: 4 },
  );
});

test("answers from its snapshot, whatever becomes of the space", () => {
  const arcs = [
    ["a", "b", 1],
    ["b", "c", 2],
  ];
  const router = createRouter(spaceOf(arcs, []), "a");
  arcs.length = 0;
  expect(router).toMatchObject({ status: "complete", size: 3 });
  expect(router.route("a", "c")).toMatchObject({ path: [..."abc"], cost: 3 });
  expect(router.route("a", "z").status).toBe("unreachable");
  expect(() => router.route("z", "a")).toThrow(/"z" is not in the router's snapshot.*startFrom/);
});

test.each([{ maxExpansions: 9 }, { maxStates: 9 }, { maxCost: 9 }, { timeoutMs: 0 }])(
  "a snapshot that %o cuts short answers stopped",
  (limits) => {
    const router = createRouter(endless, 0, limits);
    expect(router.status).toBe("stopped");
    expect(router.route(0, 2)).toMatchObject({ status: "stopped", reason: router.reason });
  },
);

test("a route obeys its own limits, and leaves the router sound", () => {
  const { route } = createRouter(parse("S>A 2, A>B 2, B>G 2"), "S");
  for (const limit of ["maxExpansions", "maxStates", "maxCost"]) {
    expect(route("S", "G", { [limit]: 0 }).reason).toBe(limit);
  }
  expect([route("S", "G", { maxCost: 5 }).reason, route("S", "G", { maxCost: 6 }).cost]).toEqual([
    "maxCost",
    6,
  ]);
});

test("takes a long chain, and a star, in its stride", () => {
  expect(createRouter(chain(100_000), 0).route(0, 100_000).path).toHaveLength(100_001);
  const leaves = upTo(50_000).slice(1);
  const star = createRouter({ neighbors: (n) => (n === 0 ? leaves : [0]), key: (n) => n }, 0);
  expect(star.route(5, 49_999).path).toEqual([5, 0, 49_999]);
});

test("a matrix takes any collections, and treats states outside the snapshot as route does", () => {
  const { matrix } = createRouter(parse("S>A 2, A>G 3"), "S");
  expect(matrix(new Set("SG"), ["G", "?", "G"])).toEqual([
    [5, Infinity, 5],
    [0, Infinity, 0],
  ]);
  expect([matrix([..."SAG"], ["?"]).flat(), matrix([], ["S"]), matrix(["S"], [])]).toEqual([
    Array(3).fill(Infinity),
    [],
    [[]],
  ]);
  expect(() => matrix(["?"], ["G"])).toThrow(/not in the router's snapshot/);
  expect(() => matrix("S", "G")).toThrow(/two collections/);
  expect(() => createRouter(endless, 0, { maxStates: 9 }).matrix([0], [1])).toThrow(/maxStates/);
  const dear = createRouter(parse("S>A 1e308, A>G 1e308, X>S"), startFrom("SAG".split("")));
  expect(() => dear.matrix(["S"], ["G"])).toThrow(/overflows/);
});

test("goes on with a lattice of one-way streets, although few ways have witnesses at first", () => {
  const SIDE = 60;
  const neighbors = (n) => {
    const [x, y] = [n % SIDE, Math.floor(n / SIDE)];
    return [
      [x + (y % 2 ? -1 : 1), y],
      [x, y + (x % 2 ? 1 : -1)],
    ]
      .filter((cell) => cell.every((at) => at >= 0 && at < SIDE))
      .map(([toX, toY]) => toY * SIDE + toX);
  };
  const { route } = createRouter({ neighbors, key: (n) => n }, startFrom(upTo(SIDE * SIDE)));
  expect(route(5 * SIDE + 5, 55 * SIDE + 55).stats.expanded).toBeLessThan(400);
});

test("gives up early on a random graph, where shortcuts do not help, but not on a tree", () => {
  const SIZE = 4000;
  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const lists = upTo(SIZE).map(() => upTo(4).map(() => random(SIZE)));
  const space = { neighbors: (n) => lists[n], cost: (a, b) => 1 + ((a * b) % 97), key: (n) => n };
  const search = createSearch(createRouter, space, startFrom(upTo(SIZE)));
  let steps = 0;
  while (search.advance() === undefined) steps++;
  // Each node takes a step to be expanded and one to be ranked. The rest are searches for witnesses.
  expect(steps - 2 * SIZE).toBeLessThan(SIZE / 2);

  const branches = (n) => [Math.floor((n - 1) / 3), 3 * n + 1, 3 * n + 2, 3 * n + 3];
  const tree = { neighbors: (n) => branches(n).filter((m) => m >= 0 && m < 9841), key: (n) => n };
  expect(createRouter(tree, 0).route(4000, 9840).stats.expanded).toBeLessThan(30);
});
