import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function time(action: () => unknown): number {
  const began = performance.now();
  action();
  return performance.now() - began;
}

export function peakMegabytes(): number {
  return (process.resourceUsage().maxRSS * 1024) / 1e6;
}

/** Runs Node as a whole process, without settings of this machine that would slow its start. */
export function runNode(args: string[]): { ms: number; stdout: string; stderr: string } {
  const env = { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return { ms: performance.now() - began, stdout, stderr };
}

/** Runs a script of this package in a process of its own, and gives the JSON that it prints. */
export function runScript(script: string, ...args: (string | number)[]): unknown {
  return JSON.parse(
    runNode(["--expose-gc", fileURLToPath(new URL(script, import.meta.url)), ...args.map(String)])
      .stdout,
  );
}

export function ms(value: number): string {
  return `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toLocaleString("en-US", { maximumSignificantDigits: ratio < 2 ? 3 : 2 })}×`;
}

/** Prints a Markdown table, whose first row is its heading. */
export function printTable(title: string, rows: string[][]): void {
  const widths = rows[0].map((_, i) => Math.max(3, ...rows.map((row) => row[i].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n## ${title}\n\n${[rows[0], rule, ...rows.slice(1)].map(line).join("\n")}`);
}
