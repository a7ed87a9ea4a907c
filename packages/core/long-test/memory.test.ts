// The process must live. These run on this Node, and on the one that NODE_24 names too.
import { totalmem } from "node:os";
import { describe, expect, test } from "vitest";
import { heap, output, program } from "../test/support/child.ts";

const NODES = [process.execPath, process.env.NODE_24].filter(Boolean);
if (NODES.length < 2) console.warn("NODE_24 is unset, so memory is tested on one Node only.");

const STRATEGIES = [
  "bfs",
  "dfs",
  "dijkstra",
  "aStar",
  "greedy",
  "bidirectionalBfs",
  "bidirectionalAStar",
  "beam",
  "anytimeAStar",
  "dominanceAStar",
];
const CALLS = [
  ...[...STRATEGIES, "explore", "shortestPaths", "createRouter"].map(
    (name) => `core.${name}(space, start).reason`,
  ),
  "core.idaStar({ ...space, cost: () => 0 }, start).reason",
  "ended(core.cheapestPaths(space, start)).reason",
  "ended(core.simplePaths(space, start)).reason",
  "core.checkSpace(space, start, { maxExpansions: Infinity }).reason",
  "(() => { try { toGraphology(space, start); } catch (error) { return /ran out of (memory)/.exec(error.message)[1]; } })()",
  "core.compare(space, start, { strategies: ['bfs'], timeoutMs: Infinity })[0].reason",
  "(await core.searchAsync(core.aStar, space, start)).reason",
  "await (async (search) => { while (!search.advance(start.length > 999 ? 1 : 999)) await new Promise((go) => setTimeout(go)); return search.result.reason; })(core.createSearch(core.bfs, space, start))",
];
const RUNAWAY = "core.bfs(space, start).reason";
const withNeighbors = (call, generator) =>
  `((space) => { try { return ${call}; } catch (error) { return error.name; } })({ ...space, *neighbors(s) { ${generator} } })`;

