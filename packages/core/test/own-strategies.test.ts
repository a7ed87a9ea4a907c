import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chain, endless, errorOf, parse, SEED } from "./support/graphs.ts";
import { plainAStar } from "./support/own.ts";

const { defineStrategy } = core;
const own = (search, rest) => defineStrategy({ name: "mine", search, ...rest });

const walk = own(function* ({ starts, isGoal }) {
  let [node] = starts;
  while (node !== undefined && !isGoal(node)) [node] = yield node;
  return node ?? "incomplete";
});

describe("defineStrategy", () => {
  test("gives nodes that know their route", () => {
    let last;
    own(function* ({ starts }) {
      [last] = yield (yield starts[0])[0];
      return "incomplete";
    })(parse("S>A 2, A>B 3"), "S");
    const start = { state: "S", cost: 0, depth: 0, parent: undefined };
    expect(last).toEqual({
      state: "B",
      cost: 5,
      depth: 2,
      parent: { state: "A", cost: 2, depth: 1, parent: start },
    });
  });

  test("says incomplete when it gives up, and bounds a walk that stores nothing", () => {
    expect(walk(parse("S>A"), "S")).toMatchObject({ status: "stopped", reason: "incomplete" });
    expect(walk(endless, 0, { maxStates: 50 })).toMatchObject({
      reason: "maxStates",
      stats: { stored: 50 },
    });
  });

  test("stops a strategy that swallows the limit's exception, and runs its finally block", () => {
    let isClosed = false;
    const stubborn = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      try {
        for (let node = start; ; [node] = yield node) {
          try {
            seen.improve(node);
          } catch {
            return "unreachable";
          }
        }
      } finally {
        isClosed = true;
      }
    });
    expect(stubborn(endless, 0, { maxExpansions: 3 }).reason).toBe("maxExpansions");
    expect(isClosed).toBe(true);
    const hoarder = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      const children = yield start;
      errorOf(() => children.forEach((child) => seen.improve(child)));
      return "unreachable";
    });
    expect(hoarder(parse("S>A, S>B, S>C"), "S", { maxStates: 2 }).reason).toBe("maxStates");
  });

  test("its queue pops by priority, then the larger cost, then the oldest", () => {
    const entries = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, Infinity), fc.nat(2)), {
      maxLength: 40,
      size: "max",
    });
    fc.assert(
      fc.property(entries, fc.constantFrom(undefined, "oldest"), (ranks, ties) => {
        const star = {
          neighbors: () => ranks.keys(),
          cost: (_from, to) => ranks[to][1],
          goal: () => false,
          key: String,
        };
        const popped = [];
        own(function* ({ starts, queue }) {
          const open = queue();
          for (const node of yield starts[0]) open.push(node, ranks[node.state][0]);
          while (open.size > 0) popped.push(open.pop().state);
          return "incomplete";
        })(star, -1, { ties });
        const byRank = (a, b) =>
          ranks[a][0] - ranks[b][0] || (ties ? 0 : ranks[b][1] - ranks[a][1]);
        expect(popped).toEqual([...ranks.keys()].sort(byRank));
      }),
      SEED,
    );
  });

  test("a cleared record forgets, and no longer counts", () => {
    const result = own(function* ({ starts: [start], reached }) {
      const seen = reached();
      const children = yield start;
      for (let round = 0; round < 5; round++) {
        expect(
          children.map((child) => [seen.has(child), seen.improve(child), seen.has(child)]),
        ).toEqual(children.map(() => [false, true, true]));
        seen.clear();
      }
      return "incomplete";
    })(parse("S>A, S>B, S>C"), "S", { maxStates: 3 });
    expect(result).toMatchObject({ reason: "incomplete", stats: { stored: 3 } });
  });

  test("gives closest for the nodes whose heuristic it asked for", () => {
    expect(plainAStar(chain(100), 0, { maxExpansions: 2 }).closest).toEqual({
      path: [0, 1, 2],
      cost: 2,
      heuristic: 98,
    });
  });

  test("checks options of its own as core's are", () => {
    let seen;
    const options = { tries: { accepts: Number.isInteger, expected: "a whole number" } };
    const mine = own(
      function* ({ starts }, { tries }) {
        seen = tries;
        yield starts[0];
        return "incomplete";
      },
      { options },
    );
    mine(endless, 0, { tries: 3 });
    expect([seen, mine.name]).toEqual([3, "mine"]);
    expect(() => mine(endless, 0, { tries: "3" })).toThrow(/tries is "3". It must be a whole/);
    expect(() => mine(endless, 0, { try: 3 })).toThrow(/no option "try".*tries/);
  });

  const after = (last) =>
    function* (tools) {
      yield tools.starts[0];
      return last(tools);
    };
  test.each([
    ["a plain function", () => "unreachable", /plain function.*\*search/],
    ["an async generator", async function* () {}, /async.*\*search/],
    [
      "a yielded state",
      function* ({ starts }) {
        yield starts[0].state;
      },
      /yielded 0, which is not a node/,
    ],
    [
      "a copied node",
      function* ({ starts }) {
        yield { ...starts[0] };
      },
      /not its state or a copy/,
    ],
    ["no return", after(() => undefined), /returned undefined. Return a goal node/],
    ["a returned state", after(() => 3), /returned 3. Return a goal node/],
    ["a node that is no goal", after(({ starts }) => starts[0]), /no goal. Test it with isGoal/],
    [
      "an offer that is no goal",
      after(({ starts, offer }) => offer(starts[0])),
      /offered .* no goal/,
    ],
    ["a state for isGoal", after(({ isGoal }) => isGoal(0)), /passed isGoal 0/],
    [
      "a missing priority",
      after(({ starts, queue }) => queue().push(starts[0])),
      /priority undefined/,
    ],
    ["a pop too many", after(({ queue }) => queue().pop()), /empty queue/],
  ])("names the fix for %s", (_title, search, text) => {
    const error = errorOf(() => own(search)(chain(3), 0));
    expect(error).toBeInstanceOf(core.SearchError);
    expect(error.message).toMatch(text);
  });

  test.each([
    [undefined, /name and a generator/],
    [{ search: after(String) }, /name and a generator/],
    [{ name: "x", search: after(String), promises: "optimal" }, /"leastCost"/],
    [{ name: "x", search: after(String), promise: "leastCost" }, /no option "promise"/],
    [{ name: "x", search: after(String), options: { width: 100 } }, /accepts/],
    [
      { name: "x", search: after(String), options: { maxCost: core.limitRules.maxCost } },
      /usual option/,
    ],
  ])("refuses the definition %o", (definition, text) => {
    expect(() => defineStrategy(definition)).toThrow(text);
  });
});
