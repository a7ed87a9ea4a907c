import { checkSpace, createSearch, deriveSpace, idaStar, startFrom } from "@statespace/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  expectClose,
  expectRealPath,
  problems,
  SEED,
  spaceOf,
  withoutTime,
} from "./support/graphs.ts";
import { inPlace, puzzle } from "./support/puzzle.ts";

const space = { ...puzzle, inPlace };
const HARDEST = Object.freeze([8, 0, 6, 5, 4, 7, 2, 3, 1]);

/** A graph whose states are boxes that hold a node. A move is the index of an arc. */
function boxed(arcs, goals, heuristic) {
  const plain = spaceOf(arcs, goals);
  const reused = [];
  return {
    neighbors: ([n]) => plain.neighbors(n).map((next) => [next]),
    cost: ([a], [b]) => plain.cost(a, b),
    goal: ([n]) => plain.goal(n),
    key: ([n]) => n,
    heuristic: ([n]) => heuristic(n),
    inPlace: {
      copy: ([n]) => [n],
      moves([n]) {
        reused.splice(0, Infinity, ...[...arcs.keys()].filter((arc) => arcs[arc][0] === n));
        return reused;
      },
      apply: (box, arc) => ((box[0] = arcs[arc][1]), arcs[arc][2]),
      undo: (box, arc) => (box[0] = arcs[arc][0]),
    },
  };
}

test("agrees with Floyd-Warshall, plain and stepped, and under maxCost", () => {
  const positive = problems.filter(({ arcs }) => arcs.every(([, , cost]) => cost > 0));
  fc.assert(
    fc.property(positive, fc.constantFrom(2.5, 6.5), (problem, units) => {
      const { arcs, goals, starts, distances } = problem;
      const maxCost = units * (problem.weighted ? problem.scale : 1);
      const args = [
        boxed(arcs, goals, problem.admissible.heuristic),
        startFrom(starts.map((n) => [n])),
        { maxCost },
      ];
      const least = Math.min(
        ...starts.flatMap((start) => goals.map((goal) => distances[start][goal])),
      );
      const result = idaStar(...args);
      expect(result.status === "found").toBe(least <= maxCost);
      if (result.status === "unreachable") expect(least).toBe(Infinity);
      const { path, cost } = result.closest ?? result;
      if (path !== undefined) expectRealPath(problem, { path: path.flat(), cost });
      if (result.closest) expect(result.closest.heuristic).toBe(args[0].heuristic(path.at(-1)));
      if (result.status === "found") expectClose(cost, least);
      const search = createSearch(idaStar, ...args);
      while (search.advance() === undefined) expect(search.frontier()).not.toEqual([]);
      expect(withoutTime(search.result)).toEqual(withoutTime(result));
    }),
    { ...SEED, numRuns: 600 },
  );
});

test("solves the hardest 8-puzzle, and copies only for its rounds and its path", () => {
  let copies = 0;
  const counting = { ...inPlace, copy: (board) => (copies++, [...board]) };
  const { cost, path, stats } = idaStar({ ...puzzle, inPlace: counting }, HARDEST);
  expect([cost, new Set(path).size, stats.expanded > 5000, copies < 100]).toEqual([
    31,
    32,
    true,
    true,
  ]);
  expect(checkSpace(space, HARDEST, { maxExpansions: 300 }).problems).toEqual([]);
});

test("gives copies to onExpand, the frontier and closest", () => {
  const seen = [];
  const search = createSearch(idaStar, space, HARDEST, {
    maxExpansions: 500,
    onExpand: (board) => seen.push(board),
  });
  search.advance(400);
  const [next] = search.frontierNodes();
  expect(puzzle.neighbors(next.parent)).toContainEqual(next.state);
  const { reason, closest } = search.advance(Infinity);
  expect([reason, seen.length, seen[0], seen[400]]).toEqual([
    "maxExpansions",
    500,
    HARDEST,
    next.state,
  ]);
  expect(closest.heuristic).toBe(puzzle.heuristic(closest.path.at(-1)));
  expect(closest.heuristic).toBeLessThanOrEqual(Math.min(...seen.map(puzzle.heuristic)));
});

test("follows a chain of 200,000 states, and obeys maxStates", () => {
  const chain = {
    neighbors: ([n]) => [[n + 1]],
    goal: ([n]) => n === 200_000,
    key: ([n]) => n,
    heuristic: ([n]) => 200_000 - n,
    inPlace: {
      copy: ([n]) => [n],
      moves: () => [1],
      apply: (box) => (box[0]++, 1),
      undo: (box) => box[0]--,
    },
  };
  expect(idaStar(chain, [0]).cost).toBe(200_000);
  expect(idaStar(chain, [0], { maxStates: 50 })).toMatchObject({
    reason: "maxStates",
    stats: { stored: 50 },
  });
});

test.each([
  [{ undo: undefined }, /no method undo/],
  [{ copy: (board) => board }, /returned its argument/],
  [{ moves: () => undefined }, /array of numbers/],
  [{ apply: (board, move) => inPlace.apply(board, move) - 1 }, /above 0/],
  [{ undo: () => undefined }, /checkSpace/],
])("names the fix for a slip (%#)", (change, message) => {
  expect(() => idaStar({ ...puzzle, inPlace: { ...inPlace, ...change } }, HARDEST)).toThrow(
    message,
  );
});

test("gives no path that a changed copy forbids", () => {
  const start = [1, 2, 0, 3, 4, 5, 6, 7, 8];
  const allows = (_from, to) => to.join("") !== "102345678";
  const neighbors = (board) => puzzle.neighbors(board).filter((next) => allows(board, next));
  expect(() => idaStar({ ...space, neighbors }, start)).toThrow(/deriveSpace/);
  expect(idaStar(deriveSpace(space, { allows }), start).cost).toBeGreaterThan(2);
});

test("refuses an inPlace that is something else", () => {
  const line = { neighbors: (n) => [n + 1], goal: (n) => n === 2, key: String, inPlace() {} };
  expect(() => idaStar(line, 0)).toThrow(/inPlace has no method copy/);
});

test("refuses an async copy", () => {
  const copy = async (board) => [...board];
  expect(() => idaStar({ ...space, inPlace: { ...inPlace, copy } }, HARDEST)).toThrow(/a promise/);
});
