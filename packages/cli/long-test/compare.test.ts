import { execFileSync } from "node:child_process";
import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { compare } from "@statespace/core";
import { formatMarkdown } from "@statespace/core/report";
import { describe, expect, test, vi } from "vitest";
import { BIN, COUNTING, launch, untimed, useFolders } from "../test/support/command.ts";
import * as mixed from "./support/mixed.ts";

const folder = useFolders();
const MIXED = join(import.meta.dirname, "support/mixed.ts");
const PATIENT = { timeout: 60_000, interval: 20 };

/** A file with a problem for each of these methods, which runs at each expansion. */
const acting = (acts, before = "") => `${before}
  const hoard: unknown[] = [];
  export const strategies = ["bfs"];
  export const problems = Object.entries({ ${acts} }).map(([name, act]) => ({
    name,
    start: 0,
    space: { neighbors: (n) => (act(), [n + 1]), goal: (n) => n === 1, key: String },
  }));`;

const outcomes = (stdout) =>
  Object.fromEntries(JSON.parse(stdout)[0].runs.map((run) => [run.name, run.reason ?? run.status]));

describe("the rows are those of core's compare", () => {
  const expected = compare(mixed.problems, {
    strategies: mixed.strategies,
    perProblem: true,
    timeoutMs: 60_000,
  });
  const args = ["compare", MIXED, "--timeout", "60"];

  test("on a set that has every status and verdict", async () => {
    const runs = expected.flatMap((row) => row.runs);
    expect(new Set(runs.map(({ status }) => status)).size).toBe(5);
    expect(runs.some(({ warning }) => warning)).toBe(true);
    expect(untimed((await folder().run(...args, "--jobs", "3", "--json")).stdout)).toEqual(
      untimed(expected),
    );
  });

  test("from shards, which share the runs out evenly", async () => {
    const { run, runsIn, list } = folder();
    const total = mixed.problems.length * mixed.strategies.length;
    const shard = (i) => run(...args, "--jobs", "1", "--out", "out", "--shard", `${i}/3`);
    expect((await shard(2)).status).toBe(0);
    expect((await run("report", "out")).stdout).toContain(`${total / 3} of ${total} runs`);
    expect(new Set(runsIn("out").map(({ row }) => row)).size).toBe(mixed.strategies.length);
    await Promise.all([1, 2, 3].map(shard));
    expect([runsIn("out").length, list("out").length]).toEqual([total, 3]);

    const rows = JSON.parse((await run("report", "out", "--json")).stdout);
    expect(untimed(rows)).toEqual(untimed(expected));
    expect((await run("report", "out", "--format", "markdown")).stdout).toContain(
      formatMarkdown(rows),
    );
    expect((await run("report", "out", "--format", "html")).stdout).toContain(
      "1 job at once in each shard",
    );
  });
});

describe("a run", () => {
  test("that loops, throws, exits or fills its memory gets its cause, and the others go on", async () => {
    const { run } = folder({
      "p.ts": acting(
        `
        loops() { for (;;); },
        throws() { throw new RangeError("too far"); },
        exits() { process.exit(0); },
        heap() { for (;;) hoard.push(new Array(1e5).fill(0.5)); },
        buffers() { for (;;) hoard.push(Buffer.alloc(1e7, 1)); },
        killed() { process.kill(process.pid, "SIGKILL"); },
        prints() { writeSync(1, "}"); console.log("{"); }`,
        'import { writeSync } from "node:fs";',
      ),
    });
    const { stdout, stderr, status } = await run(
      "compare",
      "p.ts",
      "--memory",
      "100",
      "--timeout",
      "3",
      "--json",
    );
    expect(outcomes(stdout)).toEqual({
      loops: "timeout",
      throws: "p.ts:6: RangeError: too far",
      exits: "its process exited with status 0",
      heap: "memory",
      buffers: "memory",
      killed: expect.stringContaining("SIGKILL"),
      prints: "found",
    });
    expect(stderr).toMatch(/^[{}\n]+statespace: 7 runs[^\n]*\n$/);
    expect(status).toBe(0);
  });

  test("is not blamed for the memory that earlier ones have kept", async () => {
    const acts = [0, 1, 2, 3, 4, 5, 6, 7].map(
      (i) =>
        `p${i}() { hoard[${i}] ??= Array.from({ length: 40 }, () => new Array(1e5).fill(0.5)); }`,
    );
    const { run } = folder({ "p.ts": acting(acts.join()) });
    const { stdout } = await run(
      "compare",
      "p.ts",
      "--memory",
      "150",
      "--jobs",
      "1",
      "--timeout",
      "60",
      "--json",
    );
    expect(Object.values(outcomes(stdout))).toEqual(Array(8).fill("found"));
  });

  test("reuses its job, unless a start was changed in place there", async () => {
    const text = `import { appendFileSync } from "node:fs";
      appendFileSync("loads", "x");
      export const space = { neighbors: ([n]) => [[n + 1]], goal: ([n]) => n === 5, key: String };
      export const start = [0];
      const throws = () => { throw new Error("no"); };
      const spoils = (_space, start) => { start[0] = 4; throws(); };
      export const strategies = [throws, "bfs", spoils, "dfs"];`;
    const { run, read } = folder({ "p.ts": text });
    const rows = JSON.parse((await run("compare", "p.ts", "--jobs", "1", "--json")).stdout);
    expect(rows.map((row) => row.cost ?? row.status)).toEqual(["failed", 5, "failed", 5]);
    expect(read("loads")).toBe("xx");
  });
});

