// Each input stands for a kind of fault that gave a wrong answer under default settings.
import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf, parse, SEED } from "./support/graphs.js";

const { aStar, bfs, checkSpace, defineSpace, deriveSpace, dijkstra, explore, strategies } = core;
const each = Object.entries(strategies);

describe("a copy means what it says", () => {
  const line = defineSpace({
    moves: (n) => (n < 20 ? [{ to: n + 1 }] : []),
    predecessors: (n) => (n > 0 ? [n - 1] : []),
    goals: [3],
  });

  test.each(each)("%s searches for the new goals", (_name, search) => {
    expect(search({ ...line, goals: [7] }, 0).path.at(-1)).toBe(7);
    expect(search(line, 0).path.at(-1)).toBe(3);
  });

  test("new moves are made, by a search and by the derived members", () => {
    const copy = { ...line, moves: (n) => [{ to: n + 3, move: "leap" }] };
    expect(bfs(copy, 0)).toMatchObject({ path: [0, 3], moves: ["leap"] });
    expect(copy.neighbors(0)).toEqual([3]);
  });

  test("a new key decides what is a goal", () => {
    const timed = defineSpace({
      moves: ({ at, time }) => (at < 5 ? [{ to: { at: at + 1, time: time + 1 } }] : []),
      goals: [{ at: 2, time: 0 }],
    });
    expect(bfs(timed, { at: 0, time: 0 }).status).toBe("unreachable");
    expect(bfs({ ...timed, key: ({ at }) => at }, { at: 0, time: 0 }).cost).toBe(2);
  });

  test("new neighbors replace edges", () => {
    const space = parse("S>A, S>B, A>C, C>G");
    const neighbors = (s) => (s === "B" ? ["G"] : space.neighbors(s));
    expect(bfs({ ...space, neighbors, cost: undefined }, "S").path).toEqual(["S", "B", "G"]);
  });

  describe("a heuristic and a list of goals go with what they were made for", () => {
    const street = defineSpace({
      moves: (n) => [n - 1, n + 1].filter((to) => to >= 0 && to <= 8).map((to) => ({ to })),
      goals: [8],
      undirected: true,
      heuristic: (n) => 8 - n,
    });
    const goal = (n) => n === 2 || n === 8;

    test("a new goal", () => {
      expect(aStar({ ...street, goal }, 4).cost).toBe(2);
      expect(errorOf(() => core.bidirectionalBfs({ ...street, goal }, 4)).message).toMatch(/goals/);
      expect(core.bidirectionalBfs({ ...street, goal, goals: [2, 8] }, 4).cost).toBe(2);
    });

    test("a new cost", () => {
      const space = { ...parse("S>G 9, S>A 5, A>G 5"), heuristic: (s) => (s === "A" ? 5 : 0) };
      const cost = (from, to) => (from === "S" && to === "G" ? 3 : 1);
      expect(aStar({ ...deriveSpace(space), cost }, "S").cost).toBe(2);
    });

    test("new moves", () => {
      const moves = (n) => [...street.moves(n), ...(n === 3 ? [{ to: 8 }] : [])];
      expect(aStar({ ...street, moves }, 4).cost).toBe(2);
    });

    test("a first list of goals", () => {
      const space = defineSpace({ ...street, goals: undefined, goal: (n) => n === 8 });
      expect(aStar({ ...space, goals: [2] }, 4).path).toEqual([4, 3, 2]);
      expect(aStar({ ...space, goals: [8] }, 4).stats.expanded).toBe(4);
    });
  });

  describe("parallel moves stay apart", () => {
    const toss = (n) => [
      { to: n + 1, move: "heads", cost: 1 },
      { to: n + 1, move: "tails", cost: 9 },
    ];
    const coin = defineSpace({ moves: (n) => (n < 3 ? toss(n) : []), goals: [3] });

    test.each([
      ["move", { move: () => "toss" }, 27, 1],
      ["cost", { cost: (from, to) => 2 * coin.cost(from, to) }, 6, 8],
      ["neighbors", { neighbors: (n) => coin.neighbors(n) }, 27, 8],
      ["neighbors that lists a state once", { neighbors: (n) => (n < 3 ? [n + 1] : []) }, 27, 8],
    ])("under a new %s", (_name, change, total, paths) => {
      const copy = { ...coin, ...change };
      expect(core.maximize(copy, 0).total).toBe(total);
      expect(Number(core.countPaths(copy, 0).count)).toBe(paths);
      expect(checkSpace(copy, 0).problems).toEqual([]);
    });

    test("a move to a mirror image that neighbors hides is not taken for its twin", () => {
      const moves = (n) =>
        n === 0
          ? [
              { to: -1, cost: 1 },
              { to: 1, cost: 5 },
              { to: 1, cost: 7 },
            ]
          : [];
      const space = defineSpace({ moves, goals: [1], key: Math.abs });
      const neighbors = (n) => space.neighbors(n).filter((to) => to > 0);
      expect(dijkstra({ ...space, neighbors }, 0)).toMatchObject({ path: [0, 1], cost: 5 });
    });
  });

  test("a field that the definition's methods read is not replaced in silence", () => {
    const space = defineSpace({
      price: 2,
      moves(n) {
        return [{ to: n + 1, cost: this.price }];
      },
      goals: [1],
    });
    expect(dijkstra({ ...space, label: "copy" }, 0).cost).toBe(2);
    expect(errorOf(() => dijkstra({ ...space, price: 5 }, 0)).message).toContain("the new price");
  });

  test("edges that are not linked are refused, with the step to take", () => {
    const bare = {
      neighbors: () => [],
      edges: (n, visit) => visit(n, 1),
      goal: () => false,
      key: String,
    };
    expect(errorOf(() => bfs(bare, 0)).message).toContain("linkEdges(space)");
    const other = { ...parse("S>G"), edges: (n, visit) => visit(n, 1) };
    expect(errorOf(() => bfs(other, "S")).message).toContain("linkEdges(space)");
  });

  test("linkEdges makes neighbors, cost and the names of moves", () => {
    const space = core.linkEdges({
      edges(n, visit) {
        visit(n + 1, 5, "walk");
        visit(n + 1, 2, "ride");
      },
      goal: (n) => n === 2,
      key: (n) => n,
    });
    expect([space.neighbors(0), space.cost(0, 1)]).toEqual([[1, 1], 2]);
    expect(dijkstra(space, 0)).toMatchObject({ cost: 4, moves: ["ride", "ride"] });
  });
});

