import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export function run(...args) {
  const script = fileURLToPath(new URL("../../dist/run.js", import.meta.url));
  return spawnSync(process.execPath, [script, ...args], { encoding: "utf8" });
}

export function expectComparison(name, text) {
  const { status, stdout, stderr } = run(name);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(text);
  expect(stdout).toMatch(/^strategy +outcome/m);
  expect(stdout).not.toContain("WARNING");
}
