import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { effectiveBranching } from "../dist/heuristics/branching.js";

function run(...args) {
  const script = fileURLToPath(new URL("../dist/run.js", import.meta.url));
  return spawnSync(process.execPath, [script, "heuristics", ...args], { encoding: "utf8" });
}

test.each([
  [2 + 4 + 8, 3, 2],
  [7, 7, 1],
  [3, 1, 3],
])("%d states at depth %d branch by %d", (generated, depth, branching) => {
  expect(effectiveBranching(generated, depth)).toBeCloseTo(branching, 4);
});

test("each better heuristic generates fewer states", () => {
  const { status, stdout, stderr } = run("1");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).not.toMatch(/NaN|WARNING|not optimal/);
  const [deepest] = /^ +24 .*/m.exec(stdout);
  const counts = [...deepest.matchAll(/([\d,]+) {2}1\.\d\d/g)].map(([, count]) =>
    Number(count.replaceAll(",", "")),
  );
  expect(counts).toHaveLength(4);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => b - a));
});

test.each([
  [["0"], /1 to 100/],
  [["1", "report.pdf"], /\.csv or \.html/],
])("the arguments %j are refused", (args, message) => {
  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
