import { expect, test } from "vitest";
import { expectComparison, run } from "../test/support/run.ts";

test.each([
  ["prime-ladders", /graphology-shortest-path +found 100\/100/],
  // Korf's published lengths, in the order of the file.
  [
    "sliding-puzzle",
    new RegExp(
      [42, 45, 42, 41, 44, 46, 53, 47, 46, 46].map((n) => `: ${n} moves.*\\n`).join(" *\\d+") +
        "[^]*idaStar +found +31 ",
    ),
  ],
  ["grid", /#A.*\n[^]*•[^]*B#/],
  ["word-ladder", /^cold( → \w+){3} → warm$/m],
  ["roads", /(\d+ m: 1 .*20\n){3}/],
])("%s runs on its own data and ends in a comparison", expectComparison);

test("each better heuristic generates fewer states", () => {
  const { status, stdout, stderr } = run("heuristics", "1");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).not.toMatch(/NaN|WARNING|not optimal/);
  const [deepest] = /^ +24 .*/m.exec(stdout);
  const counts = [...deepest.matchAll(/([\d,]+) {2}1\.\d\d/g)].map(([, count]) =>
    Number(count.replaceAll(",", "")),
  );
  expect(counts).toHaveLength(4);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => b - a));
});
