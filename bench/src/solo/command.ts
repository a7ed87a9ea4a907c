// The prime-path command, timed as whole processes.
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { primeGraph } from "@statespace/prime-path";
import { longLadders, randomPairs, type Pair } from "../inputs.js";
import { median, ms, printTable, runNode, time, times } from "../measure.js";
import { bigIntLadder, byBigIntMillerRabin, plainBfs, textbookLadder } from "./baselines.js";

const BIN = fileURLToPath(
  new URL("../../../packages/prime-path/bin/prime-path.cjs", import.meta.url),
);
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export function command(): void {
  const folder = mkdtempSync(join(tmpdir(), "statespace-bench-"));
  try {
    const rows = [...judgeRows(join(folder, "pairs.txt")), ...ladderRows(), ...statsRows()];
    printTable("command", [["work", "time", "peak", "against"], ...rows]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(args: string[], runs: number): { ms: number; peak: string; stdout: string } {
  // A process starts with its parent's peak, so a small one stands in between.
  const { stdout, stderr } = runNode(["-e", SPAWN, "--", "--import", REPORT_PEAK, BIN, ...args]);
  const timings = Array.from({ length: runs }, () => runNode([BIN, ...args]).ms);
  return { ms: median(timings), peak: `${((Number(stderr) * 1024) / 1e6).toFixed(0)} MB`, stdout };
}

const SPAWN =
  "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })";

function judgeRows(file: string): string[][] {
  const primes = primeGraph({ digits: 4 }).nodes().map(Number);
  const judge = (pairs: Pair<number>[], runs: number): ReturnType<typeof measure> => {
    writeFileSync(file, `${pairs.length}\n${pairs.map((pair) => pair.join(" ")).join("\n")}\n`);
    return measure(["judge", file], runs);
  };

  const sample = randomPairs(primes, 100);
  const hundred = judge(sample, 1);
  // The two take turns, so that a slow spell of the machine hits both.
  const turns = Array.from({ length: 61 }, () => [
    runNode(["-e", "0"]),
    runNode([BIN, "judge", file]),
  ]);
  const [bare, hundredMs] = [0, 1].map((side) => median(turns.map((turn) => turn[side].ms)));
  const textbook = (): number[] => sample.map((pair) => textbookLadder(...pair));
  deepStrictEqual(hundred.stdout.trim().split("\n").map(Number), textbook());
  const textbookMs = median([0, 1, 2].map(() => time(textbook))) / sample.length;

  const pairs = primes.flatMap((from) => primes.map((to) => [from, to] as const));
  const all = judge(pairs, 5);
  const tenfold = judge(Array.from({ length: 10 }, () => pairs).flat(), 3);
  return [
    [
      "judge, 100 pairs",
      ms(hundredMs),
      hundred.peak,
      `${times(hundredMs / bare)} the ${ms(bare)} of node -e 0`,
    ],
    [
      "judge, all 1,125,721 pairs",
      ms(all.ms),
      all.peak,
      `${times((textbookMs * pairs.length) / all.ms)} as fast as the textbook's ${ms(textbookMs)} a pair`,
    ],
    [
      "judge, that file ten times over",
      ms(tenfold.ms),
      tenfold.peak,
      `${times(tenfold.ms / all.ms)} the time`,
    ],
  ];
}

function ladderRows(): string[][] {
  const ladders = longLadders(byBigIntMillerRabin).map((pair) => {
    const run = measure([...pair.map(String), "--json"], 3);
    return { pair, ...run, steps: (JSON.parse(run.stdout) as { steps: number }).steps };
  });
  return [12, 15].map((digits) => {
    const ours = ladders.filter(({ pair }) => String(pair[0]).length === digits);
    const slowest = ours.reduce((a, b) => (a.ms > b.ms ? a : b));
    const baselineMs = time(() =>
      deepStrictEqual(
        ours.map(({ pair }) => bigIntLadder(...pair)),
        ours.map(({ steps }) => steps),
      ),
    );
    const totalMs = ours.reduce((sum, each) => sum + each.ms, 0);
    return [
      `${ours.length} ladders of ${digits} digits`,
      `${ms(median(ours.map((each) => each.ms)))}, at most ${ms(slowest.ms)}`,
      slowest.peak,
      `${times(baselineMs / totalMs)} as fast as aStar with BigInt, in total`,
    ];
  });
}

function statsRows(): string[][] {
  const eight = measure(["stats", "--digits", "8"], 3);
  const diameter = measure(["stats", "--digits", "6", "--diameter"], 3);
  const { primes, searchFrom } = plainBfs(6);
  const everyMs =
    primes * median(Array.from({ length: 200 }, (_, i) => time(() => searchFrom(300 * i))));
  return [
    ["stats --digits 8", ms(eight.ms), eight.peak, ""],
    [
      "stats --digits 6 --diameter",
      ms(diameter.ms),
      diameter.peak,
      `${times(everyMs / diameter.ms)} as fast as a search from every prime`,
    ],
  ];
}
