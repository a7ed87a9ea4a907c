import { expect, test } from "vitest";
import { effectiveBranching } from "../dist/heuristics/branching.js";
import { run } from "./support/run.ts";

test.each([
  [2 + 4 + 8, 3, 2],
  [7, 7, 1],
  [3, 1, 3],
])("%d states at depth %d branch by %d", (generated, depth, branching) => {
  expect(effectiveBranching(generated, depth)).toBeCloseTo(branching, 4);
});

test.each([
  [["0"], /1 to 100/],
  [["1", "report.pdf"], /\.csv or \.html/],
])("the arguments %j are refused", (args, message) => {
  expect(run("heuristics", ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
