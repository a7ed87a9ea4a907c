// The rule for costs, against exact arithmetic, and inputs that must cost no more than their size.
import * as core from "@statespace/core";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { chain, endless, parse, SEED, spaceOf } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const ALL = { ...core.strategies, ...DEFINED };
const OPTIMAL = [
  "dijkstra",
  "aStar",
  "bidirectionalAStar",
  "idaStar",
  "plainAStar",
  "anytimeAStar",
  "dominanceAStar",
];

function grid(side, isOpen = () => true) {
  const neighbors = (n) => {
    const [x, y] = [n % side, Math.floor(n / side)];
    return [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ]
      .filter(([a, b]) => a >= 0 && b >= 0 && a < side && b < side && isOpen(a, b))
      .map(([a, b]) => b * side + a);
  };
  const last = side * side - 1;
  return {
    neighbors,
    predecessors: neighbors,
    key: (n) => n,
    goal: (n) => n === last,
    goals: [last],
  };
}
const noise = (n, below) => (Math.imul(n + 1, 0x9e3779b1) >>> 12) % below;

describe.each(OPTIMAL)("%s", (name) => {
  const search = ALL[name];

  test.each([1e9, 1e12, 1e15])("sees a small difference after a toll of %d", (toll) => {
    expect(search(parse(`S>T ${toll}, T>G 1.5, T>A 0.25, A>G 0.5`), "S").cost).toBe(toll + 0.75);
  });

  test("sees a difference of a ten-thousandth after a toll of a billion", () => {
    expect(search(parse("S>T 1e9, T>G 0.0004, T>A 0.0001, A>G 0.0001"), "S").path).toEqual([
      ..."STAG",
    ]);
  });

  test("does not take the order of summing for a fault", () => {
    const space = parse(`S>A 1e15, A>B 3e15, B>G ${2e15 / 3}, A>X ${5e15 / 3}`);
    expect(search(space, "S").path).toEqual([..."SABG"]);
  });

  test("is within rounding of exact arithmetic, and exact where no sum rounds", () => {
    const exact = (cost) => BigInt(cost * 2 ** 100);
    const costs = {
      eighths: fc
        .tuple(fc.nat(20), fc.constantFrom(0, 0, 1e6, 1e12, 1e14))
        .map(([a, toll]) => a / 8 + toll),
      any: fc
        .tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: -9, max: 15 }))
        .map(([a, power]) => (a / 7) * 10 ** power),
    };
    for (const [kind, cost] of Object.entries(costs)) {
      const arcs = fc.array(fc.tuple(fc.nat(6), fc.nat(6), cost), { minLength: 12, maxLength: 26 });
      fc.assert(
        fc.property(arcs, (arcs) => {
          const least = [0n];
          for (let round = 0; round < 7; round++) {
            for (const [a, b, c] of arcs)
              if (a in least && !(least[b] <= least[a] + exact(c))) least[b] = least[a] + exact(c);
          }
          const space = spaceOf(arcs, [6]);
          const { status, path } = search(space, 0);
          expect(status).toBe(6 in least ? "found" : "unreachable");
          if (status !== "found") return;
          const sum = path
            .slice(1)
            .reduce((total, to, i) => total + exact(space.cost(path[i], to)), 0n);
          expect(sum - least[6]).toBeLessThanOrEqual(
            kind === "eighths" ? 0n : (least[6] * 32n) >> 53n,
          );
        }),
        { ...SEED, numRuns: 400 },
      );
    }
  });
});

test.each(["dijkstra", "aStar", "bidirectionalAStar"])(
  "%s prices a grid in eighths exactly behind a toll",
  (name) => {
    const open = { ...grid(100), cost: (_from, to) => (1 + noise(to, 16)) / 8 };
    const tolled = {
      ...open,
      neighbors: (n) => (n < 0 ? [0] : open.neighbors(n)),
      predecessors: (n) => (n < 0 ? [] : n === 0 ? [-1, 1, 100] : open.neighbors(n)),
      cost: (from, to) => (from < 0 ? 1e12 : open.cost(from, to)),
    };
    const inUnits = core.dijkstra({ ...open, cost: (from, to) => 8 * open.cost(from, to) }, 0).cost;
    expect(ALL[name](tolled, -1).cost).toBe(1e12 + inUnits / 8);
  },
);

test.each(Object.keys(ALL))(
  "%s finds 100,000 moves of 0.1 within a maxCost of 10,000, and no less",
  (name) => {
    const space = { ...chain(100_000), cost: () => 0.1, heuristic: (n) => (100_000 - n) * 0.1 };
    expect(ALL[name](space, 0, { maxCost: 10_000 }).status).toBe("found");
    if (name !== "idaStar")
      expect(ALL[name]({ ...space, heuristic: undefined }, 0, { maxCost: 9999.999 }).reason).toBe(
        "maxCost",
      );
  },
);

describe("a noisy geographic heuristic", () => {
  const latitude = (n) => ((48 + n * 1e-4) * Math.PI) / 180;
  const apart = (a, b) => {
    const [p, q] = [latitude(a), latitude(b)];
    return (
      6_371_000 * Math.acos(Math.min(1, Math.sin(p) * Math.sin(q) + Math.cos(p) * Math.cos(q)))
    );
  };
  const space = {
    ...chain(59),
    cost: apart,
    heuristic: (n) => apart(n, 59),
    reverseHeuristic: apart,
  };

  test.each(OPTIMAL)("does not trouble %s", (name) => {
    expect(ALL[name](space, 0).path).toHaveLength(60);
  });

  test("is still refused where it is grossly inconsistent, or off by one in integers", () => {
    const gross = { ...space, heuristic: (n) => apart(n, 59) * 1.1 };
    expect(() => core.bidirectionalAStar(gross, 0)).toThrow(/inconsistent/);
    const slight = { ...chain(3), cost: () => 1e6, heuristic: (n) => (n === 0 ? 1e6 + 1 : 0) };
    expect(() => core.bidirectionalAStar(slight, 0)).toThrow(/inconsistent/);
  });
});

