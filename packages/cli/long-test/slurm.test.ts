import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COUNTING, launch, untimed, useFolders } from "../test/support/command.ts";
import { obstacle, withSlurm } from "./support/slurm.ts";

const folder = useFolders();
const ODD = `it's "$(touch x)" \`y\` %j ;`;
const FILE = `${ODD}.ts`;
const OUT = `out ${ODD}`;
const ARGS = ["compare", FILE, "--out", OUT, "--timeout", "30.1", "--json"];
const WORDS = ["--", "4", ODD];

test(
  "a real Slurm does the missing shards, with odd paths",
  { timeout: 300_000 },
  async ({ skip }) => {
    const reason = await obstacle();
    if (reason !== undefined) {
      console.warn(`The test against Slurm was skipped: ${reason}.`);
      skip(reason);
    }
    const { run, start, runsIn, list, read } = folder({ [FILE]: COUNTING }, "a 'folder' ");
    await run(...ARGS, "--shard", "2/3", ...WORDS);
    await withSlurm(async (env) => {
      const submit = (options) =>
        start([...ARGS, "--slurm", "3", "--sbatch", options, ...WORDS], env).ended;
      const refused = await submit("--partition=absent");
      expect(refused.stderr).toMatch(/sbatch did not take the job: .*partition/);
      expect(refused.status).toBe(2);

      const { stdout, stderr } = await submit("--wait -p main");
      const logs = list(OUT).filter((name) => name.endsWith(".log"));
      expect(stderr, logs.map((name) => read(join(OUT, name))).join()).toBe("");
      const first = JSON.parse(stdout);
      expect(first).toEqual({ job: expect.stringMatching(/^\d+$/), shards: [1, 3], runs: 5 });
      expect(logs).toEqual([1, 3].map((shard) => `slurm-${first.job}_${shard}.log`));
      expect(JSON.parse((await submit("--wait")).stdout)).toEqual({ shards: [], runs: 0 });

      const other = ["compare", FILE, "--out", "a\\b %j", "--slurm", "1", "--sbatch", "--wait"];
      expect((await start(other, env).ended).status).toBe(0);
      expect(read("a\\b %j/slurm.log")).toContain("6 runs, 1 job at once");
    });
    expect(runsIn(OUT)).toHaveLength(8);
    expect(list(".")).toEqual(["a\\b %j", FILE, OUT]);
    const here = await run("compare", FILE, "--json", ...WORDS);
    expect(untimed((await run("report", OUT, "--json")).stdout)).toEqual(untimed(here.stdout));
  },
);

test("sbatch gets the user's options, and a script that refuses a file changed since", async () => {
  const { path, start, read, write } = folder({ [FILE]: COUNTING });
  const mock = `#!/bin/sh\nprintf '%s\\n' "$@" > options\n/bin/cat > script\necho '42;cluster'\n`;
  write("bin/sbatch", mock, { mode: 0o755 });
  const own = ["--sbatch", "--mem=2G -p long", "--sbatch", "--comment=two words"];
  const args = [...ARGS, "--slurm", "20", "--jobs", "2", ...own, ...WORDS];
  const { stdout } = await start(args, { PATH: join(path, "bin") }).ended;
  expect(JSON.parse(stdout).job).toBe("42");
  expect(read("options")).toContain("--array=1-8\n");
  expect(read("options")).toMatch(/--cpus-per-task=2\n--mem=2G\n-p\nlong\n--comment=two words\n$/);

  const task = (id) => launch("sh", [join(path, "script")], "/", { SLURM_ARRAY_TASK_ID: id }).ended;
  expect((await task("1")).stdout).toContain("1 of 8 runs");
  write(FILE, COUNTING.replace("40", "41"));
  expect(await task("2")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has changed"),
  });
});

test("--memory is asked of Slurm, and a run that it kills is left for the next submission", async () => {
  const kills = `import { existsSync } from "node:fs";
    ${COUNTING.replace("=> [n + 1", '=> [(existsSync("tight") && process.kill(process.pid, "SIGKILL"), n + 1)')}`;
  const { path, start, read, write, runsIn } = folder({ "p.ts": kills, tight: "" });
  write("bin/sbatch", `#!/bin/sh\nprintf '%s\\n' "$@" > options\n/bin/cat > script\necho 42\n`, {
    mode: 0o755,
  });
  const args = ["compare", "p.ts", "--out", "out", "--slurm", "1", "--memory", "500", "--json"];
  const submit = async (...more) =>
    JSON.parse(
      (await start([...args, ...more, "--", "1"], { PATH: join(path, "bin") }).ended).stdout,
    );
  const task = () => launch("sh", [join(path, "script")], "/", { SLURM_ARRAY_TASK_ID: "1" }).ended;
  await submit();
  expect(read("options")).toContain("--mem-per-cpu=900M\n");
  expect((await task()).stderr).toContain("bfs on from 1 is left for the next submission");

  rmSync(join(path, "tight"));
  expect((await submit("--sbatch", "--mem=9G")).runs).toBe(2);
  expect(read("options")).not.toContain("--mem-per-cpu");
  await task();
  expect(runsIn("out").map(({ status }) => status)).toEqual(["found", "found"]);
});

test("without sbatch, the command says what to do", async () => {
  const { path, start } = folder({ [FILE]: COUNTING });
  const { status, stderr } = await start([...ARGS, "--slurm", "2"], { PATH: path }).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot find sbatch")]);
});
