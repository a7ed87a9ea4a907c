// The main path of each command. Faults, signals and Slurm are in long-test.
import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { COUNTING, untimed, useFolders } from "./support/command.ts";

const folder = useFolders();

test.concurrent("init writes a starter that solves, and never overwrites", async () => {
  const { run, read, write } = folder();
  expect((await run("init")).status).toBe(0);
  const { stdout, status } = await run("solve", "problem.ts");
  // The straight way has four moves, but costs 12.
  expect(stdout).toMatch(/^start +0,0\nsouth +0,1\n(.*\n){6}north +4,0\n8 moves, cost 8 /);
  expect(status).toBe(0);

  write("problem.ts", "mine");
  expect(await run("init")).toMatchObject({ status: 2, stderr: expect.stringMatching(/exists/) });
  expect(read("problem.ts")).toBe("mine");
});

test.concurrent("an error shows its line in the user's file, and no stack", async () => {
  const text = `type Unused = 1;\n\nexport const start = 0;\nexport const space = {
    neighbors(): number[] { throw new TypeError("no moves"); },\n goal: () => false, key: String };`;
  expect(await folder({ "p.ts": text }).run("solve", "p.ts")).toMatchObject({
    status: 2,
    stdout: "",
    stderr:
      'statespace: p.ts:5: TypeError: no moves\n  5 | neighbors(): number[] { throw new TypeError("no moves"); },\n',
  });
});

test.concurrent("compare keeps its runs, and report gives the same rows", async () => {
  const { run, runsIn } = folder({ "p.ts": `${COUNTING} console.log("noise");` });
  const compared = await run("compare", "p.ts", "--jobs", "1", "--out", "out", "--json");
  const rows = JSON.parse(compared.stdout);
  // 1, 2, 4, 5, 10, 20, 40; the same from 2; and 3, 4, 5, 10, 20, 40.
  expect(rows.map((row) => row.runs.map(({ cost }) => cost))).toEqual(Array(2).fill([6, 5, 5]));
  expect(compared.stderr).toMatch(/^noise\nstatespace: 6 runs, 1 job at once/);
  expect(runsIn("out")).toHaveLength(6);
  expect((await run("report", "out", "--json")).stdout).toBe(compared.stdout);
});

test.concurrent(
  "a journal of version 2 opens, with the inputs that its runs have read",
  async () => {
    const { run, path } = folder();
    cpSync(new URL("fixtures/journal-v2", import.meta.url), path, { recursive: true });
    const { stdout, stderr } = await run("report", ".", "--json");
    expect(JSON.parse(stdout).map((row) => row.runs.map(({ cost }) => cost))).toEqual([
      [21, 14],
      [21, 14],
    ]);
    expect(stderr).toMatch(/^statespace: 4 runs, 1 job at once in each shard, on node-1[^\n]*\n$/);
  },
);

test.concurrent("a journal of version 1 opens, and lacks only its half-written run", async () => {
  const { run, path, list } = folder();
  cpSync(new URL("fixtures/journal-v1", import.meta.url), path, { recursive: true });
  const { stdout, stderr } = await run("report", ".", "--json", "--charts", "charts");
  const [exact, misled] = untimed(stdout);
  expect(exact.runs.map(({ name, status, optimal }) => [name, status, optimal])).toEqual([
    ["tenths", "found", true],
    ["detour", "found", true],
    ["island", "unreachable", undefined],
  ]);
  // The stored roundings make 0.1 + 0.2 as cheap as 0.3.
  expect(misled.runs[0]).toMatchObject({ cost: 0.1 + 0.2, optimal: true });
  expect(exact.runs[0].cost).toBe(0.3);
  expect(misled.runs[1].warning).toMatch(/^Strategies disagree on detour: misled promises/);
  expect(misled.runs[2]).toEqual({ name: "island", status: "stopped", reason: "not run" });
  expect(stderr).toContain("5 of 6 runs, 1 job at once in each shard, on 2 hosts");
  expect(list("charts")).toContain("solved-by-work.svg");
});
