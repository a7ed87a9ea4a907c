import { checkSpace, defineSpace, deriveSpace } from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chain, endless, expectClose, parse, problems, SEED } from "./support/graphs.ts";

const steps = (x, y) =>
  [
    [x + 1, y],
    [x, y + 1],
  ].filter((at) => Math.max(...at) <= 4);
const records = (extra) => (at) => steps(at.x, at.y).map(([x, y]) => ({ to: { x, y, ...extra } }));
const pairs = (at) => steps(...at).map((to) => ({ to }));
const corner = { x: 4, y: 4 };

describe("where no goal was reached", () => {
  test.each([
    [
      { moves: records({ dir: "E" }), goals: [corner] },
      { x: 0, y: 0, dir: "E" },
      'x: 0 to 4; y: 0 to 4; dir: "E". The nearest to the goal {x: 4, y: 4} differs only in dir: it is {x: 4, y: 4, dir: "E"}.',
    ],
    [
      { moves: records(), goals: [{ x: "4", y: "3" }] },
      { x: 0, y: 0 },
      'x: 0 to 4; y: 0 to 4. The nearest to the goal {x: "4", y: "3"} differs in x, y: it is {x: 4, y: 3}.',
    ],
    [
      { moves: records(), goals: [{ x: 9, y: 2 }] },
      { x: 0, y: 0 },
      "x: 0 to 4; y: 0 to 4. The nearest to the goal {x: 9, y: 2} differs only in x: it is {x: 4, y: 2}.",
    ],
    [
      { moves: pairs, goals: [4] },
      [0, 0],
      "[0]: 0 to 4; [1]: 0 to 4. The nearest to the goal 4 differs as a whole: it is [0, 0].",
    ],
    [
      { moves: records(), goal: (state) => state === corner },
      { x: 0, y: 0 },
      "x: 0 to 4; y: 0 to 4. If the goal lies within these, see why goal() is false for it.",
    ],
    [
      { moves: records(), goal: (state) => state === corner, goals: [corner] },
      { x: 0, y: 0 },
      "x: 0 to 4; y: 0 to 4. The nearest to the goal {x: 4, y: 4} has the same content, but goal() is false for it: it is {x: 4, y: 4}.",
    ],
  ])("a hint describes the states (%#)", (definition, start, description) => {
    const { hints } = checkSpace(defineSpace(definition), start);
    expect(hints).toEqual([`No goal among 25 states. ${description}`]);
  });

  const walk = (step, goal) => defineSpace({ moves: (n) => [{ to: step(n) }], goals: [goal] });

  test.each([
    ["few values are listed", (n) => (n + 2) % 8, {}, "4 states. States: 0, 2, 4, 6.", 6],
    [
      "at the default limit",
      (n) => n + 3,
      {},
      "the first 10000 states. States: 0 to 29997 in steps of 3.",
      6,
    ],
    [
      "at a limit of the caller's",
      (n) => n + 1,
      { maxExpansions: 5 },
      "the first 5 states. States: 0 to 4.",
      4,
    ],
    ["under maxCost", (n) => n + 1, { maxCost: 1 }, "the first 2 states. States: 0, 1.", 1],
  ])("%s", (_title, step, limits, values, nearest) => {
    expect(checkSpace(walk(step, 7), 0, limits).hints).toEqual([
      `No goal among ${values} The nearest to the goal 7 differs as a whole: it is ${nearest}.`,
    ]);
  });

  test("texts of digits are near by their characters", () => {
    const space = walk((text) => ({ 200: "198", 198: "299" })[text] ?? text, "199");
    expect(checkSpace(space, "200").hints[0]).toContain('differs in 1 character: it is "198"');
  });

  test("a field that is undefined differs from one that is missing", () => {
    const space = defineSpace({ moves: records({ via: undefined }), goals: [corner] });
    expect(checkSpace(space, { x: 0, y: 0 }).hints[0]).toMatch(/differs only in via/);
  });

  test("the description of large, cyclic states stays short", () => {
    const world = { cells: Array.from({ length: 1000 }, () => Array(1000).fill("#")) };
    world.self = world;
    const space = {
      neighbors: ({ at }) => (at < 50 ? [{ at: at + 1, name: `n${at}`, world }] : []),
      key: ({ at }) => at,
      goals: [{ at: 99, world }],
    };
    const [hint] = checkSpace(space, { at: 0, world }).hints;
    expect(hint).toMatch(/^No goal among 51 states. at: 0 to 50;.*and more/);
    expect(hint.length).toBeLessThan(2500);
  });

  test.each([
    ["a goal was met", chain(3), {}],
    ["the space has no goal", { neighbors: () => [], key: String }, {}],
    ["nothing was checked", endless, { maxExpansions: 0 }],
    [
      "the heuristic has led to a goal",
      {
        neighbors: (n) => [n + 1, n - 1],
        key: String,
        goals: [60],
        heuristic: (n) => Math.abs(60 - n),
      },
      { maxExpansions: 100 },
    ],
  ])("there is no such hint if %s", (_title, space, limits) => {
    expect(checkSpace(space, 0, limits).hints).toEqual([]);
  });
});

