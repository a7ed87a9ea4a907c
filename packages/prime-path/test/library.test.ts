import { readFileSync } from "node:fs";
import {
  aStar,
  checkSpace,
  deriveSpace,
  explore,
  reverseSpace,
  SearchError,
  shortestPaths,
  startFrom,
  strategies,
} from "@statespace/core";
import {
  primeGraph,
  primePassword,
  primePath,
  primeSpace,
  primeStats,
} from "@statespace/prime-path";
import fc from "fast-check";
import { bidirectional, singleSourceLength } from "graphology-shortest-path";
import { brandes } from "graphology-shortest-path/unweighted.js";
import { describe, expect, test } from "vitest";
import {
  changedPositions,
  FOUR_DIGIT_HISTOGRAM,
  isLadder,
  isPrime,
  isPrimeBig,
  primesOfLength,
} from "./support/oracle.ts";

const DATA = process.env.STATESPACE_DATA;
const SEED = { seed: 1033, numRuns: 150 };

test("composite starts are left by the shortest way, or refused", () => {
  const { bidirectionalAStar, bidirectionalBfs } = strategies;
  expect(bidirectionalBfs(primeSpace(8179), startFrom([1000, 8170])).path).toEqual([8170, 8179]);
  expect(bidirectionalBfs(primeSpace(294001), startFrom([294000, 294002])).cost).toBe(1);
  expect(() => bidirectionalAStar(primeSpace(8179), startFrom([1033, 8170]))).toThrow(
    /8170 is not prime/,
  );
});

test("a copy of primeSpace follows its own neighbors", () => {
  const space = primeSpace(8779);
  const neighbors = (n) => space.neighbors(n).filter((next) => next !== 3739);
  expect(aStar(space, 3733).path).toContain(3739);
  const { path } = aStar({ ...space, neighbors }, 3733);
  expect(path.at(-1)).toBe(8779);
  expect(path).not.toContain(3739);
});

test("a prime can be blocked in a derived space, in both directions", () => {
  const graph = primeGraph({ digits: 4 });
  graph.dropNode("3739");
  const steps = bidirectional(graph, "3733", "8779").length - 1;
  const space = deriveSpace(primeSpace(8779), { allows: (_from, to) => to !== 3739 });
  for (const name of ["aStar", "bidirectionalBfs", "bidirectionalAStar"])
    expect(strategies[name](space, 3733).cost).toBe(steps);
  expect(explore(reverseSpace(space), 8779).distanceTo(3733)).toBe(steps);
  expect(checkSpace(space, 3733).problems).toEqual([]);
});

