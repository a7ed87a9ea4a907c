// A space whose moves arrive by promise gives the answer and the counts of the plain one.
import * as core from "@statespace/core";
import { formatCsv, formatTable } from "@statespace/core/report";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { heap, output, program } from "./support/child.ts";
import { chain, problems, SEED } from "./support/graphs.ts";
import { DEFINED } from "./support/own.ts";

const { bfs, bidirectionalBfs, defineSpace, deriveSpace, reverseSpace, searchAsync } = core;
const { explore, shortestPaths, captureGraph, countPaths, maximize, census, checkSpace } = core;
const STRATEGIES = { ...core.strategies, ...DEFINED };
const TOOLS = { explore, shortestPaths, captureGraph, countPaths, maximize, census, checkSpace };
const bothEnds = { bidirectional: true };
const never = () => new Promise(() => {});
const tick = () => new Promise((go) => setImmediate(go));

/** Makes methods answer after a seeded number of turns, and keeps what they were asked. */
function server(seed = 1) {
  const log = { asked: [], underWay: 0, most: 0, signals: new Set() };
  const later =
    (name, method) =>
    async (state, { signal }) => {
      log.asked.push(`${name} ${JSON.stringify(state)}`);
      log.signals.add(signal);
      log.most = Math.max(log.most, ++log.underWay);
      for (let turns = (seed = (seed * 48271) % 2147483647) % 3; turns > 0; turns--) await tick();
      log.underWay--;
      return method(state);
    };
  return { log, later };
}

/** A result as plain data, or the error in its place. */
async function outcome(call) {
  try {
    const result = await call();
    const lists = ["entries", "paths"].map((name) => result[name] && [...result[name]()]);
    return JSON.stringify([result, lists], (name, value) =>
      name === "elapsedMs" ? 0 : typeof value === "bigint" ? String(value) : value,
    );
  } catch (error) {
    return error.message;
  }
}

const FORMS = {
  neighbors({ space, admissible }, wrap) {
    const { neighbors, predecessors, undirected, cost, goal, goals, key } = space;
    const back = predecessors && wrap("predecessors", predecessors);
    const rest = { undirected, cost, goal, goals, key, heuristic: admissible.heuristic };
    return { ...rest, neighbors: wrap("neighbors", neighbors), predecessors: back };
  },
  moves: ({ arcs, goals, space }, wrap) =>
    defineSpace({
      moves: wrap("moves", (n) =>
        arcs.flatMap(([from, to, cost], move) => (from === n ? { to, cost, move } : [])),
      ),
      predecessors: space.predecessors && wrap("predecessors", space.predecessors),
      undirected: space.undirected,
      goals,
    }),
  derived: (problem, wrap) =>
    deriveSpace(FORMS.moves(problem, wrap), { allows: (_from, to) => to !== 3 }),
  reversed: (problem, wrap) =>
    deriveSpace(reverseSpace(FORMS.neighbors(problem, wrap)), { goals: problem.goals }),
  bits: (problem, wrap) => ({ ...FORMS.neighbors(problem, wrap), keyRange: 8, stateOf: Number }),
};
const someLimit = fc.oneof(
  fc.constant({}),
  ...["maxExpansions", "maxStates", "maxCost"].map((name) => fc.record({ [name]: fc.nat(6) })),
);

test.each([
  ...Object.entries({ ...STRATEGIES, ...TOOLS }).map(([name, call]) => [name, call, {}]),
  ["shortestPaths from both ends", shortestPaths, bothEnds],
])("%s agrees with the plain call, and asks once for each state", async (_name, call, own) => {
  const forms = fc.constantFrom(...Object.values(FORMS));
  const widths = fc.constantFrom(1, 2, 8);
  await fc.assert(
    fc.asyncProperty(
      problems,
      forms,
      someLimit,
      widths,
      async (problem, form, limit, concurrency) => {
        const { log, later } = server(problem.arcs.length + 1);
        const [start, options] = [core.startFrom(problem.starts), { ...own, ...limit }];
        const plain = await outcome(() =>
          call(
            form(problem, (_name, method) => method),
            start,
            options,
          ),
        );
        const awaited = await outcome(() =>
          searchAsync(call, form(problem, later), start, { ...options, concurrency }),
        );
        expect(awaited).toBe(plain);
        expect(log.asked).toEqual([...new Set(log.asked)]);
        expect(log.most).toBeLessThanOrEqual(concurrency);
        expect([...log.signals].every((signal) => signal.aborted)).toBe(true);
      },
    ),
    { ...SEED, numRuns: 150 },
  );
});

const tree = { neighbors: (n) => [2 * n, 2 * n + 1], goal: (n) => n === 300, key: Number };

test.each(["bfs", "dijkstra", "beam"])("%s asks for several states in one tick", async (name) => {
  const batches = [];
  let batch;
  const neighbors = async (n) => {
    if (batch === undefined) queueMicrotask(() => (batch = undefined), batches.push((batch = [])));
    batch.push(n);
    await tick();
    return tree.neighbors(n);
  };
  const result = await searchAsync(core[name], { ...tree, neighbors }, 1, { concurrency: 16 });
  expect(result.cost).toBe(8);
  expect(Math.max(...batches.map(({ length }) => length))).toBe(16);
  expect(batches.length).toBeLessThan(result.stats.expanded / 6);
});

