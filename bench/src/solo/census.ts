import { deepStrictEqual } from "node:assert";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { ms, printTable, runNode, times } from "../measure.js";

/** OEIS A092113. */
const PUBLISHED: Record<number, number[]> = {
  10: [1, 9, 72, 575, 3963, 22825, 106461, 377863, 919365, 1309756, 814678, 73232],
  11: [
    1, 10, 90, 809, 6429, 43891, 252737, 1174766, 4126515, 9981073, 14250471, 9123648, 956354, 6,
  ],
};
const PROBLEM = import.meta.resolve("@statespace/examples/pancakes/problem");
const COMMAND = new URL("../../../packages/cli/bin/statespace.js", import.meta.url);
/** The command's job is killed at its end, so each process also reports before it answers. */
const PRINT_PEAK = `data:text/javascript,
  const report = () => console.error("peak", process.resourceUsage().maxRSS);
  const send = process.send && process.send.bind(process);
  if (send) process.send = (message) => ("answer" in message && report(), send(message));
  process.on("exit", report);`;

function byCall(tool: string, height: number): string[] {
  const program = `
    import { ${tool} } from ${JSON.stringify(import.meta.resolve("@statespace/core"))};
    import { problems } from ${JSON.stringify(PROBLEM)};
    const [{ space, start }] = problems(["${height}"]);
    console.log(JSON.stringify(${tool}(space, start)));`;
  return ["--input-type=module", "--eval", program];
}

function byCommand(jobs: number, height: number): string[] {
  const options = ["--json", "--jobs", String(jobs), "--", String(height)];
  return [fileURLToPath(COMMAND), "census", fileURLToPath(PROBLEM), ...options];
}

/** Each way is a whole process, and is set against the first. */
function rowsOf(height: number, ways: Record<string, string[]>): string[][] {
  let firstMs: number | undefined;
  return Object.entries(ways).map(([name, args]) => {
    const run = runNode(["--import", PRINT_PEAK, ...args]);
    const { layerSizes } = JSON.parse(run.stdout) as { layerSizes: number[] };
    deepStrictEqual(layerSizes, PUBLISHED[height]);
    const peaks = Array.from(run.stderr.matchAll(/^peak (\d+)/gm), (match) => Number(match[1]));
    const peakMb = (Math.max(...peaks) * 1024) / 1e6;
    firstMs ??= run.ms;
    return [String(height), name, ms(run.ms), times(firstMs / run.ms), `${peakMb.toFixed(0)} MB`];
  });
}

/** All stacks of pancakes, as plain arrays with `permutationKeys`. */
export function pancakeCensus(): void {
  printTable(`census, on ${availableParallelism()} cores`, [
    ["pancakes", "counted by", "time", "speed", "peak memory"],
    ...rowsOf(10, { explore: byCall("explore", 10), census: byCall("census", 10) }),
    ...rowsOf(11, { "census --jobs 1": byCommand(1, 11), "census --jobs 2": byCommand(2, 11) }),
  ]);
}
