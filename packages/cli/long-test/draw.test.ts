import { expect, test } from "vitest";
import { useFolders } from "../test/support/command.ts";

const folder = useFolders();
const tree = (goal, size) => `export const start = 1, show = (n) => "<" + n + ">";
  export const space = { neighbors: (n) => [2 * n, 2 * n + 1].filter((m) => m <= ${size}), goal: (n) => n === ${goal}, key: String };`;
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test.concurrent("an SVG has every state, as show writes it", async () => {
  const { run, read } = folder({ "p.ts": tree(5, 7) });
  expect((await run("draw", "p.ts", "--out", "p.svg")).stdout).toBe(
    "Wrote p.svg, with all 7 states.\n",
  );
  expect(count(read("p.svg"), /class="node"/g)).toBe(7);
  expect(read("p.svg")).toContain(">&lt;5&gt;</text>");
});

test.concurrent("a strategy's path is bold, and what it expanded is shaded", async () => {
  const { run, read } = folder({ "p.ts": tree(5, 7) });
  const { stdout } = await run("draw", "p.ts", "--out", "p.dot", "--strategy", "bfs", "--json");
  expect(JSON.parse(stdout)).toEqual({
    file: "p.dot",
    states: 7,
    complete: true,
    status: "found",
    cost: 2,
  });
  expect(count(read("p.dot"), /style=bold/g)).toBe(2);
  expect(count(read("p.dot"), /^ {2}s\d .*fillcolor/gm)).toBe(2);
});

test.concurrent("of a space that is too large, the part around the path is drawn", async () => {
  const { run, read } = folder({ "p.ts": tree(1000, 1e9) });
  const { stdout } = await run(
    "draw",
    "p.ts",
    "--out",
    "p.dot",
    "--strategy",
    "bfs",
    "--max-states",
    "40",
  );
  expect(stdout).toContain("40 states around the path");
  expect(count(read("p.dot"), /style=bold/g)).toBe(9);
  expect(count(read("p.dot"), /xlabel="start"/g)).toBe(1);
});

test.concurrent("another kind of picture is refused, and no path exits with 1", async () => {
  const { run, list } = folder({ "p.ts": tree(9, 7) });
  expect((await run("draw", "p.ts", "--out", "p.png")).stderr).toContain("ending in .svg or .dot");
  expect((await run("draw", "p.ts", "--out", "p.dot", "--strategy", "bfs")).status).toBe(1);
  expect(list(".")).toEqual(["p.dot", "p.ts"]);
});

const counter = (moves, more = "") => `import { defineSpace } from "@statespace/core";
  export const start = 0, space = defineSpace({ moves: (n) => ${moves}, goals: [-1] }); ${more}`;

test.concurrent("a label that begins with a line break is drawn, with no warning", async () => {
  const show = `export const show = () => "\\n#..#".repeat(4);`;
  const { run, read } = folder({ "p.ts": counter("[{ to: 1 }]", show) });
  expect(await run("draw", "p.ts", "--out", "p.svg")).toMatchObject({ status: 0, stderr: "" });
  expect(count(read("p.svg"), />#\.\.#</g)).toBe(8);
});

test.concurrent("a label of 40 digits fits its box", async () => {
  const { run, read } = folder({
    "p.ts": counter("[]", 'export const show = () => "8".repeat(40);'),
  });
  await run("draw", "p.ts", "--out", "p.svg");
  const xs = [.../<path [^>]* d="(.*?)"/.exec(read("p.svg"))[1].matchAll(/([\d.]+),/g)].map(
    ([, x]) => +x,
  );
  // A digit is 0.556 em wide in Helvetica, and 0.636 in DejaVu Sans, which may stand in for it.
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(40 * 12 * 0.636);
});

test.concurrent("what cannot be laid out is refused, and a timeout is named", async () => {
  const { run, list } = folder({ "p.ts": counter("[{ to: n + 1 }]") });
  expect(await run("draw", "p.ts", "--out", "p.svg", "--max-states", "20000")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/20,000 states .* too many .* \.dot/),
  });
  expect(list(".")).toEqual(["p.ts"]);
  const { stdout } = await run("draw", "p.ts", "--out", "p.dot", "--timeout", "0");
  expect(stdout).toContain("raise --timeout");
});
