import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import {
  aStar,
  explore,
  loadPatternDatabase,
  patternDatabase,
  SearchError,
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
  [{ ...parse("A>G"), goal: () => true }, {}, /List every goal/],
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
    const hashed = loadPatternDatabase(parse("S>G"), fixture("mixed"));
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
    ["two-way", twoWay, twoWay],
    ["one-way", oneWay, oneWay],
    ["one-way, loaded with no way back", oneWay, { ...oneWay, predecessors: undefined }],
  ])("are refused: %s", (_title, built, loaded) => {
    for (const options of [{}, { patternRange: 10 }, { cost: () => 7 }]) {
      for (const [pattern, other] of [
        [first, second],
        [second, first],
      ]) {
        const bytes = patternDatabase(built, { ...options, pattern }).toBytes();
        expect(loadPatternDatabase(loaded, bytes, { pattern }).heuristic([0, 0])).toBe(0);
        expect(() => loadPatternDatabase(loaded, bytes, { pattern: other })).toThrow(
          /contradicts the moves near the goals/,
        );
      }
    }
  });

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

  test("a table with costs of its own opens with them and without, stopped or not", () => {
    const prices = fc.array(fc.constantFrom(0, 0.1, 1, 300), { minLength: 1 });
    fc.assert(
      fc.property(problems, prices, limits, ({ space, size }, list, limit) => {
        const cost = (from, to) => list[(7 * from + to) % list.length];
        const built = patternDatabase(space, { ...limit, cost });
        const states = Array.from({ length: size }, (_, n) => n);
        for (const options of [{}, { cost }]) {
          const { heuristic } = loadPatternDatabase(space, built.toBytes(), options);
          expect(states.map(heuristic)).toEqual(states.map(built.heuristic));
        }
      }),
      { ...SEED, numRuns: 500 },
    );
  });

  test("the check ends on endless moves", () => {
    const bytes = patternDatabase(twoWay).toBytes();
    const neighbors = function* () {
      for (;;) yield [1, 0];
    };
    expect(loadPatternDatabase({ ...twoWay, neighbors }, bytes).size).toBe(100);
  });
});
