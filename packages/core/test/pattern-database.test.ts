import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import {
  aStar,
  defineSpace,
  explore,
  loadPatternDatabase,
  patternDatabase,
  SearchError,
  structuralKey,
} from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  endless,
  errorOf,
  expectClose,
  KEY_KINDS,
  parse,
  problems,
  SEED,
} from "./support/graphs.ts";
import { puzzle, SOLVED } from "./support/puzzle.ts";

const placesOf = (tiles) => (board) =>
  tiles.reduce((sum, tile) => 9 * sum + board.indexOf(tile), 0);
const keyKinds = fc.constantFrom(...Object.values(KEY_KINDS));
const limits = fc.dictionary(fc.constantFrom("maxExpansions", "maxStates", "maxCost"), fc.nat(5), {
  maxKeys: 1,
});

test("is exact when complete, a lower bound when cut short, and the same when loaded", () => {
  fc.assert(
    fc.property(problems, keyKinds, limits, ({ space, size, goals, distances }, keys, limit) => {
      const keyed = { ...space, ...keys };
      const built = patternDatabase(keyed, { ...limit });
      const { heuristic, ...loaded } = loadPatternDatabase(keyed, built.toBytes());
      expect([loaded.status, loaded.reason, loaded.size]).toEqual([
        built.status,
        built.reason,
        built.size,
      ]);
      expect([undefined, ...Object.keys(limit)]).toContain(built.reason);
      for (let n = 0; n < size; n++) {
        const exact = Math.min(...goals.map((goal) => distances[n][goal]));
        if (built.status === "complete") expectClose(built.heuristic(n), exact);
        else expect(built.heuristic(n)).toBeLessThanOrEqual(exact * (1 + 1e-12));
        expect(heuristic(n)).toBe(built.heuristic(n));
      }
    }),
    { ...SEED, numRuns: 1000 },
  );
});

test("tables of the 8-puzzle add up to a bound between Manhattan distance and the truth", () => {
  const tables = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ].map((tiles) =>
    patternDatabase(puzzle, {
      pattern: placesOf([0, ...tiles]),
      patternRange: 9 ** 5,
      cost: (from, to) => Number(tiles.includes(to[from.indexOf(0)])),
    }),
  );
  expect(tables.map(({ size }) => size)).toEqual([15_120, 15_120]);
  expect(tables[0].toBytes().length).toBeLessThan(9 ** 5 + 100);
  const heuristic = (board) => tables[0].heuristic(board) + tables[1].heuristic(board);
  const odd = [...explore(puzzle, SOLVED).entries()].filter(
    ([board, distance]) =>
      heuristic(board) > distance || heuristic(board) < puzzle.heuristic(board),
  );
  expect(odd).toEqual([]);
  const [plain, guided] = [puzzle, { ...puzzle, heuristic }].map((space) =>
    aStar(space, [8, 0, 6, 5, 4, 7, 2, 3, 1]),
  );
  expect([guided.cost, 10 * guided.stats.expanded < plain.stats.expanded]).toEqual([31, true]);
});

test("widens its entries for a distance that no byte holds", () => {
  const line = {
    neighbors: (n) => [n - 1, n + 1].filter((m) => m >= 0 && m < 3000),
    key: Number,
    goals: [0],
    undirected: true,
  };
  for (const patternRange of [undefined, 3000]) {
    const { lookup } = patternDatabase(line, { patternRange });
    expect([0, 254, 255, 2999].map(lookup)).toEqual([0, 254, 255, 2999]);
  }
});

test.each([
  [
    puzzle,
    { pattern: placesOf([1, 2]) },
    /\[.*\] and \[.*\] have the same pattern.*different moves/,
  ],
  [parse("A>G 1, B>G 5"), { pattern: (s) => (s === "G" ? 0 : 1) }, /"A" and "B".*cost 1.*cost 5/],
  [puzzle, { pattern: placesOf([0]), patternRange: 3 }, /Raise patternRange/],
  [puzzle, { pattern: (board) => board }, /cannot be a pattern/],
  [puzzle, { cost: () => -1 }, /costs -1/],
  [{ ...puzzle, goals: undefined }, {}, /needs `goals`/],
  [{ ...puzzle, undirected: false }, {}, /`predecessors` or `undirected`/],
  [{ ...parse("A>G"), goal: () => true, goals: ["G"] }, {}, /List every goal/],
])("names the fix for a slip (%#)", (space, options, message) => {
  expect(() => patternDatabase(space, options)).toThrow(message);
});

