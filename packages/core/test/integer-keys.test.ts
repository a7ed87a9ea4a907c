// Integer keys move between hash tables and flat ones as a search grows. No move may lose or merge any.
import { defineStrategy, explore } from "@statespace/core";
import { expect, test } from "vitest";

const SIZE = 300_000;
const neighbors = (n) => [n + 1, 2 * n, Math.floor(n / 3)].filter((next) => next < SIZE);

const distances = new Map([[0, 0]]);
for (const [n, distance] of distances) {
  for (const next of neighbors(n)) if (!distances.has(next)) distances.set(next, distance + 1);
}

test.each([
  ["dense", { key: (n) => n }],
  ["spread out", { key: (n) => 5 * n }],
  ["dense from the top down", { key: (n) => 2 ** 20 - n }],
  ["dense, but for an early negative one", { key: (n) => (n === 7 ? -1 : n) }],
  ["dense, but for a late wide one", { key: (n) => (n === SIZE - 1 ? 2 ** 32 + 5 : 3 * n) }],
  ["in a large keyRange", { key: (n) => 50 * n, keyRange: 50 * SIZE }],
])("keys that are %s give the distances that a Map gives", (_name, keys) => {
  const result = explore({ neighbors, ...keys }, 0);
  expect(result.size).toBe(SIZE);
  expect([...distances].filter(([n, distance]) => result.distanceTo(n) !== distance)).toEqual([]);
  expect(result.distanceTo(SIZE)).toBeUndefined();
});

test("looking up a key beyond a widened table forgets no other", () => {
  const walk = defineStrategy({
    name: "walk",
    *search({ starts: [start], reached, isGoal }) {
      const seen = reached();
      let node = start;
      while (!isGoal(node)) {
        const [next, back, far] = yield node;
        seen.improve(node);
        if (!seen.has(back) || seen.has(far)) return "incomplete";
        node = next;
      }
      return node;
    },
  });
  const space = {
    neighbors: (n) => [n + 1, Math.max(0, n - 2000), 2 ** 29 + n],
    goal: (n) => n === SIZE,
    key: (n) => n,
  };
  expect(walk(space, 0)).toMatchObject({ status: "found", cost: SIZE });
});
