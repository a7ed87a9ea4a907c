import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, launch, useFolders } from "../test/support/command.ts";

const folder = useFolders();
const GUIDES = new URL("../../../docs/guides/", import.meta.url);

test("the guide's commands lead from its file to its chart", async () => {
  const guide = readFileSync(new URL("experiments.md", GUIDES), "utf8");
  const blocks = (language) =>
    [...guide.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
      ([, code]) => code,
    );
  const { path, read } = folder({ "pancakes.ts": blocks("ts")[0] });
  const script = [
    'set -e; statespace() { "$NODE" "$BIN" "$@"; }',
    ...blocks("sh").filter((block) => !/--slurm|--shard/.test(block)),
  ].join("\n");
  const { status, stderr } = await launch("sh", ["-c", script], path, {
    NODE: process.execPath,
    BIN,
  }).ended;
  expect(status, stderr).toBe(0);
  await expect(read("charts/solved-by-work.svg")).toMatchFileSnapshot(
    "../../../docs/guides/experiments/solved-by-work.svg",
  );
});

test("the README's picture is what the command draws of its starter", async () => {
  const { run, read } = folder();
  await run("init");
  await run("draw", "problem.ts", "--out", "maze.svg", "--strategy", "aStar");
  await expect(read("maze.svg")).toMatchFileSnapshot("../../../docs/maze.svg");
});