test("stops on an endless space", () => {
  const { reason, heuristic } = patternDatabase(endless, { maxStates: 100 });
  expect([reason, heuristic(-21), heuristic(-1e6 - 1)]).toEqual(["maxStates", 10, 99]);
});

describe("the stored form", () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/${name}-v1.sspd`, import.meta.url));
  const bytes = fixture("blank");
  const load = (given) => loadPatternDatabase(puzzle, given, { pattern: placesOf([0]) });

  test("version 1 opens, with a range and without", () => {
    expect(SOLVED.map(load(bytes).lookup)).toEqual([0, 1, 2, 1, 2, 3, 2, 3, 4]);
    const hashed = loadPatternDatabase(parse("S>G 1.5"), fixture("mixed"));
    expect(["G", 1.5, 7n, "\ud800", "far"].map(hashed.lookup)).toEqual([0, 0.5, 1, 1.5, 1.5]);
    expect(hashed).toMatchObject({ status: "stopped", reason: "maxExpansions", size: 3 });
  });

  test("refuses every truncation and every changed byte", () => {
    for (let i = 0; i < bytes.length; i++) {
      for (const damaged of [
        bytes.subarray(0, i),
        bytes.map((byte, at) => (at === i ? byte ^ 16 : byte)),
      ]) {
        const error = errorOf(() => load(damaged));
        expect([error instanceof SearchError, error.message]).toEqual([
          true,
          expect.stringMatching(/truncated|damaged/),
        ]);
      }
    }
  });

  test("refuses a vast count under a sound checksum, other goals, and what is no bytes", () => {
    const forged = Buffer.from(bytes);
    forged.writeUInt32LE(2 ** 32 - 1, forged.length - 17);
    forged.writeUInt32LE(crc32(forged.subarray(0, -4)), forged.length - 4);
    expect(() => load(forged)).toThrow(/do not fit together/);
    expect(() => loadPatternDatabase(puzzle, bytes, { pattern: placesOf([1]) })).toThrow(
      /patterns \[0\]/,
    );
    expect(() => load("table.bin")).toThrow(/Uint8Array/);
  });
});

test("names the fix for the ArrayBuffer that fetch gives", () => {
  const point = { neighbors: () => [], key: Number, goals: [0], undirected: true };
  const { buffer } = patternDatabase(point).toBytes();
  expect(() => loadPatternDatabase(point, buffer)).toThrow(/new Uint8Array\(buffer\)/);
});

describe("another table's bytes", () => {
  const turn = ([a, b], sign) => [
    [(a + 10 + sign) % 10, b],
    [a, (b + 10 + 3 * sign) % 10],
  ];
  const dials = { key: String, goals: [[0, 0]] };
  const twoWay = { ...dials, neighbors: (s) => [...turn(s, 1), ...turn(s, -1)], undirected: true };
  const oneWay = { ...dials, neighbors: (s) => turn(s, 1), predecessors: (s) => turn(s, -1) };
  const [first, second] = [([a]) => a, ([, b]) => b];

  test.each([
    ["two-way", twoWay],
    ["one-way", oneWay],
  ])("are refused: %s", (_title, space) => {
    for (const options of [{}, { patternRange: 10 }, { cost: () => 7 }]) {
      for (const [pattern, other] of [
        [first, second],
        [second, first],
      ]) {
        const bytes = patternDatabase(space, { ...options, pattern }).toBytes();
        const load = (pattern) => loadPatternDatabase(space, bytes, { ...options, pattern });
        expect(load(pattern).heuristic([0, 0])).toBe(0);
        expect(() => load(other)).toThrow(/contradicts the moves/);
      }
    }
  });

  test("cannot be checked without a way back", () => {
    const bytes = patternDatabase(oneWay).toBytes();
    const forward = { ...oneWay, predecessors: undefined };
    expect(() => loadPatternDatabase(forward, bytes)).toThrow(/trusted: true.*`predecessors`/);
    expect(loadPatternDatabase(forward, bytes, { trusted: true }).size).toBe(100);
  });

  test("are refused if they overestimate the space's own costs", () => {
    const spin = ([a, b], sign) => [
      [(a + 7 + sign) % 7, b],
      [a, (b + 7 + 2 * sign) % 7],
    ];
    const sevens = { ...twoWay, neighbors: (s) => [...spin(s, 1), ...spin(s, -1)] };
    const bytes = patternDatabase(sevens, { pattern: first }).toBytes();
    expect(() => loadPatternDatabase(sevens, bytes, { pattern: second })).toThrow(/at most 1\b/);
  });

  test.each([2, 10_000])(
    "are refused after a change %d moves from the goal, unless trusted",
    (at) => {
      const road = ({ toll = 4, jump = 1 }) => ({
        neighbors: (n) => (n === 0 ? [] : n === at + jump ? [n - 1, at] : [n - 1]),
        predecessors: (n) => (n === 20_000 ? [] : n === at ? [n + 1, n + jump] : [n + 1]),
        cost: (_from, to) => (to === at ? toll : 1),
        key: Number,
        goals: [0],
      });
      for (const options of [{}, { patternRange: 20_001 }, { maxExpansions: 15_000 }]) {
        const bytes = patternDatabase(road({}), options).toBytes();
        expect(loadPatternDatabase(road({}), bytes, options).heuristic(at + 1)).toBe(at + 4);
        for (const changed of [road({ toll: 1 }), road({ jump: 9000 })]) {
          expect(() => loadPatternDatabase(changed, bytes, options)).toThrow(/contradicts/);
          expect(loadPatternDatabase(changed, bytes, { trusted: true }).lookup(at + 1)).toBe(
            at + 4,
          );
        }
      }
    },
  );

  test("are refused if the table was cut short", () => {
    const bytes = patternDatabase(twoWay, { pattern: first, maxExpansions: 9 }).toBytes();
    expect(loadPatternDatabase(twoWay, bytes, { pattern: first }).status).toBe("stopped");
    expect(() => loadPatternDatabase(twoWay, bytes, { pattern: second })).toThrow(/contradicts/);
  });

  test("are refused if they call a state near the goal unreachable", () => {
    const bytes = patternDatabase(parse("A>G, B>C")).toBytes();
    expect(() => loadPatternDatabase(parse("A>G, B>A"), bytes)).toThrow(/"B".*Infinity/);
  });

  test.each([0.5, 2])("are refused if the cost given is %d, and theirs 1", (price) => {
    const bytes = patternDatabase(twoWay).toBytes();
    expect(() => loadPatternDatabase(twoWay, bytes, { cost: () => price })).toThrow(/contradicts/);
  });

  test("a table with costs of its own opens with them, and without only as a lower bound", () => {
    const prices = fc.array(fc.constantFrom(0, 0.1, 1, 300), { minLength: 1 });
    fc.assert(
      fc.property(problems, prices, limits, ({ space, size, goals, distances }, list, limit) => {
        const cost = (from, to) => list[(7 * from + to) % list.length];
        const built = patternDatabase(space, { ...limit, cost });
        const states = Array.from({ length: size }, (_, n) => n);
        const load = (options) => loadPatternDatabase(space, built.toBytes(), options);
        expect(states.map(load({ cost }).heuristic)).toEqual(states.map(built.heuristic));
        const truth = (n) => Math.min(...goals.map((goal) => distances[n][goal]));
        if (states.some((n) => built.heuristic(n) > truth(n) * (1 + 1e-9))) {
          expect(load).toThrow(/contradicts/);
        }
        const share = (from, to) => Math.min(cost(from, to), space.cost?.(from, to) ?? 1);
        const low = patternDatabase(space, { ...limit, cost: share });
        const { heuristic } = loadPatternDatabase(space, low.toBytes());
        expect(states.map(heuristic)).toEqual(states.map(low.heuristic));
      }),
      { ...SEED, numRuns: 500 },
    );
  });

  test("the check ends on endless moves", () => {
    const bytes = patternDatabase(twoWay).toBytes();
    const state = [1, 0];
    const neighbors = function* () {
      for (;;) yield state;
    };
    expect(() => loadPatternDatabase({ ...twoWay, neighbors }, bytes)).toThrow(SearchError);
  });
});

test("patterns that hold a symbol work, but are not saved", () => {
  const lit = Symbol("lit");
  const lamp = (on) =>
    defineSpace({ moves: ([now]) => [{ to: [now ? 0 : on] }], goals: [[0]], undirected: true });
  for (const options of [{}, { pattern: (state) => `lamp ${structuralKey(state)}` }]) {
    const table = patternDatabase(lamp(lit), options);
    expect(table.heuristic([lit])).toBe(1);
    expect(table.toBytes).toThrow(/holds a symbol.*Put a string/);
    expect(patternDatabase(lamp("@0,"), options).toBytes).not.toThrow();
  }
});