describe.each(NODES)("%s", (node) => {
  const run = (states, body, flags, before) => output(program(states, body, before), flags, node);

  test.concurrent.each(
    ["kilobyte", "fat"].flatMap((states) => CALLS.map((call) => [call, states])),
  )("%s stops on %s states", async (call, states) =>
    expect(await run(states, call, heap(128))).toBe("memory"),
  );

  test("maximize has only a best path once memory has run out", async () => {
    const call = "core.maximize({ ...space, goal: undefined }, start)";
    const body = `(({ status, reason, best }) => [status, reason, best.total > 0].join())(${call})`;
    expect(await run("kilobyte", body, heap(128))).toBe("stopped,memory,true");
  });

  test("a path through nearly all of its plain states fits in memory, or the search stops", async () => {
    const chain = `core.defineSpace({ moves: ({ n }) => [{ to: { n: n + 1, rest: [[], []] } }], goal: ({ n }) => n === 3e6 })`;
    const body = `core.dijkstra(${chain}, { n: 0, rest: [[], []] }).reason`;
    expect(await run("number", body, heap(128))).toBe("memory");
  });

  const KEEPERS = ["bfs", "aStar", "bidirectionalBfs", "bidirectionalAStar", "explore"];
  test.concurrent.each(
    ["number", "string", "typed"].flatMap((states) => KEEPERS.map((name) => [name, states])),
  )("%s stops on %s states", async (name, states) =>
    expect(await run(states, `core.${name}(space, start).reason`, heap(128))).toBe("memory"),
  );

  test.concurrent.each(
    [
      "for (let i = 1; i <= 3000; i++) yield new Array(12_800).fill(3000 * read(s) + i);",
      "for (let i = 1; ; i++) yield make(i);",
    ].flatMap((wide) =>
      CALLS.filter(
        (call) => /bfs|aStar\(|explore|Paths|checkSpace|beam/.test(call) && !call.includes("await"),
      ).map((call) => [call, wide]),
    ),
  )("%s survives one wide expansion: %s", async (call, wide) => {
    expect(await run("kilobyte", withNeighbors(call, wide), heap(256))).toMatch(
      /^(memory|SearchError)$/,
    );
  });

  test.concurrent.each([
    "for (let i = 0; i < 1500; i++) yield i;",
    "for (let i = 0; ; i++) yield i;",
  ])("checkSpace gives a report that is not complete: %s", async (moves) => {
    const call = "core.checkSpace({ neighbors: space.neighbors, key }, start).complete";
    expect(await run("number", withNeighbors(call, moves), heap(128))).toBe("false");
  });

  const IN_PLACE = `inPlace: { copy: (s) => [...s], moves: () => [0], apply: (s) => (s[0] += 2, 1), undo: (s) => (s[0] -= 2) }`;
  test.concurrent.each(["kilobyte", "fat"])(
    "in place, idaStar keeps room for a path of %s states",
    async (states) => {
      const call = `core.idaStar({ ...space, heuristic: (s) => 1e9 - s[0] / 2, ${IN_PLACE} }, start).reason`;
      expect(await run(states, call, heap(128))).toBe("memory");
    },
  );

  const ENDLESS = `core.defineSpace({ *moves() { for (let i = 1; ; i++) yield { to: make(i) }; }, undirected: true, goal: () => false, key })`;
  test.concurrent.each([
    `core.checkSpace(${ENDLESS}, start)`,
    `core.explore(core.reverseSpace(${ENDLESS}), start)`,
    `core.idaStar({ ...${ENDLESS}, ${IN_PLACE} }, start)`,
  ])("%s stops on endless moves", async (call) =>
    expect(await run("kilobyte", `${call}.reason`, heap(128))).toBe("memory"),
  );

  test.concurrent("a pattern database stops, and is still a lower bound", async () => {
    const wide = "{ ...space, predecessors: (s) => [make(2 * read(s)), make(2 * read(s) - 1)] }";
    const body = `((table) => [table.reason, table.heuristic(make(-1))].join())(core.patternDatabase(${wide}))`;
    expect(await run("kilobyte", body, heap(128))).toBe("memory,0");
  });

  test.concurrent.each([[[...heap(128), "--max-semi-space-size=128"]], [heap(32)]])(
    "stops under %j",
    async (flags) => {
      for (const states of ["kilobyte", "fat", "string"]) {
        expect(await run(states, RUNAWAY, flags)).toBe("memory");
      }
    },
  );

  test.concurrent("stops under a heap that is a percentage of the machine", async ({ skip }) => {
    const flag = "--max-old-space-size-percentage";
    const isKnown = `console.log(process.allowedNodeEnvironmentFlags.has("${flag}"))`;
    skip((await output(isKnown, [], node)) === "false", "This Node has no such flag.");
    const flags = [...heap(8192), `${flag}=${Math.ceil((100 * 2 ** 27) / totalmem())}`];
    expect(await run("kilobyte", RUNAWAY, flags)).toBe("memory");
  });

  test.concurrent.each([
    [{ maxOldGenerationSizeMb: 64 }, []],
    [{ maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 192 }, []],
    [{ maxYoungGenerationSizeMb: 384 }, heap(128)],
    [{ maxYoungGenerationSizeMb: 200 }, heap(64)],
  ])("stops in a worker with %j under %j", async (resourceLimits, flags) => {
    const source = JSON.stringify(`(async () => { ${program("kilobyte", RUNAWAY)} })()`);
    const options = JSON.stringify({ eval: true, execArgv: [], resourceLimits });
    const parent = `new (await import("node:worker_threads")).Worker(${source}, ${options})`;
    expect(await output(parent, flags, node)).toBe("memory");
  });

  test.concurrent("reads the heap's size from NODE_OPTIONS too", async () => {
    const options = { env: { NODE_OPTIONS: "--max_old_space_size=64" }, encoding: "utf8" };
    const args = ["--input-type=module", "--eval", program("kilobyte", RUNAWAY)];
    const parent = `process.stdout.write((await import("node:child_process")).execFileSync(process.execPath, ${JSON.stringify(args)}, ${JSON.stringify(options)}))`;
    expect(await output(parent, [], node)).toBe("memory");
  });

  test.concurrent("a table is granted only if there is room, before any work too", async () => {
    const guard = `new (await import("./dist/store/guard.js")).Guard()`;
    const body = `((guard) => [1e9, 1e8, 1e8, 1e8].map((bytes) => guard.tryAllocate(Uint8Array, bytes)).map(Boolean).join())(${guard})`;
    expect(await run("number", body, [], "process.constrainedMemory = () => 3.5e8")).toBe(
      "false,true,true,false",
    );
  });

  test.concurrent.each(["number", "kilobyte", "typed"])(
    "stops below a container's limit on %s states",
    async (states) => {
      const body = `core.aStar(space, start).reason, process.resourceUsage().maxRSS < 512 * 1024`;
      expect(await run(states, body, [], "process.constrainedMemory = () => 2 ** 29")).toBe(
        "memory true",
      );
    },
  );

  test.concurrent("stops under a frozen clock, and compare returns", async () => {
    const near = "{ ...space, goal: (s) => read(s) === 8 }";
    const body = `${RUNAWAY}, core.compare(${near}, start, { strategies: ['bfs'] })[0].status`;
    expect(await run("kilobyte", body, heap(128), "performance.now = Date.now = () => 5")).toBe(
      "memory found",
    );
  });

  test.concurrent("does not blame a search for the application's memory", async () => {
    const body = `((search) => {
      search.advance(5000);
      globalThis.kept = Buffer.alloc(400e6, 1);
      return search.advance(Infinity).status;
    })(core.createSearch(core.bfs, { ...space, goal: (n) => n === 1e6 }, start))`;
    expect(await run("number", body, heap(256))).toBe("found");
  });

  test.concurrent("a keyRange changes no answer, and kept explorations hold little", async () => {
    const ranged = "{ ...space, keyRange: 2 ** 24, goal: (n) => n === 4e5 }";
    const held = `((used) => {
      const before = used();
      globalThis.kept = Array.from({ length: 10 }, () => core.explore(${ranged}, 0, { maxStates: 20_000 }));
      return used() - before < 20e6;
    })(() => (gc(), gc(), process.memoryUsage().arrayBuffers))`;
    expect(
      await run("number", `core.bfs(${ranged}, 0).status, ${held}`, [...heap(64), "--expose-gc"]),
    ).toBe("found true");
  });

  test.concurrent("counts the paths through 100,000 diamonds", async () => {
    const diamonds =
      "{ neighbors: (n) => (n % 3 ? [n - (n % 3) + 3] : [n + 1, n + 2]), goal: (n) => n === 3e5, key }";
    expect(
      await run("number", `core.shortestPaths(${diamonds}, 0).count === 2n ** 100_000n`, heap(512)),
    ).toBe("true");
  });

  test.concurrent("runs async without MessageChannel and setImmediate", async () => {
    const body =
      "(await core.searchAsync(core.bfs, { ...space, goal: (n) => n === 1e6 }, 0)).status";
    const before = "globalThis.MessageChannel = globalThis.setImmediate = undefined";
    expect(await run("number", body, [], before)).toBe("found");
  });

  test.concurrent.each([1, 8])(
    "stops on states of %i MB although readings are slow",
    async (megabytes) => {
      const before = `
      const { memoryUsage } = process;
      const { now } = performance;
      let lost = 0;
      performance.now = () => now.call(performance) + lost;
      process.memoryUsage = () => ((lost += 200), memoryUsage())`;
      const neighbors = `(s) => [new Array(${megabytes * 2 ** 17}).fill(read(s) + 2)]`;
      const body = `core.bfs({ ...space, neighbors: ${neighbors} }, start).reason`;
      expect(await run("fat", body, heap(128), before)).toBe("memory");
    },
  );

  test.concurrent("asks a slow host for its memory only seldom", async () => {
    const before = `
      const { memoryUsage } = process;
      const { now } = performance;
      let [readings, lost] = [0, 0];
      performance.now = () => now.call(performance) + lost;
      process.memoryUsage = () => (readings++, (lost += 200), memoryUsage())`;
    const body = "core.bfs({ ...space, goal: (n) => n === 2e6 }, 0).status, readings < 20";
    expect(await run("number", body, [], before)).toBe("found true");
  });

  test("the default heap holds more states than one Map can, and the default bound ends the search", async () => {
    expect(await run("number", "core.bfs(space, start).stats.stored", [])).toBe("30000000");
  });
});
