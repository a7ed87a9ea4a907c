// Each case runs in a process of its own, since the failure to be ruled out is that process's death.
// long-test/memory.test.ts has every call, every kind of state and every host.
import { expect, test } from "vitest";
import { heap, output, program } from "./support/child.ts";

const run = (states, body) => output(program(states, body), heap(128));

test.concurrent.each(["kilobyte", "typed", "fat"])(
  "a search of %s states stops within a 128 MB heap",
  async (states) => expect(await run(states, "core.bfs(space, start).reason")).toBe("memory"),
);

test("states in typed arrays, which lie outside the heap, are held to a container's limit", async () => {
  const body = "core.bfs(space, start).reason, process.resourceUsage().maxRSS < 256 * 1024";
  const container = "process.constrainedMemory = () => 2 ** 28";
  expect(await output(program("typed", body, container), [])).toBe("memory true");
});

test("a container's file cache is not taken for used memory", async () => {
  const container =
    "process.constrainedMemory = () => 2 ** 32; process.availableMemory = () => 5e6";
  const puzzle = `{
    neighbors: (board, blank = board.indexOf(0)) =>
      [blank - 3, blank + 3, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1]
        .filter((cell) => cell in board)
        .map((cell) => board.with(blank, board[cell]).with(cell, 0)),
    goal: (board) => board.every((tile, cell) => tile === cell),
    key: String,
  }`;
  const body = `core.bfs(${puzzle}, [8, 0, 6, 5, 4, 7, 2, 3, 1]).cost`;
  expect(await output(program("number", body, container), [])).toBe("31");
});

test("a runaway search leaves the next one room to finish", async () => {
  const second = "core.bfs({ ...space, goal: (s) => read(s) === 5e4 }, start).status";
  expect(await run("kilobyte", `core.bfs(space, start).status, ${second}`)).toBe("stopped found");
});