describe("a slip throws, and names the fix", () => {
  const byMoves = (move) => defineSpace({ moves: () => [move], goal: (n) => n === 1 });
  const line = { neighbors: (n) => [n + 1], goal: (n) => n === 1, key: String };
  const withSet = { ...line, neighbors: () => [], key: JSON.stringify };
  const weight = (from, to) => to - from + 4;
  class Sealed {
    #n = 0;
    get n() {
      return this.#n;
    }
  }
  test.each([
    ["has weight", () => dijkstra({ ...byMoves({ to: 1, cost: 1 }), weight }, 0)],
    ["Give each move a cost", () => dijkstra(defineSpace({ ...byMoves({ to: 1 }), weight }), 0)],
    [
      "state's fields",
      () => bfs({ ...withSet, key: ({ at, n }) => `${at}:${n}` }, { at: { x: 0 }, n: 1 }),
    ],
    ["#private", () => bfs(withSet, new Sealed())],
    [
      "[Uint8Array.from([2, 0])]",
      () => bfs(defineSpace({ moves: () => [], goals: [2, 0] }), new Uint8Array(2)),
    ],
    ["from 0 to 2, which is no move", () => core.movesOf({ ...line, move: () => "step" }, [0, 2])],
    ["Name it cost", () => dijkstra(byMoves({ to: 1, weight: 5 }), 0)],
    ["costs undefined", () => dijkstra(byMoves({ to: 1, cost: undefined }), 0)],
    ["goals: [[2, 0]]", () => bfs(defineSpace({ moves: () => [], goals: [2, 0] }), [0, 0])],
    ["allows returned undefined", () => bfs(deriveSpace(line, { allows() {} }), 0)],
    ["goal returned undefined", () => bfs({ ...line, goal() {} }, 0)],
    ["goes into an array", () => bfs({ ...line, neighbors: () => "end" }, 0)],
    ["structuralKey", () => bfs(withSet, { held: new Set([1]) })],
  ])("%s", (fix, search) => {
    const error = errorOf(search);
    expect(error).toBeInstanceOf(core.SearchError);
    expect(error.message).toContain(fix);
  });

  test("a key may hold an empty record, or text that looks like a blank", () => {
    for (const state of [
      { seen: {} },
      { text: "[object Object] {}" },
      { day: new Date(0), seen: {} },
    ]) {
      expect(bfs(withSet, state).status).toBe("unreachable");
    }
  });

  test("a move that costs Infinity is no move", () => {
    const walled = parse("S>G Infinity, S>A 1, A>G 1");
    for (const [, search] of each) expect(search(walled, "S").path).toEqual(["S", "A", "G"]);
    expect(bfs(parse("S>G Infinity"), "S").status).toBe("unreachable");
    expect(checkSpace(walled, "S").problems).toEqual([]);
  });

  test("moves that keep a visited set are named as the cause", () => {
    const seen = new Set();
    const moves = (n) => (seen.size < seen.add(n).size ? [{ to: n + 1 }] : []);
    const { message } = errorOf(() => bfs(defineSpace({ moves, goals: [3] }), 0));
    expect(message).toContain("visited set");
    const neighbors = (n) => (seen.size < seen.add(n).size ? [n + 1] : []);
    const space = { neighbors, goal: (n) => n === 103, key: String };
    expect(errorOf(() => core.idaStar(space, 100)).message).toContain("visited set");
  });

  test("a neighbors that changes its argument throws when stepped, too", () => {
    const space = {
      neighbors({ trail }) {
        trail.push(trail.length);
        return [{ trail }];
      },
      goal: ({ trail }) => trail.length === 4,
      key: ({ trail }) => trail.join(),
    };
    const plain = errorOf(() => bfs(space, { trail: [] }));
    const search = core.createSearch(bfs, space, { trail: [] });
    const stepped = errorOf(() => {
      while (search.advance() === undefined);
    });
    expect([plain.code, stepped.code]).toEqual(["inconsistent-space", "inconsistent-space"]);
  });
});

