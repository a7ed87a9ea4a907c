import { checkSpace, defineSpace, deriveSpace, linkEdges } from "@statespace/core";
import { describe, expect, test } from "vitest";
import { chain } from "./support/graphs.ts";

const CLEAN = { ok: true, complete: true, problems: [], hints: [] };
const NO_GOAL = expect.stringMatching(/^No goal among/);
const good = chain(5);
const bare = { neighbors: good.neighbors, goal: good.goal, key: good.key };
const problem = (kind, pattern) => ({ kind, message: expect.stringMatching(pattern) });

describe("hints", () => {
  class Line {
    neighbors = good.neighbors;
    goal = good.goal;
    key = good.key;
  }
  class Misspelt extends Line {
    heuristics() {
      return 0;
    }
  }
  class Ordinary extends Line {
    costs = [1, 2];
    goalStates = [5];
    directed = true;
    _heuristic = () => 0;
    get heuristics() {
      throw new Error("A getter was run.");
    }
    moves() {}
    edge() {}
    cast() {}
    isGoal() {}
  }

  test.each([
    [/heuristics.*mean heuristic\?/, { ...bare, heuristics: () => 0 }],
    [/heuristics.*mean heuristic\?/, new (class extends Misspelt {})()],
    [/hueristic.*mean heuristic\?/, { ...bare, hueristic: () => 0 }],
    [/gaol.*mean goal\?/, { ...bare, goal: undefined, gaol: good.goal }],
    [/getCost.*mean cost\?/, { ...bare, getCost: () => 1 }],
    [/key_range.*mean keyRange\?/, { ...bare, key_range: 6 }],
    [/isGoal.*mean goal\?/, { ...bare, goal: undefined, isGoal: good.goal }],
  ])("give %s, and leave ok alone", (pattern, space, ...others) => {
    expect(checkSpace(space, 0)).toMatchObject({
      ...CLEAN,
      hints: [expect.stringMatching(pattern), ...others],
    });
  });

  test.each([
    ["a full space", good],
    ["a class with helpers of its own", new Ordinary()],
    ["a goal that is a boolean at times", { ...bare, goal: (n) => n && n === 5 }],
    ["a space with no goal", { ...bare, goal: undefined }],
    ["goals without goal", { ...good, goal: undefined }],
  ])("are not given for %s", (_title, space) => {
    expect(checkSpace(space, 0)).toMatchObject({ ...CLEAN, statesChecked: 6 });
  });
});

describe("a key that merges", () => {
  const nest = (depth, value) => (depth === 0 ? value : { inner: nest(depth - 1, value) });
  class Box {
    padding = "x".repeat(200);
    constructor(n) {
      this.n = n;
    }
  }

  test.each([
    ["a long field", (n) => ({ padding: "x".repeat(200), n })],
    ["a long string", (n) => "x".repeat(5000) + n],
    ["a long array", (n) => [...new Array(2000).fill(0), n]],
    ["deep nesting", (n) => nest(20, n)],
    ["an instance", (n) => new Box(n)],
  ])("is found behind %s", (_title, make) => {
    const twins = Array.from({ length: 9 }, (_, n) => make(n));
    const space = {
      neighbors: (s) => (s === 0 ? twins : s === twins[8] ? [1] : []),
      key: (s) => (typeof s === "number" ? s : "twin"),
    };
    expect(checkSpace(space, 0).problems).toMatchObject([
      { kind: "key-merges-states", states: [twins[0], twins[8]] },
    ]);
  });

  const collect = (add) => ({
    neighbors: ({ at, held }) => [{ at: (at + 1) % 3, held: add(held) }],
    goal: ({ held }) => held.size === 500,
  });
  const growSet = collect((held) => new Set(held).add(held.size));
  const growMap = collect((held) => new Map(held).set(held.size, 1));

  test.each([
    [growSet, JSON.stringify, new Set(), 5],
    [growMap, JSON.stringify, new Map(), 5],
    [growSet, ({ at, held }) => `${at} ${held}`, new Set(), 5],
    [growSet, ({ at, held }) => JSON.stringify([at, held]), new Set(), 5],
  ])("a changing Set or Map names structuralKey (case %#)", (space, key, held, maxCost) => {
    expect(checkSpace({ ...space, key }, { at: 0, held }, { maxCost }).problems).toMatchObject([
      problem("key-merges-states", /structuralKey/),
    ]);
  });

  test("is found where a Set that the key leaves out decides the goal", () => {
    const space = { ...growSet, goal: ({ held }) => held.size === 5, key: ({ at }) => at };
    expect(checkSpace(space, { at: 0, held: new Set() }, { maxCost: 50 }).problems).toMatchObject([
      { kind: "key-merges-states" },
    ]);
  });

  test("is not blamed on a Set that the key leaves out on purpose", () => {
    const start = { at: 0, held: new Set([1, 2]) };
    const key = ({ at }) => JSON.stringify({ at });
    expect(checkSpace({ ...growSet, key }, start, { maxCost: 20 }).problems).toEqual([]);
  });
});

