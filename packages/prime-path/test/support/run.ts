import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/prime-path.cjs", import.meta.url));

export function run(args, input = "", variables = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const env = { ...process.env, ...variables };
  const options = { input, env, encoding: "utf8", maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], options);
  return { status, stdout, stderr };
}

export function expectRefusal({ status, stdout, stderr }, text) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^prime-path: .+\n$/);
  expect(stderr).toMatch(text);
}

export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "prime-path-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
