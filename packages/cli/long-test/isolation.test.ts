// Every command ends, whatever the file does, and takes moves that arrive later.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { useFolders } from "../test/support/command.ts";

const folder = useFolders();
const COMMANDS = [["solve"], ["check"], ["draw", "--out", "p.dot"], ["census"], ["verify"]];
const file = (neighbors, before = "") => `import { writeFileSync, writeSync } from "node:fs";
  ${before}
  export const space = { neighbors: ${neighbors}, goal: (n) => n === 3, key: Number };
  export const start = 0, properties = {}, strategies = ["bfs"];`;
const LINE = "(n) => (n < 3 ? [n + 1] : [])";
const LOOPS = file('() => { writeFileSync("looping", ""); for (;;); }');

describe.each(COMMANDS)("%s", (...command) => {
  const args = [...command, "p.ts", "--json"];

  test("ends an endless loop at --timeout", async () => {
    const { status, stdout, stderr } = await folder({ "p.ts": LOOPS }).run(
      ...args,
      "--timeout",
      "0.1",
    );
    expect([status, JSON.parse(stdout)]).toEqual([3, { status: "stopped", reason: "timeout" }]);
    expect(stderr).toContain("endless loop");
  });

  test("ends an endless loop at Ctrl-C", async () => {
    const { start, path } = folder({ "p.ts": LOOPS });
    const { child, ended } = start(args);
    await expect.poll(() => existsSync(join(path, "looping")), { timeout: 60_000 }).toBe(true);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "statespace: Interrupted.\n" });
  });

  test("keeps what the file prints out of its JSON", async () => {
    const { run } = folder({ "p.ts": file(LINE, 'writeSync(1, "}"); console.log("{");') });
    const { status, stdout, stderr } = await run(...args);
    expect([status, typeof JSON.parse(stdout), stderr]).toEqual([0, "object", "}{\n"]);
  });
});

test.each([
  ["solve", file(LINE, "await new Promise(() => {});"), /a promise that nothing will settle/],
  ["compare", file(LINE, "await new Promise(() => {});"), /a promise that nothing will settle/],
  ["solve", file("() => new Promise(() => {})"), /a promise that nothing will settle/],
  ["solve", file(LINE, "process.exit(0);"), /exited with status 0/],
])("%s says why a file gives no answer (%#)", async (command, text, message) => {
  const { status, stderr } = await folder({ "p.ts": text }).run(command, "p.ts");
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("a loop at the top of the file ends at --timeout", async () => {
  const { run } = folder({ "p.ts": file(LINE, "for (;;);") });
  expect((await run("solve", "p.ts", "--timeout", "0")).status).toBe(3);
});

test.each([...COMMANDS, ["compare"]])("%s waits for moves, so many at once", async (...command) => {
  const tree = `async (n) => {
    console.log("under way:", ++open);
    await new Promise((resolve) => setTimeout(resolve, 2));
    open--;
    return n === 0 ? [4, 5, 6, 7, 8, 9] : n === 3 ? [] : n < 10 ? [n + 10] : [3];
  }, keyRange: 20, stateOf: Number`;
  const { run } = folder({ "p.ts": file(tree, "let open = 0;") });
  const { status, stderr } = await run(...command, "p.ts", "--concurrency", "3");
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("under way: 3");
  expect(stderr).not.toContain("under way: 4");
});