describe("heuristicAccuracy", () => {
  test("is the estimates over the true costs of the states that reach a goal", () => {
    fc.assert(
      fc.property(problems, ({ space, admissible, distances, goals, starts: [start] }) => {
        const toGoal = (n) => Math.min(...goals.map((goal) => distances[n][goal]));
        const known = [...distances.keys()].filter(
          (n) => distances[start][n] + toGoal(n) < Infinity,
        );
        const sum = (of) => known.reduce((total, n) => total + of(n), 0);
        const { heuristicAccuracy } = checkSpace({ ...space, ...admissible }, start);
        if (sum(toGoal) === 0) expect(heuristicAccuracy).toBeUndefined();
        else expectClose(heuristicAccuracy, sum(admissible.heuristic) / sum(toGoal));
      }),
      SEED,
    );
  });

  test("leaves out a state whose best way may lie beyond what was seen", () => {
    const space = parse("S>A 1, S>B 1, A>G 1, B>C 1, C>G 1, S>G 9", { h: { S: 0, A: 1 } });
    expect(checkSpace(space, "S", { maxExpansions: 2 }).heuristicAccuracy).toBe(1);
    expect(checkSpace(parse("S>G"), "S")).not.toHaveProperty("heuristicAccuracy");
  });
});

describe("on an 8-puzzle whose goal lies beyond the states checked", () => {
  const apart = (a, b) =>
    Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  const manhattan = (board) =>
    [...board].reduce((sum, t, at) => sum + (t === "0" ? 0 : apart(at, +t)), 0);
  const puzzle = (weight) => ({
    neighbors: (board) =>
      [...board]
        .filter((_tile, at) => apart(at, board.indexOf("0")) === 1)
        .map((tile) => board.replace(/./g, (t) => (t === tile ? "0" : t === "0" ? tile : t))),
    goal: (board) => board === "012345678",
    key: String,
    heuristic: (board) => weight * manhattan(board),
  });
  const check = (weight) => checkSpace(puzzle(weight), "806547231", { maxExpansions: 2000 });

  test("three times Manhattan distance is proven too high", () => {
    expect(check(3).problems.map(({ kind }) => kind)).toContain("heuristic-overestimates");
  });

  test("Manhattan distance is not", () => {
    expect(check(1)).toMatchObject({ ok: true, complete: false, heuristicAccuracy: 1 });
  });
});

test("a misspelt cost throws at any state, also through a derived space", () => {
  const space = defineSpace({
    moves: (n) => (n < 5 ? [n === 3 ? { to: 4, cots: 50 } : { to: n + 1 }] : []),
    goals: [5],
  });
  for (const each of [space, deriveSpace(space, { allows: () => true })]) {
    expect(() => checkSpace(each, 0)).toThrow(/cots. Name it cost/);
  }
});

test("a goal that is no function is named", () => {
  const space = defineSpace({ moves: pairs, goal: [0, 4] });
  expect(() => checkSpace(space, [0, 0])).toThrow(/has \[0, 4\] as goal/);
});
