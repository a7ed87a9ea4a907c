import * as core from "@statespace/core";
import { toGraphology } from "@statespace/core/graphology";
import { describe, expect, test } from "vitest";

const SIDE = 12;
const inside = ([x, y]) => x >= 0 && y >= 0 && x < SIDE && y < SIDE;
const lattice = core.defineSpace({
  moves: ([x, y]) =>
    [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ]
      .filter(inside)
      .map((to) => ({ to })),
  goals: [[SIDE - 1, SIDE - 1]],
  heuristic: ([x, y]) => 3 * (2 * SIDE - 2 - x - y),
  undirected: true,
});
const honest = core.deriveSpace(lattice, { heuristic: () => 0 });

describe.each([
  ["shortestPaths", core.shortestPaths, [honest, [0, 0]], (result) => result.count, 705432n],
  ["createRouter", core.createRouter, [lattice, [0, 0]], (r) => r.route([3, 4], [9, 0]).cost, 10],
  ["patternDatabase", core.patternDatabase, [lattice], (table) => table.heuristic([1, 1]), 20],
  ["toGraphology", toGraphology, [lattice, [0, 0]], (graph) => graph.size, 264],
  [
    "checkSpace",
    core.checkSpace,
    [lattice, [0, 0]],
    ({ problems }) => problems[0].kind,
    "heuristic-overestimates",
  ],
])("%s", (_name, tool, args, read, expected) => {
  test("gives the result of the plain call when it is stepped or awaited", async () => {
    const search = core.createSearch(tool, ...args);
    for (let before = 0; search.advance() === undefined; before = search.stats.expanded) {
      expect(search.stats.expanded - before).toBeLessThanOrEqual(1);
    }
    const results = [tool(...args), search.result, await core.searchAsync(tool, ...args)];
    expect(results.map(read)).toEqual([expected, expected, expected]);
  });

  test("heeds an abort between steps", () => {
    const controller = new AbortController();
    const search = core.createSearch(tool, ...args, { signal: controller.signal });
    search.advance(5);
    controller.abort();
    const result = search.advance(Infinity);
    expect((result.getAttributes?.() ?? result).reason).toBe("aborted");
  });
});

test("a router adds its shortcuts in steps too", () => {
  const search = core.createSearch(core.createRouter, lattice, [0, 0]);
  let steps = 1;
  while (search.advance() === undefined) steps++;
  expect(search.stats.expanded).toBe(SIDE * SIDE);
  expect(steps).toBeGreaterThan(2 * SIDE * SIDE);
});
