// Each case runs in a process of its own, since the failure to be ruled out is that process's death.
// long-test/memory.test.ts has every call, every kind of state and every host.
import { expect, test } from "vitest";
import { heap, output, program } from "./support/child.ts";

const run = (states, body) => output(program(states, body), heap(128));

test.concurrent.each(["kilobyte", "typed", "fat"])(
  "a search of %s states stops within a 128 MB heap",
  async (states) => expect(await run(states, "core.bfs(space, start).reason")).toBe("memory"),
);

test("states in typed arrays, which lie outside the heap, are held to its limit too", async () => {
  expect(Number(await run("typed", "core.bfs(space, start).stats.stored"))).toBeLessThan(
    128 * 1024,
  );
});

test("a runaway search leaves the next one room to finish", async () => {
  const second = "core.bfs({ ...space, goal: (s) => read(s) === 5e4 }, start).status";
  expect(await run("kilobyte", `core.bfs(space, start).status, ${second}`)).toBe("stopped found");
});