describe("a state changed in place", () => {
  const counter = (steps) => ({
    neighbors: ([n]) => (n < 5 ? steps.map((step) => [n + step]) : []),
    key: ([n]) => n,
  });
  const buffer = [0];
  const reusing = (steps) => ({
    ...counter(steps),
    edges: ([n], visit) => n < 5 && steps.forEach((step) => visit(buffer.fill(n + step), 1)),
  });
  const restoring = (state, visit) => {
    state[0]++;
    visit(state, 1);
    state[0]--;
  };

  test.each([
    [/^edges.*changes the state that it is given/, { ...counter([1]), edges: restoring }],
    [/^edges.*one buffer/, reusing([1, 2])],
    [/^edges.*one buffer/, reusing([1])],
    [/^predecessors.*one buffer/, { ...counter([1]), predecessors: ([n]) => [buffer.fill(n - 1)] }],
  ])("is reported as %s", (pattern, space) => {
    expect(checkSpace(linkEdges(space), [0]).problems).toContainEqual(
      expect.objectContaining(problem("neighbors-mutates", pattern)),
    );
  });

  test("is not seen in a move from a state to itself", () => {
    const space = { neighbors: (s) => [s], edges: (s, visit) => visit(s, 1), key: ([n]) => n };
    expect(checkSpace(linkEdges(space), [0])).toMatchObject(CLEAN);
  });
});

test("a copy that replaces what its edges stood for is not at fault", () => {
  const make = () => ({ ...bare, edges: (n, visit) => n < 5 && visit(n + 1, 1) });
  for (const change of [{ neighbors: () => [] }, { cost: () => 2 }]) {
    expect(checkSpace({ ...linkEdges(make()), ...change }, 0)).toMatchObject({
      ...CLEAN,
      hints: change.neighbors ? [NO_GOAL] : [],
    });
  }
});

describe("rounding", () => {
  test.each([0, 10, 33.3, 41.9, 48.1, 51.5, 60])("is no fault at latitude %d", (latitude) => {
    const angle = (n) => ((latitude + n * 1e-4) * Math.PI) / 180;
    const metres = (a, b) => {
      const [x, y] = [angle(a), angle(b)];
      return 6371e3 * Math.acos(Math.min(1, Math.sin(x) * Math.sin(y) + Math.cos(x) * Math.cos(y)));
    };
    const space = {
      neighbors: (n) => [n - 1, n + 1].filter((next) => next >= 0 && next < 60),
      goal: (n) => n === 59,
      key: (n) => n,
      undirected: true,
      cost: metres,
      heuristic: (n) => metres(n, 59),
      reverseHeuristic: metres,
    };
    expect(checkSpace(space, 0).problems).toEqual([]);
    const { problems } = checkSpace({ ...space, heuristic: (n) => 1.01 * metres(n, 59) }, 0);
    expect(problems.map(({ kind }) => kind)).toContain("heuristic-inconsistent");
  });

  test("does not make maxCost bind", () => {
    const space = { ...chain(1000), heuristic: undefined, cost: () => 0.3 };
    expect(checkSpace(space, 0, { maxCost: 300 })).toMatchObject(CLEAN);
  });
});