describe("a path is real, whatever the key merges", () => {
  const place = fc.integer({ min: 1, max: 9 });
  const arcs = fc.array(
    fc.tuple(place, place, fc.constantFrom(1, -1), fc.integer({ min: 1, max: 9 })),
    {
      minLength: 12,
      maxLength: 30,
    },
  );
  const estimates = fc.array(fc.nat(9), { minLength: 10, maxLength: 10 });

  /** States from ±1 to ±9, of which each has the mirrored moves of its twin. */
  function mirrored(list, h = []) {
    const moves = (n) =>
      list
        .filter(([from]) => from === Math.abs(n))
        .map(([, to, sign, cost]) => ({ to: to * sign * Math.sign(n), cost }))
        .map((move) => ({ ...move, move: `${n} to ${move.to} for ${move.cost}` }));
    const heuristic = (n) => (Math.abs(n) === 9 ? 0 : (h[Math.abs(n)] ?? 0));
    return defineSpace({ moves, key: Math.abs, goal: (n) => Math.abs(n) === 9, heuristic });
  }

  function expectReal(space, start, { path, moves, cost }) {
    expect(path[0]).toBe(start);
    const taken = moves.map((name, i) => space.moves(path[i]).find(({ move }) => move === name));
    expect(taken.map((move) => move?.to)).toEqual(path.slice(1));
    expect(taken.reduce((sum, move) => sum + move.cost, 0)).toBe(cost);
  }

  test("in every one-way strategy and every list of paths", () => {
    let paths = 0;
    const property = fc.property(arcs, estimates, (list, h) => {
      const space = mirrored(list, h);
      const results = [
        aStar(space, 1, { heuristicWeight: 3 }),
        ...each.filter(([name]) => !name.startsWith("bi")).map(([, search]) => search(space, 1)),
      ].map((result) => (result.status === "found" ? result : result.closest));
      for (const lister of [core.cheapestPaths, core.simplePaths]) {
        const [first, second, third] = lister(mirrored(list), 1);
        results.push(first, second, third);
      }
      for (const result of results.filter((found) => found?.path.length > 1)) {
        expectReal(space, 1, result);
        paths++;
      }
    });
    fc.assert(property, { ...SEED, numRuns: 600 });
    expect(paths).toBeGreaterThan(3000);
  });

  test("from a router, made or loaded", () => {
    const property = fc.property(arcs, (list) => {
      const space = mirrored(list);
      const starts = core.startFrom([1, -3]);
      const made = core.createRouter(space, starts);
      for (const router of [made, core.loadRouter(space, starts, made.toBytes())]) {
        const route = router.route(3, 1);
        if (route.status === "found") expectReal(space, 3, route);
      }
    });
    fc.assert(property, SEED);
  });

  test("a router names its moves without asking the space", () => {
    let calls = 0;
    const moves = (n) => (
      calls++,
      [1, 5].map((step) => ({ to: (n + step) % 12, move: `+${step}` }))
    );
    const router = core.createRouter(defineSpace({ moves }), 0);
    calls = 0;
    expect([router.route(3, 1).moves, calls]).toEqual([["+5", "+5"], 0]);
  });
});