describe("an interrupted experiment", () => {
  const HANGS = acting(
    `a() {}, b() {}, c: hang, d: hang, e() {}`,
    `import { existsSync, writeFileSync } from "node:fs";
     const hang = () => { if (existsSync("free")) return; writeFileSync("pids/" + process.pid, ""); for (;;); };`,
  );
  const isAlive = (pid) => {
    try {
      return !execFileSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).startsWith("Z");
    } catch (error) {
      if (error.status === 1) return false;
      throw error;
    }
  };

  test.each(["SIGINT", "SIGTERM", "SIGKILL"])(
    "by %s leaves no process, and goes on later",
    async (signal) => {
      const { start, run, list, write, runsIn } = folder({ "p.ts": HANGS, "pids/.keep": "" });
      const args = ["compare", "p.ts", "--jobs", "2", "--timeout", "600", "--out", "out", "--json"];
      const { child, ended } = start(args);
      const living = () => list("pids").slice(1).filter(isAlive);
      try {
        await vi.waitFor(() => expect(living()).toHaveLength(2), PATIENT);
      } finally {
        child.kill(signal);
      }
      expect((await ended).signal).toBe(signal);
      await vi.waitFor(() => expect(living()).toEqual([]), 5000);
      expect(
        runsIn("out")
          .map(({ name }) => name)
          .sort(),
      ).toEqual(["a", "b"]);

      write("free", "");
      expect(Object.values(outcomes((await run(...args)).stdout))).toEqual(Array(5).fill("found"));
      expect(runsIn("out")).toHaveLength(5);
    },
  );

  test("loses one run to a half-written line, and one to a damaged line", async () => {
    const { run, path, list, read, write } = folder({ "p.ts": COUNTING });
    const args = ["compare", "p.ts", "--out", "out", "--json"];
    const whole = untimed((await run(...args)).stdout);
    const file = join("out", list("out")[0]);
    truncateSync(join(path, file), read(file).length - 20);
    const cut = await run(...args);
    expect(cut.stderr).toContain("5 runs already. 1 to do.");
    expect(untimed(cut.stdout)).toEqual(whole);

    write(file, read(file).replace('"status"', "status"));
    expect((await run(...args)).stderr).toMatch(/jsonl:2 is damaged[^]*1 to do/);
  });

  test("by a full disk says so, and goes on later", async () => {
    const { run, path } = folder({ "p.ts": COUNTING });
    const args = ["compare", "p.ts", "--out", "out", "--", "20"];
    const limited = ["-c", 'ulimit -f 4; exec "$@"', "sh", process.execPath, BIN, ...args];
    const full = await launch("sh", limited, path).ended;
    expect(full.stderr).toMatch(/Cannot write to "out": .* The same command then does/);
    expect(full.status).toBe(2);
    expect((await run(...args)).stderr).toMatch(/has [1-9]\d* runs already/);
    expect((await run("report", "out")).stdout).toMatch(/^40 runs/m);
  });
});

describe.concurrent("results are not mixed", () => {
  const FILES = {
    "p.ts": `import { readFileSync } from "node:fs"; export { space } from "./space.ts";
      export const strategies = ["bfs"];
      export const problems = () => [{ start: Number(readFileSync("start.txt")) }];`,
    "space.ts": COUNTING,
    "start.txt": "1",
  };

  test.each([
    ["p.ts has changed", { "p.ts": `${FILES["p.ts"]} ` }, []],
    ["space.ts has changed", { "space.ts": COUNTING.replace("40", "41") }, []],
    ["start.txt has changed", { "start.txt": "2" }, []],
    ["from the defaults to --timeout 1.1", {}, ["--timeout", "1.1"]],
    ["to --memory 500", {}, ["--memory", "500"]],
    ["the words after --", {}, ["--", "x"]],
  ])("after a change: %s", async (cause, changes, flags) => {
    const { run, write, runsIn, list } = folder(FILES);
    await run("compare", "p.ts", "--out", "out");
    const before = [list("out"), runsIn("out")];
    for (const [name, text] of Object.entries(changes)) write(name, text);
    const { status, stderr } = await run("compare", "p.ts", "--out", "out", ...flags);
    expect(stderr).toContain(cause);
    expect(stderr).toContain("Give another --out folder");
    expect([status, list("out"), runsIn("out")]).toEqual([2, ...before]);
  });

  test("if jobs draw different problems", async () => {
    const text = `export const space = { neighbors: () => [], goal: () => process.exit(), key: String };
      export const start = Math.random();`;
    const { status, stderr } = await folder({ "p.ts": text }).run("compare", "p.ts", "--jobs", "1");
    expect([status, stderr]).toEqual([2, expect.stringContaining("without a seed")]);
  });

  test.each([
    ['{"format":"statespace-journal","version":3}\n', "Update statespace"],
    ['{"my":"data"}\n', "Move it out of the folder"],
  ])("with a file that begins %s", async (text, advice) => {
    const { run } = folder({ "out/x.jsonl": text });
    expect(await run("report", "out")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(advice),
    });
  });
});

test.concurrent.each([
  [["--jobs", "0"], "at least 1"],
  [["--shard", "0/2", "--out", "out"], "I from 1 to N"],
  [["--shard", "3/2", "--out", "out"], "I from 1 to N"],
  [["--shard", "1/2"], "needs --out"],
  [["--sbatch", "--wait"], "needs --slurm"],
  [["--out", "p.ts"], "not a folder"],
])("%j is refused", async (flags, message) => {
  const { run, path } = folder({ "p.ts": COUNTING });
  expect(await run("compare", "p.ts", ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(path, "out"))).toBe(false);
});