describe("primePath", () => {
  describe.each([undefined, ...Object.keys(strategies)])("with the strategy %s", (strategy) => {
    // The first three are the sample of NWERC 2006, problem G. A leading zero would shorten two.
    test.each([
      [1033, 8179, 6],
      [1373, 8017, 7],
      [1033, 1033, 0],
      [1009, 2017, 5],
      [7, 2, 1],
    ])("%i to %i takes %i steps", (from, to, steps) => {
      const { path, cost } = primePath(from, to, { strategy });
      expect([path[0], path.at(-1), isLadder(path)]).toEqual([from, to, true]);
      if (strategy === "greedy" || strategy === "dfs") expect(cost).toBeGreaterThanOrEqual(steps);
      else expect(cost).toBe(steps);
    });

    test("an isolated prime has no ladder", () => {
      expect(primePath(294001, 100003, { strategy }).status).toBe("unreachable");
      const limits = { strategy, maxExpansions: 100_000 };
      expect(primePath(100003, 294001, limits).status).toBe(
        strategy === "idaStar" || strategy === "beam" ? "stopped" : "unreachable",
      );
    });
  });

  test("gives the known histogram over all four-digit pairs", () => {
    const primes = primesOfLength(4);
    const histogram = Array(9).fill(0);
    for (const from of primes) for (const to of primes) histogram[primePath(from, to).cost]++;
    expect(histogram).toEqual(FOUR_DIGIT_HISTOGRAM);
  });

  test("agrees with bidirectionalBfs at the longest length that has a table, in every base", () => {
    for (let base = 2; base <= 36; base++) {
      let high = base;
      while (high * base <= 2 ** 21) high *= base;
      const prime = fc.integer({ min: high / base, max: high - 1 }).filter(isPrime);
      fc.assert(
        fc.property(prime, prime, (from, to) => {
          const { status, cost, path } = primePath(from, to, { base });
          const expected = primePath(from, to, { base, strategy: "bidirectionalBfs" });
          expect([status, cost]).toEqual([expected.status, expected.cost]);
          if (path) expect([path[0], path[cost], isLadder(path, base)]).toEqual([from, to, true]);
        }),
        { ...SEED, numRuns: 10 },
      );
    }
  });

  test("neither earlier queries nor limits that do not bind change a result", () => {
    const query = (limits) => {
      const { path, stats } = primePath(100003, 999983, limits);
      return { path, stats: { ...stats, elapsedMs: 0 } };
    };
    const first = query();
    for (const from of primesOfLength(6).slice(0, 200)) primePath(from, 999979);
    const { expanded: maxExpansions, stored: maxStates } = first.stats;
    expect(query({ maxExpansions, maxStates, maxCost: first.path.length - 1 })).toEqual(first);
  });

  test.each([
    ["maxExpansions", { maxExpansions: 2 }],
    ["maxStates", { maxStates: 3 }],
    ["maxCost", { maxCost: 5 }],
    ["timeout", { timeoutMs: 0 }],
    ["aborted", { signal: AbortSignal.abort() }],
  ])("stops for %s", (reason, limits) => {
    expect(primePath(1033, 8179, limits)).toMatchObject({ status: "stopped", reason });
  });

  test("a tiny component at either end is found at once", () => {
    expect(primePath(10000019, 89391959, { maxExpansions: 5 }).status).toBe("unreachable");
    expect(primePath(89391959, 10000019, { maxExpansions: 5 }).status).toBe("unreachable");
  });

  test("reaches 15 digits, and the largest primes below 2^53", () => {
    const { path, cost } = primePath(310496526634999, 571376953007027);
    expect([cost, isLadder(path)]).toEqual([17, true]);
    const largest = 2 ** 53 - 111;
    expect(
      checkSpace(primeSpace(largest, { base: 2 }), largest, { maxExpansions: 50 }).problems,
    ).toEqual([]);
  });

  test.each([
    [4, 10],
    [10, 2],
    [6, 3],
    [3, 16],
    [2, 36],
  ])("agrees with graphology-shortest-path on %i digits in base %i", (digits, base) => {
    const graph = primeGraph({ digits, base });
    const prime = fc.constantFrom(...graph.nodes());
    fc.assert(
      fc.property(prime, prime, (from, to) => {
        const expected = bidirectional(graph, from, to)?.length;
        for (const strategy of [undefined, aStar, "bidirectionalAStar"]) {
          expect(primePath(+from, +to, { base, strategy }).path?.length).toBe(expected);
        }
        const { count } = shortestPaths(primeSpace(+to, { base }), +from);
        expect(Number(count)).toBe(expected ? brandes(graph, from)[2][to] : 0);
      }),
      SEED,
    );
  });

  test.skipIf(!DATA)("gives every distance in primes/ladders.tsv (needs STATESPACE_DATA)", () => {
    const rows = readFileSync(`${DATA}/primes/ladders.tsv`, "utf8").trim().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(100);
    for (const [base, from, to, steps] of rows.map((row) => row.split("\t"))) {
      const { status, path, cost } = primePath(+from, +to, { base: +base });
      expect(status === "unreachable" ? "Impossible" : String(cost), `${from} ${to}`).toBe(steps);
      if (path) expect(isLadder(path, +base)).toBe(true);
    }
  });

  test.each([
    [[1033, 8180], /8180 is not prime/],
    [[1, 2], /1 is not prime/],
    [[1033, 97], /differ in length/],
    [["1033", 8179], /"1033"/],
    [[1033.5, 8179], /1033.5/],
    [[1000000000000037, 1000000000000091], /limit is 15 digits/],
    [[1033, 8179, { base: 37 }], /2 to 36/],
    [[1033, 8179, { bas: 3 }], /"bas".*base/],
    [[1033, 8179, { strategy: "constructor" }], /strategy is "constructor".* one of: bfs/],
  ])("refuses %j", (args, text) => {
    expect(() => primePath(...args)).toThrow(text);
    expect(() => primePath(...args)).toThrow(SearchError);
  });
});

test("primeSpace is sound, and refuses a start of another length", () => {
  expect(checkSpace(primeSpace(8179), 1033)).toMatchObject({
    problems: [],
    complete: true,
    statesChecked: 1061,
  });
  expect(
    checkSpace(primeSpace(163523058541), 318748126057, { maxExpansions: 50 }).problems,
  ).toEqual([]);
  expect(() => aStar(primeSpace(8179), 97)).toThrow(/97 is not a number of 4 digits/);
});