describe("inPlace", () => {
  // A walk on a 4 × 4 board. `row` follows from `cell`, and is not in the key.
  const STEPS = [1, -1, 4, -4];
  const at = ([cell]) => ({ cell: [cell], row: cell >> 2 });
  const legal = ({ cell: [cell], row }) =>
    [cell % 4 < 3, cell % 4 > 0, row < 3, row > 0].flatMap((isOpen, move) => (isOpen ? move : []));
  const step = (state, by) => void (state.row = (state.cell[0] += by) >> 2);
  const reused = [];
  const inPlace = {
    copy: (state) => at(state.cell),
    moves(state, last) {
      const moves = legal(state).filter((move) => last === undefined || move !== (last ^ 1));
      reused.splice(0, 4, ...moves);
      return reused;
    },
    apply: (state, move) => (step(state, STEPS[move]), Math.abs(STEPS[move])),
    undo: (state, move) => step(state, -STEPS[move]),
  };
  const board = {
    neighbors: (state) => legal(state).map((move) => at([state.cell[0] + STEPS[move]])),
    cost: (a, b) => Math.abs(a.cell[0] - b.cell[0]),
    key: (state) => state.cell[0],
  };

  test("passes when it agrees with neighbors and cost", () => {
    expect(checkSpace({ ...board, inPlace }, at([0]))).toMatchObject(CLEAN);
  });

  test("may leave out two moves for which one will do", () => {
    const dial = {
      neighbors: ([n]) => [1, 2, 3].map((turn) => [(n + turn) % 4]),
      key: ([n]) => n,
      inPlace: {
        copy: (state) => [...state],
        moves: (_state, last) => (last === undefined ? [1, 2, 3] : []),
        apply: (state, turn) => ((state[0] = (state[0] + turn) % 4), 1),
        undo: (state, turn) => void (state[0] = (state[0] + 4 - turn) % 4),
      },
    };
    expect(checkSpace(dial, [0])).toMatchObject(CLEAN);
  });

  test.each([
    [/copy.*new object/, { copy: (state) => state }],
    [/copy.*same key/, { copy: () => at([0]) }],
    [/shares data/, { copy: (state) => ({ ...state }) }],
    [/inPlace gives no move/, { moves: (state) => legal(state).filter((move) => move !== 3) }],
    [/neighbors and cost give no move/, { moves: () => [0, 1, 2, 3] }],
    [/leaves out the move/, { moves: (s, last) => legal(s).filter((move) => move !== last) }],
    [/adds the move/, { moves: (s, last) => (last === undefined ? legal(s) : [0, 1, 2, 3]) }],
    [/cost 1, but.*cost 4/, { apply: (state, move) => (inPlace.apply(state, move), 1) }],
    [/apply returned undefined/, { apply: (state, move) => void inPlace.apply(state, move) }],
    [/above 0/, { apply: (state, move) => (inPlace.apply(state, move), 0) }],
    [/undo/, { undo() {} }],
    [
      /every field/,
      {
        copy: (state) => structuredClone(state),
        apply: (state, move) => ((state.cell[0] += STEPS[move]), Math.abs(STEPS[move])),
      },
    ],
  ])("is reported as %s, and the start is left alone", (pattern, change) => {
    const start = at([0]);
    const { problems } = checkSpace({ ...board, inPlace: { ...inPlace, ...change } }, start);
    expect(problems).toMatchObject([{ message: expect.stringMatching(pattern) }]);
    expect(start).toEqual(at([0]));
  });
});

describe("slips behind a defined or derived space", () => {
  const line = (fields) =>
    defineSpace({ moves: (n) => (n < 3 ? [{ to: n + 1, ...fields }] : []), goals: [3] });
  const hintsOf = (space) => checkSpace(space, 0).hints;

  test.each([
    [line({ weight: 4 }), /weight. Name it cost/],
    [line({ name: "up" }), /name. Name it move/],
    [deriveSpace(line({ weight: 4 }), { goals: [2] }), /weight. Name it cost/],
    [deriveSpace(line({ weight: 4 }), { allows: () => true }), /weight. Name it cost/],
    [deriveSpace(line({}), { allows: () => undefined }), /allows returned undefined/],
  ])("throw (case %#)", (space, pattern) => {
    expect(() => hintsOf(space)).toThrow(pattern);
  });

  test("are not seen in data beside cost and move, or in a move that is refused", () => {
    expect(hintsOf(line({ cost: 1, weight: 4, move: "up", name: "A1" }))).toEqual([]);
    expect(hintsOf(deriveSpace(line({}), { allows: () => false }))).toEqual([NO_GOAL]);
  });
});
