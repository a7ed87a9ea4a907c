// Each case runs in a process of its own, since the failure to be ruled out is that process's death.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const STATES = {
  number: "{ make: (n) => n, read: (s) => s, key: (s) => s }",
  string: "{ make: (n) => `s${n}`, read: (s) => Number(s.slice(1)), key: (s) => s }",
  kilobyte: "{ make: (n) => new Array(128).fill(n), read: (s) => s[0], key: (s) => s[0] }",
  typed: "{ make: (n) => new Float64Array(128).fill(n), read: (s) => s[0], key: (s) => s[0] }",
};

async function run(states, body, flags = ["--max-old-space-size=256"]) {
  const program = `
    import * as core from "@statespace/core";
    import { toGraphology } from "@statespace/core/graphology";
    const { make, read, key } = ${STATES[states]};
    const start = make(0);
    const space = {
      neighbors: (s) => [make(read(s) + 2)],
      predecessors: (s) => [make(read(s) - 2)],
      heuristic: (s) => 1 / (2 + Math.abs(read(s))),
      goal: (s) => read(s) === -1,
      goals: [make(-1)],
      key,
    };
    console.log(${body});`;
  const args = [...flags, "--input-type=module", "--eval", program];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL("..", import.meta.url),
  });
  return stdout.trim();
}

const CALLS = ["bfs", "aStar", "bidirectionalBfs", "bidirectionalAStar", "explore"];

test.concurrent.each(Object.keys(STATES).flatMap((states) => CALLS.map((call) => [call, states])))(
  "%s on %s states stops within a 256 MB heap",
  async (call, states) => {
    expect(await run(states, `core.${call}(space, start).reason`)).toBe("memory");
  },
);

test.concurrent.each([
  "core.idaStar({ ...space, cost: () => 0 }, start).reason",
  "core.dfs(space, start).reason",
  "core.shortestPaths(space, start).reason",
  "core.checkSpace(space, start, { maxExpansions: Infinity }).reason",
  "toGraphology(space, start).getAttribute('reason')",
])("%s stops within a 256 MB heap", async (body) => {
  expect(await run("kilobyte", body)).toBe("memory");
});

test("states in typed arrays, which lie outside the heap, are held to its limit too", async () => {
  const kilobytes = Number(await run("typed", "core.bfs(space, start).stats.stored"));
  expect(kilobytes).toBeLessThan(256 * 1024);
});

test("a runaway search leaves the next one room to finish", async () => {
  const second = "core.bfs({ ...space, goal: (s) => read(s) === 1e5 }, start).status";
  expect(await run("kilobyte", `core.bfs(space, start).status, ${second}`)).toBe("stopped found");
});

test("the default heap holds more states than one Map can, and the default bound ends the search", async () => {
  expect(await run("number", "core.bfs(space, start).stats.stored", [])).toBe("30000000");
});
