import * as core from "@statespace/core";
import { describe, expect, test } from "vitest";

const { bfs, checkSpace, defineSpace, deriveSpace, explore, movesOf } = core;
const OPTIMAL = ["dijkstra", "aStar", "bidirectionalAStar", "idaStar"];

describe("defineSpace", () => {
  const crafting = () => ({
    *moves(at) {
      if (at === "A") yield { to: "G" };
      if (at === "S")
        yield* [
          { to: "A", move: "gather", cost: 8 },
          { to: "A", move: "chop", cost: 4 },
        ];
    },
    goals: ["G"],
    predecessors: (at) => ({ S: [], A: ["S"], G: ["A"] })[at],
  });

  test.each(OPTIMAL)("gives %s the cheapest of parallel moves, or the one that is left", (name) => {
    const space = defineSpace(crafting());
    const noChop = deriveSpace(space, { allows: (_from, _to, move) => move !== "chop" });
    const dearChop = deriveSpace(space, {
      cost: (_a, _b, cost, move) => (move === "chop" ? 9 : cost),
    });
    const routes = [space, noChop, dearChop].map((each) => {
      expect(checkSpace(each, "S")).toMatchObject({ ok: true, hints: [] });
      const { path, cost } = core[name](each, "S");
      return [cost, movesOf(each, path)[0]];
    });
    expect(routes).toEqual([
      [5, "chop"],
      [9, "gather"],
      [9, "gather"],
    ]);
  });

  test("runs moves once for each expansion", () => {
    let calls = 0;
    const moves = ({ n }) => (calls++, n < 99 ? [{ to: { n: n + 1 } }, { to: { n: 0 } }] : []);
    expect(explore(defineSpace({ moves }), { n: 0 }).size).toBe(100);
    expect(calls).toBe(100);
  });

  test("solves a space whose states hold a Set", () => {
    const space = defineSpace({
      moves: ({ at, bag }) =>
        [at - 1, at + 1]
          .filter((to) => to >= 0 && to <= 4)
          .map((to) => ({ to: { at: to, bag: to === 4 ? new Set(["gem"]) : bag } })),
      goals: [{ bag: new Set(["gem"]), at: 0 }],
    });
    expect(bfs(space, { at: 0, bag: new Set() }).cost).toBe(8);
  });

  test("calls the methods of a class on their instance", () => {
    class Line {
      #end = 3;
      moves(n) {
        return n < this.#end ? [{ to: n + 1 }] : [];
      }
      goal(n) {
        return n === this.#end;
      }
    }
    expect(bfs(defineSpace(new Line()), 0).cost).toBe(3);
  });

  test.each([
    [{ neighbors: () => [] }, /Pass an object with moves/],
    [{ moves: () => [], cost: () => 1 }, /makes cost from moves/],
    [{ moves: () => [1] }, /gave 1.*\{ to: nextState/],
    [{ moves: () => ({ to: 1 }) }, /returned \{to: 1\}/],
    [{ moves: async () => [] }, /write searchAsync/],
    [{ moves: () => [Promise.resolve({ to: 1 })] }, /Promise\.all/],
    [{ moves: () => [{ to: 1, cost: -1 }] }, /costs -1/],
    [{ moves: () => [], goals: 3 }, /goals is 3/],
  ])("names the fix for a slip (%#)", (definition, message) => {
    expect(() => explore(defineSpace(definition), 0)).toThrow(message);
  });

  test("lets checkSpace point out a misspelt member", () => {
    const { hints } = checkSpace(defineSpace({ ...crafting(), heuristics: () => 0 }), "S");
    expect(hints.join()).toMatch(/heuristics/);
  });
});

describe("goals", () => {
  const moves = ({ x }) => (x < 9 ? [{ to: { x: x + 1 } }] : []);

  test("are those of the moment, even if they were changed in place", () => {
    const goals = [{ x: 3 }];
    const space = defineSpace({ moves, goals });
    expect(bfs(space, { x: 0 }).cost).toBe(3);
    goals[0].x = 7;
    expect(bfs(space, { x: 0 }).cost).toBe(7);
  });

  test("that are set on a child object leave the original alone", () => {
    const space = defineSpace({ moves, goals: [{ x: 3 }] });
    const child = Object.assign(Object.create(space), { goals: [{ x: 7 }] });
    expect([space, child].map((each) => bfs(each, { x: 0 }).cost)).toEqual([3, 7]);
  });
});
