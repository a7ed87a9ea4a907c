// Work is counted in calls of the space, so that these do not depend on the machine.
import * as core from "@statespace/core";
import { expect, test } from "vitest";

const LEAVES = 2000;

test.each([
  ["reverseSpace", (star) => core.explore(core.reverseSpace(star), 0).size === LEAVES + 1],
  ["checkSpace", (star) => core.checkSpace(star, 0).ok],
  [
    "patternDatabase",
    (star) => core.patternDatabase(core.deriveSpace(star, { allows: () => true })).lookup(1) === 2,
  ],
])("%s asks for the moves of a star's hub a few times, not once a leaf", (_name, isRight) => {
  let calls = 0;
  const star = core.defineSpace({
    moves(n) {
      if (n > 0) return [{ to: 0 }];
      calls++;
      return Array.from({ length: LEAVES }, (_, i) => ({ to: i + 1 }));
    },
    undirected: true,
    goals: [LEAVES],
  });
  expect(isRight(star)).toBe(true);
  expect(calls).toBeLessThan(20);
});

test("a hub's moves are remembered for one search only", () => {
  let cost = 1;
  const leaves = Array.from({ length: 100 }, (_, i) => i + 1);
  const reversed = core.reverseSpace(
    core.defineSpace({
      moves: (n) => (n === 0 ? leaves : [0]).map((to) => ({ to, cost })),
      undirected: true,
    }),
  );
  expect(core.explore(reversed, 7).distanceTo(0)).toBe(1);
  cost = 3;
  expect(core.explore(reversed, 7).distanceTo(0)).toBe(3);
});

test("simplePaths walks a dead end once, not by each of its routes", () => {
  const inRoom = (cell) =>
    [cell % 6 > 0 ? cell - 1 : -1, cell % 6 < 5 ? cell + 1 : -1, cell - 6, cell + 6].filter(
      (next) => next >= 0 && next < 36,
    );
  const space = {
    neighbors: (at) => (at === "S" ? [0] : at === 0 ? [...inRoom(0), "G"] : inRoom(at)),
    goal: (at) => at === "G",
    key: (at) => at,
  };
  const paths = core.simplePaths(space, "S", { maxExpansions: 40 });
  expect([...paths]).toEqual([{ path: ["S", 0, "G"], cost: 2 }]);
  expect(paths.status).toBe("complete");
});