test.each(Object.keys(ALL).filter((name) => name !== "idaStar"))(
  "a maxCost that cannot bind leaves the work of %s as it is",
  (name) => {
    for (const goals of [[], [6399]]) {
      const space = {
        ...grid(80),
        goals,
        goal: (n) => goals.includes(n),
        cost: (a, b) => 1 + noise(a * 7 + b, 100),
        heuristic: () => 0,
      };
      const { stats, path } = ALL[name](space, 0);
      expect(ALL[name](space, 0, { maxCost: 1e9 })).toMatchObject({
        ...(path && { path }),
        stats: { expanded: stats.expanded },
      });
    }
  },
);

test.each(["dfs", "greedy"])(
  "a maxCost that binds makes %s expand each state at most twice",
  (name) => {
    const space = {
      ...grid(80),
      goal: () => false,
      cost: (a, b) => 1 + noise(a * 7 + b, 100),
      heuristic: (n) => noise(n, 2),
    };
    const { reason, stats } = ALL[name](space, 0, { maxCost: 3000 });
    expect(reason).toBe("maxCost");
    expect(stats.expanded).toBeLessThanOrEqual(2 * 6400);
  },
);

describe("a weight does not make the search reopen without end", () => {
  const space = {
    ...grid(600, (x, y) => y !== 597 || x === 0),
    heuristic: (n) => 1198 - (n % 600) - Math.floor(n / 600),
  };
  const plain = core.aStar(space, 300);

  test.each([1.1, 1.5, 2, 5])("aStar at %d", (heuristicWeight) => {
    const { cost, stats } = core.aStar(space, 300, { heuristicWeight });
    expect(cost).toBeLessThanOrEqual(heuristicWeight * plain.cost);
    expect(stats.expanded).toBeLessThanOrEqual(3 * plain.stats.expanded);
  });

  test("anytimeAStar", () => {
    const controller = new AbortController();
    const { stats } = core.anytimeAStar(space, 300, {
      heuristicWeight: 2,
      signal: controller.signal,
      onSolution: () => controller.abort(),
    });
    expect(stats.expanded).toBeLessThanOrEqual(3 * plain.stats.expanded);
  });
});

test("bidirectionalAStar's work is linear in its starts", () => {
  let calls = 0;
  const space = {
    ...chain(40_000),
    reverseHeuristic: (n, start) => (calls++, Math.abs(n - start)),
  };
  const starts = core.startFrom(Array.from({ length: 32_000 }, (_, i) => i));
  expect(core.bidirectionalAStar(space, starts).cost).toBe(8001);
  expect(calls).toBeLessThan(1_000_000);
});

describe("on a clock that the space moves", () => {
  async function withClock(action) {
    const clock = { ms: 0 };
    const now = vi.spyOn(performance, "now").mockImplementation(() => (clock.ms += 1e-5));
    try {
      await action(clock);
    } finally {
      now.mockRestore();
    }
  }

  test.each([0, 63, 1000, 4097])(
    "a timeout is noticed within 16 expansions, after %i quick ones",
    (quick) =>
      withClock((clock) => {
        for (const search of Object.values(ALL)) {
          let count = 0;
          const onExpand = () => (clock.ms += ++count > quick ? 50 : 0);
          expect(search(endless, 0, { timeoutMs: 20, onExpand }).reason).toBe("timeout");
          expect(count).toBeLessThanOrEqual(quick === 0 ? 1 : quick + 16);
        }
      }),
  );

  test("a timeout is noticed within one endless expansion", () =>
    withClock((clock) => {
      function* neighbors() {
        for (let n = 1; ; n++, clock.ms++) yield n;
      }
      expect(core.bfs({ ...endless, neighbors }, 0, { timeoutMs: 20 }).reason).toBe("timeout");
      expect(clock.ms).toBeLessThan(20 + 512);
    }));

  test("400 async searches hold the event loop no longer than a few", () =>
    withClock(async (clock) => {
      const controller = new AbortController();
      const options = { signal: controller.signal, onExpand: () => (clock.ms += 0.01) };
      const searches = Array.from({ length: 400 }, () =>
        core.searchAsync(core.bfs, endless, 0, options),
      );
      expect(clock.ms).toBeLessThan(20);
      for (let turn = 0; turn < 5; turn++) {
        const before = clock.ms;
        await new Promise(setImmediate);
        expect(clock.ms - before).toBeLessThan(7);
      }
      controller.abort();
      expect(new Set((await Promise.all(searches)).map(({ reason }) => reason))).toEqual(
        new Set(["aborted"]),
      );
    }));
});

test.each(OPTIMAL)("%s accepts its own cost as maxCost where an estimate rounds to 1", (name) => {
  const tenths = {
    neighbors: (n) => [n + 1],
    predecessors: (n) => [n - 1],
    cost: () => 0.1,
    heuristic: (n) => (10 - n) * 0.1,
    goal: (n) => n === 10,
    goals: [10],
    key: (n) => n,
  };
  const { cost } = ALL[name](tenths, 0);
  expect(ALL[name](tenths, 0, { maxCost: cost })).toMatchObject({ status: "found", cost });
});