test("countPaths tells moves apart by their names", () => {
  const tosses = (...names) =>
    defineSpace({ moves: (n) => (n < 3 ? names.map((move) => ({ to: n + 1, move })) : []) });
  const count = (space, options) => core.countPaths(space, 0, options).count;
  expect(count(tosses("heads", "tails"))).toBe(8n);
  expect(count(tosses({ side: 1 }, { side: 2 }, { side: 1 }))).toBe(8n);
  expect(count(tosses("heads", "heads"))).toBe(1n);
  expect(count(tosses(undefined, undefined))).toBe(1n);
  expect(count(tosses("heads", "heads"), { parallel: true })).toBe(8n);
});

describe("nothing is claimed without proof", () => {
  test("the best path so far is found only at a limit that the caller has set", () => {
    const endless = defineSpace({ moves: (n) => [{ to: n + 1 }, { to: -1 }], goals: [-1] });
    const offering = core.defineStrategy({
      name: "offering",
      promises: "leastCost",
      *search({ starts, offer }) {
        offer((yield starts[0])[1]);
        return "incomplete";
      },
    });
    expect(offering(endless, 0)).toMatchObject({ status: "stopped", best: { path: [0, -1] } });
    const climb = defineSpace({ moves: (n) => [{ to: n + 1 }] });
    expect(core.maximize(climb, 0, { maxStates: 9 })).toMatchObject({
      status: "found",
      reason: "maxStates",
    });
  });

  test("checkSpace is not complete once it has dropped states that share a key", () => {
    const space = {
      neighbors: ({ at, steps }) => [{ at: 1 - at, steps: steps + 1 }],
      goal: ({ steps }) => steps === 50_000,
      key: ({ at }) => at,
    };
    const check = checkSpace(space, { at: 0, steps: 0 });
    expect(check).toMatchObject({ complete: false, reason: "incomplete" });
  });

  test("checkSpace reports an estimate that is 0.09% too high", () => {
    const h = { S: 1001, A: 1000.5, B: 500.5, C: 0.5 };
    for (const name in h) h[name] *= 1.0009;
    const space = parse("S>A 0.5, A>B 500, B>C 500, C>G 0.5, S>G 1001.5", { h });
    const kinds = checkSpace(space, "S").problems.map(({ kind }) => kind);
    expect(kinds).toContain("heuristic-overestimates");
  });
});

describe("ways of asking agree", () => {
  const tree = (n) => [2 * n, 2 * n + 1];
  const ways = [
    { neighbors: tree, key: (n) => n },
    defineSpace({ moves: (n) => tree(n).map((to) => ({ to })) }),
  ];

  test.each([
    [{ maxStates: 100 }, 100],
    [{ maxStates: 100, maxCost: 5 }, 63],
    [{ maxStates: 63, maxCost: 5 }, 63],
    [{ maxExpansions: 10 }, 15],
    [{ maxExpansions: 0 }, 1],
  ])("explore under %o", (limits, size) => {
    const [plain, defined] = ways.map((space) => {
      const found = explore(space, 1, limits);
      return [
        found.size,
        found.reason,
        found.layerSizes,
        [...found.entries()],
        found.distanceTo(16),
      ];
    });
    expect(defined).toEqual(plain);
    expect(plain[0]).toBe(size);
  });

  test("explore under maxStates gives only true distances", () => {
    const found = explore(parse("S>A 1, S>B 9, A>C 1, C>B 1"), "S", { maxStates: 3 });
    expect([found.distanceTo("A"), found.distanceTo("B")]).toEqual([1, undefined]);
  });

  test("tools that need no least cost take negative ones", () => {
    const fares = parse("S>A -2, S>B 1, A>G 3, B>G -4");
    expect(core.maximize(fares, "S").total).toBe(1);
    expect(core.census(fares, "S").layerSizes).toEqual([1, 2, 1]);
    expect(core.countPaths(fares, "S").count).toBe(2n);
    expect(core.captureGraph(fares, "S").movesFrom("B")).toEqual([{ to: "G", cost: -4 }]);
    expect(checkSpace(fares, "S")).toMatchObject({ ok: true, complete: true });
    expect(checkSpace(parse("S>A -2, A>S 1, A>G 1"), "S").problems[0].kind).toBe("cost-invalid");
  });
});

test("checkSpace reads parallel moves a bounded number of times", () => {
  let calls = 0;
  const moves = (n) => (
    calls++,
    n === 0 ? Array.from({ length: 20_000 }, (_, move) => ({ to: 1, move })) : []
  );
  expect(checkSpace(defineSpace({ moves, goals: [1] }), 0).ok).toBe(true);
  expect(calls).toBeLessThan(20);
});
