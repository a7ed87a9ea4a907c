import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { BIN, run } from "../test/support/run.ts";

const COMMAND = `"${process.execPath}" "${BIN}"`;

test.each([
  ["gexf", "</gexf>\n"],
  ["json", "}}]}\n"],
])("a graph in %s of six digits is written within a 64 MB heap", (format, end) => {
  const heap = { NODE_OPTIONS: "--max-old-space-size=64" };
  const { status, stdout } = run(`graph --digits 6 --format ${format}`, "", heap);
  expect([status, stdout.match(/"\d+-\d+"/g).length, stdout.endsWith(end)]).toEqual([
    0,
    279563,
    true,
  ]);
});

test("every example in --help is understood", () => {
  const examples = run("--help")
    .stdout.match(/(?<=^ {2}prime-path ).*/gm)
    .filter((args) => !args.startsWith("judge"));
  expect(examples.map((args) => run(args).status)).toEqual([0, 0, 0, 0]);
});

// util-linux's `script` gives a command a terminal.
describe.skipIf(spawnSync("script", ["--version"]).status !== 0)("on a terminal", () => {
  test.each([
    ["TERM=xterm", "1033 8179", true],
    ["TERM=xterm NO_COLOR=", "1033 8179", true],
    ["TERM=xterm NO_COLOR=1", "1033 8179", false],
    ["TERM=dumb FORCE_COLOR=1", "1033 8179", false],
    ["TERM=xterm", "stats --digits 8", true],
    ["TERM=dumb", "stats --digits 8", false],
  ])("%s prime-path %s has escape codes: %s", (variables, args, hasCodes) => {
    const { status, stdout } = spawnSync(
      "script",
      ["-qec", `env -i ${variables} ${COMMAND} ${args}`, "/dev/null"],
      { encoding: "utf8" },
    );
    expect([status, stdout.includes("\x1b")]).toEqual([0, hasCodes]);
  });
});
