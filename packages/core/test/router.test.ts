import { createRouter, dijkstra, startFrom } from "@statespace/core";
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
      const { route } = createRouter(
        { ...problem.space, ...keys, goal: undefined },
        startFrom(upTo(size)),
      );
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
