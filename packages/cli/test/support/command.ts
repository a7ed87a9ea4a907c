import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/statespace.js", import.meta.url));

/** Gives a function that makes a folder with these files, and with nothing installed above it. */
export function useFolders() {
  const parent = mkdtempSync(join(tmpdir(), "statespace-cli-"));
  afterAll(() => rmSync(parent, { recursive: true }));
  return (files = {}, prefix = "case") => {
    const path = mkdtempSync(join(parent, prefix));
    const write = (name, text, options) => {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text, options);
    };
    for (const [name, text] of Object.entries(files)) write(name, text);
    const read = (name) => readFileSync(join(path, name), "utf8");
    const list = (name) => readdirSync(join(path, name)).sort();
    const start = (args, env) => launch(process.execPath, [BIN, ...args], path, env);
    /** The complete lines of a journal that are runs. */
    const runsIn = (name) =>
      list(name)
        .filter((file) => file.endsWith(".jsonl"))
        .flatMap((file) => read(join(name, file)).split("\n").slice(1, -1))
        .map((line) => JSON.parse(line))
        .filter((line) => "status" in line);
    return { path, write, read, list, runsIn, start, run: (...args) => start(args).ended };
  };
}

export function launch(command, args, cwd, env = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, NODE_PATH: "", ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  }
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, ...printed })),
  );
  return { child, ended };
}

/** Rows without their times, which differ from run to run. */
export function untimed(rows) {
  const text = typeof rows === "string" ? rows : JSON.stringify(rows);
  return JSON.parse(text, (name, value) => (name === "medianMs" ? undefined : value));
}

/** A problem file with as many problems as the word after -- says, or three. */
export const COUNTING = `
export const space = { neighbors: (n: number) => [n + 1, 2 * n], goal: (n: number) => n === 40, key: String };
export const strategies = ["bfs", "dijkstra"];
export const problems = ([count = "3"]: string[]) =>
  Array.from({ length: Number(count) }, (_, i) => ({ name: "from " + (i + 1), start: i + 1 }));
`;