describe.each(Object.entries({ ...STRATEGIES, ...TOOLS }))("%s", (_name, call) => {
  const stuck = { ...chain(9), neighbors: async (n) => (n === 4 ? never() : [n + 1]) };

  test("times out, and can be aborted, on a promise that never settles", async () => {
    expect((await searchAsync(call, stuck, 0, { timeoutMs: 15 })).reason).toBe("timeout");
    const signal = AbortSignal.timeout(15);
    const alive = setTimeout(() => {}, 5000);
    expect((await searchAsync(call, stuck, 0, { signal })).reason).toBe("aborted");
    clearTimeout(alive);
  });

  test("is ended by the very rejection that it needs", async () => {
    const error = new RangeError("down");
    const neighbors = async (n) => (n === 4 ? Promise.reject(error) : [n + 1]);
    await expect(searchAsync(call, { ...stuck, neighbors }, 0)).rejects.toBe(error);
  });
});

test.each([
  (error) => Promise.reject(error),
  (error) => {
    throw error;
  },
])("a fault at a state that is never needed does no harm (%#)", async (fail) => {
  const asked = [];
  const neighbors = (n) => (
    asked.push(n),
    n === 3 ? fail(new Error("down")) : tick().then(() => tree.neighbors(n))
  );
  const result = await searchAsync(bfs, { ...tree, neighbors, goal: (n) => n === 4 }, 1);
  expect([result.path, asked]).toEqual([
    [1, 2, 4],
    [1, 2, 3],
  ]);
});

test("a path is real where the key merges states", async () => {
  const mirror = {
    neighbors: async (n) => [-n - Math.sign(n)],
    predecessors: async (n) => [Math.abs(n) - 1],
    key: Math.abs,
  };
  const result = await searchAsync(
    bidirectionalBfs,
    { ...mirror, goal: (n) => Math.abs(n) === 5, goals: [5] },
    1,
  );
  expect(result.path).toEqual([1, -2, 3, -4, 5]);
});

test("a call that cannot wait names the one that can, and leaves no rejection unhandled", async () => {
  const space = { ...chain(3), neighbors: async (n, { signal }) => (signal, [n + 1]) };
  const message = /cannot wait.*searchAsync/;
  expect(() => bfs(space, 0)).toThrow(message);
  expect(() => core.createSearch(bfs, space, 0).advance()).toThrow(message);
  expect(() => [...core.cheapestPaths(space, 0)]).toThrow(message);
  expect(() => core.compare(space, 0)).toThrow(message);
  await expect(searchAsync(core.createRouter, space, 0)).rejects.toThrow(/captureGraph/);
  await expect(searchAsync(bfs, space, 0, { concurrency: 0 })).rejects.toThrow(/concurrency is 0/);
  await tick();
});

test("a comparison shows each row's requests and rounds", async () => {
  const { log, later } = server();
  const space = { ...tree, neighbors: later("neighbors", tree.neighbors) };
  const strategies = [
    bfs,
    { name: "guided", search: core.aStar, space: (own) => ({ ...own, heuristic: () => 0 }) },
    { name: "foreign", search: (...args) => bfs(...args) },
  ];
  const rows = await searchAsync(core.compare, space, 1, { strategies, timeoutMs: 60_000 });
  const [wide, guided, foreign] = rows;
  const [narrow] = await searchAsync(core.compare, space, 1, {
    strategies: [bfs],
    timeoutMs: 60_000,
    concurrency: 1,
  });
  expect(narrow).toMatchObject({ cost: 8, expanded: 150, requests: 150, rounds: 150 });
  expect(wide.rounds).toBeLessThan(75);
  expect([guided.cost, foreign.status]).toEqual([8, "skipped"]);
  expect(log.most).toBe(8);
  expect(formatTable(rows)).toMatch(/stored +requests +rounds +time/);
  expect(formatCsv(rows)).toContain("stored,requests,rounds,medianMs");
  const plan = core.planComparison([{ space, start: 1 }], {
    strategies,
    concurrency: 1,
    timeoutMs: 60_000,
  });
  expect(await plan.runAsync(0, 0)).toMatchObject({ cost: 8, requests: 150 });
});

test("what has been fetched counts towards memory", async () => {
  const fetching =
    "{ ...space, neighbors: async (s) => [make(read(s) + 2), ...new Array(20).fill(0).map(() => make(0))] }";
  const body = `(await core.searchAsync(core.bfs, ${fetching}, start)).reason`;
  expect(await output(program("kilobyte", body), heap(128))).toBe("memory");
});

test.each(["goal", "key", "cost", "heuristic"])(
  "an async %s that rejects is refused, and leaves no rejection unhandled",
  async (name) => {
    const space = { ...chain(3), [name]: () => Promise.reject(new Error("late")) };
    await expect(searchAsync(core.aStar, space, 0)).rejects.toThrow(/promise/);
    await tick();
  },
);

test("a timeout does not wait for the moves of the closest path", async () => {
  const cached = new Set([0, 1]);
  const space = defineSpace({
    moves: (n) => (cached.delete(n) ? [{ to: n + 1 }] : never()),
    heuristic: (n) => 9 - n,
    goals: [9],
  });
  expect((await searchAsync(core.aStar, space, 0, { timeoutMs: 20 })).reason).toBe("timeout");
});

test("a captured graph serves the calls that cannot wait", async () => {
  const space = { ...chain(3), neighbors: async (n) => (n < 3 ? [n + 1] : []) };
  const graph = await searchAsync(captureGraph, space, 0);
  const loaded = defineSpace({ moves: (state) => graph.movesFrom(state), goal: space.goal });
  expect([...core.cheapestPaths(loaded, 0)].map(({ path }) => path)).toEqual([[0, 1, 2, 3]]);
});

test("a tool with async steps, or that reads moves which it has not kept, is refused", () => {
  const toolOf = (begin) => () => core.defineTool({ name: "mine", begin })(chain(3), 0);
  expect(toolOf(() => ({ async *steps() {}, result: () => ({}) }))).toThrow(/neither may be async/);
  expect(toolOf((space) => ({ *steps() {}, result: () => space.strongComponents() }))).toThrow(
    /keepMoves/,
  );
});
