import {
  anytimeAStar,
  aStar,
  beam,
  bfs,
  compare,
  defineSpace,
  defineStrategy,
  deriveSpace,
  dijkstra,
  dominanceAStar,
  idaStar,
  linkEdges,
} from "@statespace/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { endless, errorOf, parse } from "./support/graphs.ts";

const ROUTES = "S>G 10, S>A 1, A>G 1";
const line = (to) => ({
  space: { neighbors: (n) => [n + 1], key: (n) => n, goal: (n) => n === to },
  start: 0,
});
const firstGoal = (promises) =>
  defineStrategy({
    name: "firstGoal",
    promises,
    *search({ starts, isGoal }) {
      const waiting = [...starts];
      for (const node of waiting) {
        if (isGoal(node)) return node;
        waiting.push(...(yield node));
      }
      return "unreachable";
    },
  });

afterEach(() => vi.restoreAllMocks());

test("a hole in strategies is named", () => {
  const strategies = Object.assign([], { 0: bfs, 2: dijkstra });
  expect(() => compare(parse(ROUTES), "S", { strategies })).toThrow(
    "strategies[1] is empty. Remove the extra comma",
  );
});

describe("defined strategies", () => {
  test("ours agree with dijkstra", () => {
    const rows = compare(parse(ROUTES), "S", { strategies: [anytimeAStar, dominanceAStar, beam] });
    expect(rows).toMatchObject([
      { strategy: "anytimeAStar", cost: 2, optimal: true },
      { strategy: "dominanceAStar", cost: 2, optimal: true },
      { strategy: "beam", status: "found" },
    ]);
    expect(rows.filter((row) => row.warning)).toEqual([]);
  });

  test.each([
    ["leastCost", /firstGoal promises .* 10, but dijkstra .* 2.*firstGoal breaks its promise/],
    ["fewestMoves", /^none$/],
    [undefined, /^none$/],
  ])("one is held to the promise %s", (promises, warning) => {
    const [row] = compare(parse(ROUTES), "S", { strategies: [firstGoal(promises), dijkstra] });
    expect(row.warning ?? "none").toMatch(warning);
  });

  test("a broken promise proves no other path optimal", () => {
    const space = parse("S>G 10, S>A 1, A>G 5, A>B 1, B>G 1");
    const fair = () => ({ status: "found", path: ["S", "A", "G"], cost: 6 });
    const [, row] = compare(space, "S", { strategies: [firstGoal("leastCost"), fair] });
    expect(row).not.toHaveProperty("optimal");
  });

  test("giving up is a stop, and contradicts nobody", () => {
    const narrow = { name: "narrow", search: beam, options: { width: 1 } };
    const [row] = compare(parse("S>A 1, S>B 2, B>G 1"), "S", { strategies: [narrow, bfs] });
    expect(row).toMatchObject({ status: "stopped", reason: "incomplete" });
    expect(row).not.toHaveProperty("warning");
  });

  const cutShort = (bound, onSearch = () => undefined) =>
    defineStrategy({
      name: "cutShort",
      promises: "leastCost",
      *search({ starts: [start], isGoal, offer, prove }) {
        onSearch();
        offer((yield start).find(isGoal));
        prove(bound);
        for (;;) yield start;
      },
    });

  test("a best-so-far is timed once, and neither proves nor breaks anything", () => {
    const onSearch = vi.fn();
    const strategies = [cutShort(1, onSearch), dijkstra];
    const [row] = compare(parse(ROUTES), "S", { strategies, maxExpansions: 9 });
    expect(onSearch).toHaveBeenCalledTimes(1);
    expect(row).toMatchObject({ status: "found", reason: "maxExpansions", optimal: false });
    expect(row.note).toBe("best so far, and none costs less than 1");
    expect(row).not.toHaveProperty("warning");
    const [alone] = compare(parse(ROUTES), "S", { strategies: [cutShort(1)], maxExpansions: 9 });
    expect(alone).not.toHaveProperty("optimal");
  });

  test("a false lower bound is a broken promise", () => {
    const strategies = [cutShort(5), dijkstra];
    const [row] = compare(parse(ROUTES), "S", { strategies, maxExpansions: 9 });
    expect(row.warning).toMatch(/no path costs less than 5, but dijkstra found a cost of 2/);
  });
});