test.each([
  [3733, 8779, 3],
  [1033, 1033, 0],
  [1000, 1000, 0],
  [1000, 1009, 1],
  [1009, 1000, -1],
  [2200, 1033, 5],
])("primePassword(%i, %i) is %i", (current, next, changes) => {
  expect(primePassword(current, next)).toBe(changes);
});

test("the heuristic counts differing digits in every base and length", () => {
  const primeFrom = (n) => (isPrimeBig(n) ? n : primeFrom(n - 1));
  for (let base = 2; base <= 36; base++) {
    for (let low = base; low * base <= 2 ** 53; low *= base) {
      const target = primeFrom(low * base - 1);
      const others = [0, 0.13, 0.5, 0.77, 0.999].map((part) =>
        Math.floor(low + part * low * (base - 1)),
      );
      const { heuristic } = primeSpace(target, { base });
      expect(others.map(heuristic)).toEqual(
        others.map((n) => changedPositions(n, target, base).length),
      );
    }
  }
});

test("primePassword refuses anything but four digits", () => {
  expect(() => primePassword(997, 1033)).toThrow(/997/);
});

describe("primeGraph", () => {
  test("has the known size and distances for four digits", () => {
    const graph = primeGraph({ digits: 4 });
    expect([graph.type, graph.order, graph.size]).toEqual(["undirected", 1061, 4107]);
    const histogram = Array(9).fill(0);
    for (const node of graph.nodes())
      for (const d of Object.values(singleSourceLength(graph, node))) histogram[d]++;
    expect(histogram).toEqual(FOUR_DIGIT_HISTOGRAM);
  });

  test.each([
    [1, 10],
    [3, 10],
    [1, 2],
    [8, 2],
    [2, 36],
  ])("is the brute-force graph of %i digits in base %i", (digits, base) => {
    const primes = primesOfLength(digits, base);
    const expected = primes.flatMap((a) =>
      primes
        .filter((b) => a < b && changedPositions(a, b, base).length === 1)
        .map((b) => `${a} ${b} ${changedPositions(a, b, base)}`),
    );
    const graph = primeGraph({ digits, base });
    expect(graph.nodes().map(Number)).toEqual(primes);
    expect(graph.mapEdges((_, { position }, a, b) => `${a} ${b} ${position}`).sort()).toEqual(
      expected.sort(),
    );
  });
});

describe("primeStats", () => {
  // Primes: OEIS A006879. Components: A158576 (W. Edwin Clark). Diameter: A353737 (Michael S.
  // Branicky), less one.
  test.each([
    [1, 4, 6, 1, 1],
    [2, 21, 62, 1, 3],
    [3, 143, 517, 1, 6],
    [4, 1061, 4107, 1, 8],
    [5, 8363, 33393, 1, 10],
    [6, 68906, 279563, 7, 12],
    [7, 586081, 2412224, 38, undefined],
    [8, 5096876, 21157303, 365, undefined],
  ])(
    "matches the published figures for %i digits",
    (digits, primes, edges, components, diameter) => {
      const stats = primeStats({ digits, diameter: diameter !== undefined });
      expect(stats).toMatchObject({ primes, edges, components });
      expect(stats.diameter).toBe(diameter);
      if (diameter) expect(primePath(...stats.diameterEnds).cost).toBe(diameter);
      if (digits === 6) expect(stats).toMatchObject({ isolated: 6, largestComponent: 68900 });
    },
  );

  test("matches the components in base 2 (OEIS A145667)", () => {
    const counts = Array.from(
      { length: 13 },
      (_, i) => primeStats({ digits: i + 1, base: 2 }).components,
    );
    expect(counts).toEqual([0, 1, 1, 2, 1, 2, 4, 11, 13, 19, 29, 43, 107]);
  });

  test.each([
    [1, 2],
    [4, 2],
    [13, 2],
    [8, 3],
    [5, 6],
    [3, 19],
  ])("finds the diameter of %i digits in base %i", (digits, base) => {
    const graph = primeGraph({ digits, base });
    const farthest = graph.mapNodes((node) =>
      Math.max(...Object.values(singleSourceLength(graph, node))),
    );
    expect(primeStats({ digits, base, diameter: true }).diameter).toBe(Math.max(0, ...farthest));
  });
});
