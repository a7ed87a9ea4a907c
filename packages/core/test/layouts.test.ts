import { captureGraph, defineSpace } from "@statespace/core";
import { formatDot, layoutsOf } from "@statespace/core/report";
import { expect, test } from "vitest";

const dotOf = (size, next, show) => {
  const moves = (n) => next(n).flatMap((to) => (to < size ? [{ to, move: "go" }] : []));
  return formatDot(captureGraph(defineSpace({ moves }), 0), { show });
};

test.each([
  ["a tree", 200, (n) => [2 * n + 1, 2 * n + 2], ["dot", "neato", "twopi"]],
  ["a counter with a reset", 80, (n) => [n + 1, 0], ["neato", "twopi"]],
  [
    "a chain with moves far back",
    200,
    (n) => (n < 120 ? [n + 1] : [n + 1, n % 7]),
    ["neato", "twopi"],
  ],
  [
    "a chain with moves far ahead, and no cycle",
    80,
    (n) => (n < 79 ? [n + 1, 79] : []),
    ["neato", "twopi"],
  ],
  ["a long chain", 1000, (n) => [n + 1], ["dot", "twopi"]],
  ["too long a chain", 2001, (n) => [n + 1], []],
])("the layouts of %s", (_title, size, next, engines) => {
  const layouts = layoutsOf(dotOf(size, next));
  expect(layouts.map((dot) => /layout=(\w+)/.exec(dot)?.[1] ?? "dot")).toEqual(engines);
});

test("lines that are too many to label get tooltips", () => {
  const [best] = layoutsOf(dotOf(60, () => [...Array(60).keys()]));
  expect(best).toMatch(/-> s1 \[tooltip="go"/);
  expect(best).not.toMatch(/-> s\d+ \[label/);
});

test("a long label is cut between whole characters", () => {
  const family = "👨‍👩‍👧";
  const [, label] = /s0 \[.*? label="(.*?)"/.exec(
    dotOf(
      1,
      () => [],
      () => `x${family.repeat(999)}`,
    ),
  );
  expect(label).toBe(`x${family.repeat(249)}…`);
});
