import * as core from "@statespace/core";
import { describe, expect, test } from "vitest";
import { parse } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const ONE_WAY = Object.entries({ ...core.strategies, ...DEFINED }).filter(
  ([name]) => !name.startsWith("bidi"),
);

describe.each(ONE_WAY)("%s", (_name, search) => {
  const line = (at) => [at - 1, at + 1].filter((next) => next >= 0 && next <= 4);

  test.each([
    ["a Set", (items) => new Set(items), JSON.stringify],
    ["a Map", (items) => new Map(items.map((item) => [item, true])), JSON.stringify],
    ["a Set in a template", (items) => new Set(items), ({ at, bag }) => `${at} ${bag}`],
  ])("refuses a key that drops %s which changes", (_title, pack, key) => {
    const fetchAndReturn = {
      neighbors: ({ at, bag }) =>
        line(at).map((next) => ({ at: next, bag: next === 4 ? pack(["gem"]) : bag })),
      goal: ({ at, bag }) => at === 0 && bag.has("gem"),
      key,
    };
    expect(() => search(fetchAndReturn, { at: 0, bag: pack([]) })).toThrow(
      /Set or a Map.*structuralKey/,
    );
  });

  const counter = {
    neighbors: ([n]) => (n < 5 ? [[n + 1], [n + 2]] : []),
    goal: ([n]) => n === 5,
    key: String,
  };
  const buffer = [0];
  function* undone(state) {
    for (const [next] of counter.neighbors(state)) {
      const [before] = state;
      state[0] = next;
      yield state;
      state[0] = before;
    }
  }
  function* reused(state) {
    for ([buffer[0]] of counter.neighbors(state)) yield buffer;
  }
  function* later(state) {
    yield* state[0] === 0 ? counter.neighbors(state) : undone(state);
  }

  test.each([undone, reused, later])("refuses a state that is changed in place: %o", (moves) => {
    const edges = (state, visit) => {
      for (const next of moves(state)) visit(next, 1);
    };
    expect(() => search(core.linkEdges({ ...counter, edges }), [0])).toThrow(/in place.*Copy/);
    expect(() => search({ ...counter, neighbors: moves }, [0])).toThrow(/in place.*Copy/);
  });

  test("accepts a move from a state to itself, and one state twice", () => {
    const neighbors = (state) => [
      state,
      ...counter.neighbors(state).flatMap((next) => [next, next]),
    ];
    const edges = (state, visit) => neighbors(state).forEach((next) => visit(next, 1));
    expect(search(core.linkEdges({ ...counter, neighbors, edges }), [0]).status).toBe("found");
  });
});

describe.each(Object.entries({ ...core.strategies, ...DEFINED }))(
  "%s, on a copy of a space with edges",
  (_name, search) => {
    const original = () => parse("S>A 1, A>G 1, S>B 2, B>C 2, C>G 2");
    const withoutA = (space) => ({
      ...space,
      neighbors: (state) => space.neighbors(state).filter((next) => next !== "A"),
      predecessors: (state) =>
        space.predecessors(state).filter((previous) => previous !== "A" && state !== "A"),
    });

    test("gives no path that neighbors forbids", () => {
      expect(search(withoutA(original()), "S").path).toEqual([..."SBCG"]);
    });

    test("takes a move that neighbors has gained", () => {
      const space = { ...parse("S>A"), neighbors: () => ["A", "G"], cost: undefined };
      expect(search(space, "S").path).toEqual([..."SG"]);
    });

    test.each([0.25, 5])("goes by a new cost of %d", (price) => {
      const { path, cost } = search({ ...original(), cost: () => price }, "S");
      expect(cost).toBe((path.length - 1) * price);
    });
  },
);

describe("a shallow copy that shares a Set with its original", () => {
  const space = {
    neighbors: (state) =>
      [state.at - 1, state.at + 1]
        .filter((at) => at >= 0 && at <= 4)
        .map((at) => ({ at, bag: at === 4 ? state.bag.add("gem") : state.bag })),
    goal: ({ at, bag }) => at === 0 && bag.has("gem"),
    key: core.structuralKey,
  };
  const { explore, shortestPaths, createRouter } = core;

  test.each([...ONE_WAY, ...Object.entries({ explore, shortestPaths, createRouter })])(
    "is refused by %s",
    (_name, search) => {
      expect(() => search(space, { at: 0, bag: new Set() })).toThrow(/change a state in place/);
    },
  );

  test("is reported by checkSpace", () => {
    expect(core.checkSpace(space, { at: 0, bag: new Set() }).ok).toBe(false);
  });
});

describe("edges that are left over in a copy", () => {
  const next = (n) => (n < 4 ? [n + 1] : []);
  const previous = (n) => (n > 0 ? [n - 1] : []);
  const line = core.linkEdges({
    neighbors: next,
    predecessors: previous,
    edges: (n, visit) => next(n).forEach((to) => visit(to, 1)),
    incomingEdges: (n, visit) => previous(n).forEach((from) => visit(from, 1)),
    cost: () => 1,
    goal: (n) => n === 4,
    goals: [4],
    key: (n) => n,
  });
  const cut = {
    ...line,
    neighbors: (n) => (n === 2 ? [] : next(n)),
    predecessors: (n) => (n === 3 ? [] : previous(n)),
  };
  const repriced = { ...line, cost: () => 5 };
  const derive = (space) => core.deriveSpace(space, { allows: () => true });

  const hop = { ...line, cost: (n) => (n === 1 ? 0 : 1) };

  test.each([
    ["a derived path", () => core.bfs(derive(cut), 0).status, "unreachable"],
    ["a derived cost", () => core.dijkstra(derive(repriced), 0).cost, 20],
    ["a reversed distance", () => core.explore(core.reverseSpace(cut), 4).size, 2],
    ["a pattern database", () => core.patternDatabase(hop).heuristic(0), 3],
    ["bfs under maxCost", () => core.bfs(repriced, 0, { maxCost: 6 }).reason, "maxCost"],
    ["dfs under maxCost", () => core.dfs(repriced, 0, { maxCost: 6 }).reason, "maxCost"],
    ["both ends", () => core.bidirectionalBfs(repriced, 0, { maxCost: 6 }).reason, "maxCost"],
  ])("do not falsify %s", (_title, call, answer) => {
    expect(call()).toBe(answer);
  });
});

test("a key that drops a Set misleads neither a list of goals nor a pattern database", () => {
  const space = core.defineSpace({
    moves: ({ at, bag }) => [{ to: { at: 1 - at, bag: at === 1 ? new Set(["gem"]) : bag } }],
    key: JSON.stringify,
    goals: [{ at: 0, bag: new Set(["gem"]) }],
  });
  const start = { at: 0, bag: new Set() };
  expect(() => core.bfs(space, start)).toThrow(/structuralKey/);

  const { neighbors, key } = space;
  expect(() => core.patternDatabase({ neighbors, key, undirected: true, goals: [start] })).toThrow(
    /structuralKey/,
  );
});

test("dominanceAStar refuses an async dominates", () => {
  const options = { group: () => 0, dominates: async () => false };
  expect(() => core.dominanceAStar(parse("S>G 1"), "S", options)).toThrow(/dominates.*promise/);
});