describe("entries", () => {
  const misleading = parse("S>G 3, S>A 1, A>G 1", { h: { A: 1 } });

  test("options reach the search, and lift its promise", () => {
    const weighted = { name: "w", search: aStar, options: { heuristicWeight: 5 } };
    const [row] = compare(misleading, "S", { strategies: [weighted, aStar] });
    expect(row).toMatchObject({ cost: 3, optimal: false });
    expect(row).not.toHaveProperty("warning");
    expect(compare(misleading, "S", { strategies: [weighted] })[0]).not.toHaveProperty("optimal");
  });

  test("a path above an entry's maxCost does not refute it", () => {
    const thrifty = { name: "thrifty", search: bfs, options: { maxCost: 5 } };
    const [row] = compare(parse(ROUTES), "S", { strategies: [thrifty, bfs] });
    expect([row.moves, row.warning]).toEqual([2, undefined]);
  });

  test("an entry's limit overrides the comparison's, and its observer sees one run", () => {
    const onExpand = vi.fn();
    const patient = { name: "p", search: bfs, options: { maxExpansions: 99, onExpand } };
    const rows = compare([line(20)], { strategies: [patient, bfs], maxExpansions: 5 });
    expect(rows.map((row) => row.status)).toEqual(["found", "stopped"]);
    expect(onExpand).toHaveBeenCalledTimes(rows[0].expanded);
  });

  test("says how to give an instance of a class another heuristic", () => {
    class Line {
      neighbors(n) {
        return [n + 1];
      }
      goal = (n) => n === 3;
      key = (n) => n;
    }
    const heuristic = (n) => 3 - n;
    const rowWith = (space) =>
      compare(new Line(), 0, { strategies: [{ name: "own", search: aStar, space }] })[0];
    expect(() => rowWith((line) => ({ ...line, heuristic }))).toThrow(/class.*deriveSpace/);
    expect(rowWith((line) => deriveSpace(line, { heuristic })).cost).toBe(3);
  });

  test.each([
    [{ options: { width: 3 } }, /"odd".*no option "width"/],
    [{ heuristicWeight: 5 }, /"odd".*Write options: { heuristicWeight }/],
    [{ heuristic: () => 0 }, /"odd".*Write space: .*original, heuristic/],
    [{ search: "aStar" }, /"odd".*the function itself/],
    [{ options: 3 }, /"odd".*options are 3/],
    [{ space: misleading }, /"odd".*must be a function/],
    [{ space: () => ({ heuristic: () => 0 }) }, /"odd".*whole space/],
  ])("refuses %j", (members, message) => {
    const strategies = [{ name: "odd", search: aStar, ...members }];
    const error = errorOf(() => compare(misleading, "S", { strategies }));
    expect([error.code, error.message]).toEqual(["invalid-option", expect.stringMatching(message)]);
  });

  test("a space may change the heuristic and the key, and is made once", () => {
    const changed = { ...misleading, heuristic: (state) => (state === "A" ? 9 : 0) };
    const space = vi.fn(() => ({ ...changed, key: (state) => `#${state}` }));
    const [row] = compare(misleading, "S", {
      strategies: [{ name: "bold", search: aStar, space }, aStar],
    });
    expect(row.warning).toMatch(/bold promises .* 3.*that entry's space/);
    expect(space.mock.calls).toEqual([[misleading]]);
  });

  test.each([
    ["S>G 3, S>A 1, A>G 0.5", /cost 1.5 for a path that costs 2; its space may change only/],
    ["S>G 3, S>B 1, B>G 0", /from "S" to "B", which is not a move; its space may change only/],
  ])("a space that becomes %s fails", (text, reason) => {
    const strategies = [{ name: "other", search: aStar, space: () => parse(text) }, aStar];
    const [row, rival] = compare(parse("S>G 3, S>A 1, A>G 1, A>B 1"), "S", { strategies });
    expect(row).toMatchObject({ status: "failed", reason: expect.stringMatching(reason) });
    expect(rival).toMatchObject({ optimal: true });
  });

  test("a space that hides a move, however far away, proves nothing of the original", () => {
    const plain = { ...line(200).space, neighbors: (n) => (n < 200 ? [n + 1] : []) };
    const original = { ...plain, neighbors: (n) => (n === 101 ? [102, 200] : plain.neighbors(n)) };
    const hiding = { name: "hiding", search: dijkstra, space: () => plain };
    const [alone] = compare(original, 0, { strategies: [hiding] });
    expect([alone.cost, alone.optimal]).toEqual([200, undefined]);
    expect(compare(original, 0, { strategies: [hiding, dijkstra] })).toMatchObject([
      { cost: 200, optimal: false, warning: expect.stringMatching(/keeps every move/) },
      { cost: 102, optimal: true },
    ]);
  });

  test("a row with a space of its own is optimal on the word of one without", () => {
    const blind = { name: "blind", search: aStar, space: (s) => ({ ...s, heuristic: undefined }) };
    expect(compare(misleading, "S", { strategies: [blind, aStar] })[0].optimal).toBe(true);
  });

  test("a space with another goal fails", () => {
    const space = (original) => ({ ...original, goal: (state) => state === "A" });
    const [row] = compare(misleading, "S", { strategies: [{ name: "near", search: bfs, space }] });
    expect(row.reason).toMatch(/does not end at a goal; its space/);
  });
});

describe("a set of problems", () => {
  const problems = [line(3), line(50), line(5)];
  const options = { strategies: [bfs], maxExpansions: 10 };

  test("a stop ends a row, unless each problem is asked for", () => {
    expect(compare(problems, options)[0]).toMatchObject({ status: "stopped", found: 1 });
    expect(compare(problems, options)[0]).not.toHaveProperty("runs");
    const [row] = compare(problems, { ...options, perProblem: true });
    expect(row).toMatchObject({
      status: "stopped",
      found: 2,
      note: expect.stringMatching(/2 of 3/),
    });
    expect(row).not.toHaveProperty("cost");
    expect(row.runs).toMatchObject([
      { status: "found", cost: 3, optimal: true, expanded: bfs(line(3).space, 0).stats.expanded },
      { status: "stopped", reason: "maxExpansions", expanded: 10 },
      { status: "found", cost: 5, medianMs: expect.any(Number) },
    ]);
    expect(JSON.parse(JSON.stringify(row))).toStrictEqual(row);
  });

  test("progress never goes back within a phase", () => {
    const seen = [];
    const onRun = ({ phase, strategy, done, total }) =>
      seen.push(`${phase} ${strategy} ${done}/${total}`);
    compare([line(1), line(2)], { strategies: [bfs, aStar], onRun });
    expect(seen).toEqual(
      ["searching", "timing"].flatMap((phase) =>
        ["bfs 0/4", "bfs 1/4", "aStar 2/4", "aStar 3/4"].map((rest) => `${phase} ${rest}`),
      ),
    );
  });
});

describe("awkward surroundings", () => {
  test("a frozen clock", () => {
    vi.spyOn(performance, "now").mockReturnValue(7);
    expect(compare(parse(ROUTES), "S")[2]).toMatchObject({ cost: 2, medianMs: 0 });
    const stubborn = (space, start) => {
      for (let state = start; ;) [state] = space.neighbors(state);
    };
    const [row] = compare(endless, 0, { strategies: [stubborn], timeoutMs: 5 });
    expect(row).toMatchObject({ status: "stopped", reason: "timeout" });
  });

  test("a clock that is coarser than a search is long", () => {
    let searches = 0;
    vi.spyOn(performance, "now").mockImplementation(() => Math.floor(searches / 8));
    const search = () => {
      searches++;
      return { status: "unreachable" };
    };
    expect(compare(endless, 0, { strategies: [search] })[0].medianMs).toBe(1 / 8);
  });

  test.each([1, 0.5])("a searcher that uses %d of its budget", (share) => {
    const answer = dijkstra(parse(ROUTES), "S");
    const search = (_space, _start, { timeoutMs }) => {
      expect(timeoutMs).toBe(20);
      for (const end = performance.now() + share * timeoutMs; performance.now() < end;);
      return answer;
    };
    const [row] = compare(parse(ROUTES), "S", { strategies: [search], timeoutMs: 20 });
    expect(row).toMatchObject({ status: "found", cost: answer.cost });
  });

  const fast = () =>
    linkEdges({
      neighbors: (n) => [n + 1, n + 2],
      edges: (n, visit) => [n + 1, n + 2].forEach((next) => visit(next, 1)),
      goal: (n) => n === 4,
      key: (n) => n,
    });
  class Inherited {
    neighbors(n) {
      return [n + 1, n + 2];
    }
    edges(n, visit) {
      for (const next of this.neighbors(n)) visit(next, 1);
    }
    goal = (n) => n === 4;
    key = (n) => n;
  }
  const blocked = (space) => (n) => space.neighbors(n).filter((next) => next !== 2);

  test.each([
    [
      "a derived space",
      defineSpace({ moves: ([n]) => [{ to: [n + 1] }, { to: [n + 2] }], goals: [[4]] }),
      (space) => deriveSpace(space, { allows: (_from, [n]) => n !== 2 }),
      [0],
    ],
    ["a copy", fast(), (space) => ({ ...space, neighbors: blocked(space) })],
    [
      "an heir",
      linkEdges(new Inherited()),
      (space) => Object.assign(Object.create(space), { neighbors: blocked(space) }),
    ],
  ])(
    "a searcher that blocks a state in %s gets what it would alone",
    (_, space, copy, from = 0) => {
      const detour = (given, start) => bfs(copy(given), start);
      expect(detour(space, from).cost).toBe(3);
      expect(compare(space, from, { strategies: [detour] })[0].cost).toBe(3);
    },
  );

  test("a searcher that moves in place is stopped too", () => {
    const inPlace = {
      copy: (state) => [...state],
      moves: () => [1],
      apply: (state, move) => ((state[0] += move), 1),
      undo: (state, move) => void (state[0] -= move),
    };
    const space = { neighbors: ([n]) => [[n + 1]], goal: () => false, key: ([n]) => n, inPlace };
    const heedless = (given, start) => idaStar(given, start);
    const [row] = compare(space, [0], { strategies: [heedless], maxExpansions: 10 });
    expect(row).toMatchObject({ status: "stopped", reason: "maxExpansions" });
    expect(row.expanded).toBeLessThan(2000);
  });

  test("a searcher can use a space with private fields", () => {
    class Private {
      #end = 2;
      neighbors = (n) => [n + 1];
      key = String;
      goal(n) {
        return n === this.#end;
      }
    }
    const mine = (space, start) => (space instanceof Private ? bfs(space, start) : undefined);
    expect(compare(new Private(), 0, { strategies: [mine] })[0].cost).toBe(2);
  });

  test.each([[[bfs, dijkstra]], [[(space, start) => bfs(space, start)]]])(
    "a space that changes its start gets the blame",
    (strategies) => {
      const space = {
        neighbors: (state) => [[++state[0] + 1]],
        goal: ([n]) => n >= 6,
        key: ([n]) => n,
      };
      const error = errorOf(() => compare(space, [0], { strategies }));
      expect(error.code).toBe("inconsistent-space");
      expect(error.message).toMatch(/start was changed.*No method of the space/);
    },
  );
});
