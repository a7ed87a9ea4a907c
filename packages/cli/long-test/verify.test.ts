import { expect, test } from "vitest";
import { useFolders } from "../test/support/command.ts";

const folder = useFolders();
/** An order that may be retried for ever. */
const order = (properties) => `import { defineSpace } from "@statespace/core";
  import { verify } from "@statespace/verify";
  const MOVES = { cart: { pay: "paying" }, paying: { fail: "failed", ok: "paid" }, failed: { retry: "paying" }, paid: {} };
  export const start = "cart", checker = verify, properties = ${properties};
  export const space = defineSpace({
    moves: (at) => Object.entries(MOVES[at]).map(([move, to]) => ({ move, to })),
    goals: ["paid"],
  });`;
const ENDS = 'eventually: { ends: (at) => at === "paid" }';

test.concurrent.each([
  [`{ ${ENDS}, strongFairness: (move) => move }`, 0, "holds"],
  ['{ sometimes: { lost: (at) => at === "lost" } }', 1, "violated"],
  ["{ maxStates: 2 }", 3, "stopped"],
])("%s exits with %i, and has no trace to draw", async (properties, code, verdict) => {
  const { run, list } = folder({ "p.ts": order(properties) });
  const { status, stdout } = await run("verify", "p.ts", "--json", "--out", "trace.svg");
  expect([status, JSON.parse(stdout).status, list(".")]).toEqual([code, verdict, ["p.ts"]]);
});

test.concurrent("the picture of a run without end leads back to where its loop began", async () => {
  const { run, read } = folder({ "p.ts": order(`{ ${ENDS} }`) });
  const { status, stdout } = await run("verify", "p.ts", "--out", "trace.dot");
  expect([status, stdout]).toEqual([1, expect.stringContaining("retry")]);
  expect(read("trace.dot").match(/s\d -> s\d \[label="\w+" style=bold/g)).toEqual(
    ['s0 -> s1 [label="pay"', 's1 -> s2 [label="fail"', 's2 -> s1 [label="retry"'].map(
      (line) => `${line} style=bold`,
    ),
  );
});

test.concurrent.each([
  ["undefined", /nothing to verify. Write export const properties/],
  ["{ alway: {} }", /alway/],
])("the properties %s are refused", async (properties, message) => {
  const { status, stderr } = await folder({ "p.ts": order(properties) }).run("verify", "p.ts");
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.concurrent("an exception in a property comes with its line and its trace", async () => {
  const file = order('{ always: { odd: (at) => at !== "failed" || at.no.such } }');
  const { status, stderr } = await folder({ "p.ts": file }).run("verify", "p.ts");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/p\.ts:4: TypeError[^]*2\. fail/)]);
});
