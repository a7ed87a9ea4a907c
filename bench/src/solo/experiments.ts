// The statespace command, timed as whole processes.
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bfs, type ComparisonRow } from "@statespace/core";
import { median, ms, printTable, runNode, time, times } from "../measure.js";

const BIN = fileURLToPath(new URL("../../../packages/cli/bin/statespace.js", import.meta.url));
const RUN_MS = 50;
/** Has a process print its peak in kilobytes. A job is killed, so it reports from within its runs. */
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** The words after `--` are how many problems there are, and how many moves each takes. */
const PROBLEM_FILE = `
export const strategies = ["bfs"];
export const problems = ([count, moves]: string[]) => {
  const goal = Number(moves);
  const space = { neighbors: (n: number) => [n + 1], goal: (n: number) => n === goal, key: (n: number) => n };
  const last = { ...space, neighbors: (n: number) => (n === 0 && console.error("job", process.memoryUsage.rss() >> 10), [n + 1]) };
  return Array.from({ length: Number(count) }, (_, i) => ({ space: i === Number(count) - 1 ? last : space, start: 0 }));
};`;

export function experiments(): void {
  const folder = mkdtempSync(join(tmpdir(), "statespace-bench-"));
  try {
    writeFileSync(join(folder, "line.ts"), PROBLEM_FILE);
    const rows = [jobsRow(folder), overheadRow(folder), starterRow(folder)];
    printTable("experiments", [["work", "time", "against"], ...rows]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs an experiment with a journal, checks its answers, and gives the sizes of its processes in MB. */
function compare(
  folder: string,
  runs: number,
  moves: number,
  jobs: number,
): { ms: number; command: number; job: number } {
  const out = mkdtempSync(join(folder, "out-"));
  const flags = ["--jobs", jobs, "--timeout", 60, "--out", out, "--json", "--", runs, moves].map(
    String,
  );
  const run = runNode(["--import", REPORT_PEAK, BIN, "compare", join(folder, "line.ts"), ...flags]);
  const [{ found, cost }] = JSON.parse(run.stdout) as ComparisonRow[];
  deepStrictEqual([found, cost], [runs, runs * moves]);
  const largest = (pattern: RegExp): number =>
    (Math.max(...Array.from(run.stderr.matchAll(pattern), (match) => Number(match[1]))) * 1024) /
    1e6;
  return { ms: run.ms, command: largest(/^peak (\d+)/gm), job: largest(/^job (\d+)/gm) };
}

function jobsRow(folder: string): string[] {
  const probe = 200_000;
  const space = {
    neighbors: (n: number) => [n + 1],
    goal: (n: number) => n === probe,
    key: (n: number) => n,
  };
  const probeMs = median(
    Array.from({ length: 9 }, () => time(() => bfs(space, 0, { timeoutMs: 60_000 }))),
  );
  const moves = Math.round((probe * RUN_MS) / probeMs);
  const [one, two] = [1, 2].map((jobs) => compare(folder, 400, moves, jobs).ms);
  return [
    `400 runs of ${ms(one / 400)}, with two jobs`,
    ms(two),
    `${times(one / two)} as fast as with one`,
  ];
}

function overheadRow(folder: string): string[] {
  const [few, many] = [1000, 10_000].map((runs) => compare(folder, runs, 1, 1));
  const sizes = (name: "command" | "job"): string =>
    `${name} ${many[name].toFixed(0)} MB, ${few[name].toFixed(0)} at 1,000 runs`;
  return [
    "10,000 trivial runs, with one job",
    `${ms(many.ms / 10_000)} each`,
    `${sizes("command")}; ${sizes("job")}`,
  ];
}

function starterRow(folder: string): string[] {
  const file = join(folder, "problem.ts");
  runNode([BIN, "init", file]);
  const turns = Array.from({ length: 9 }, () => [
    runNode(["-e", "0"]),
    runNode([BIN, "solve", file, "--json"]),
  ]);
  deepStrictEqual((JSON.parse(turns[0][1].stdout) as { cost: number }).cost, 8);
  const [bare, solve] = [0, 1].map((side) => median(turns.map((turn) => turn[side].ms)));
  return ["solve on the starter", ms(solve), `${times(solve / bare)} the ${ms(bare)} of node -e 0`];
}
