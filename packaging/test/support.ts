import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** As in a user's shell: without the tools and settings that `npm run` hands down from the clone. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_PATH)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Gives the command's output, and throws with all of it if the command fails. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: ENV,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Gives a function that makes an empty project outside the clone, and installs into it. */
export function useProjects() {
  const parent = mkdtempSync(join(tmpdir(), "statespace-install-"));
  afterAll(() => rmSync(parent, { recursive: true }));
  return (name, ...packages) => {
    const folder = join(parent, name);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    if (packages.length > 0) run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages);
    return folder;
  };
}

/** Compiles a program as a user would: strictly, with no types of Node's, and the packages checked. */
export function compile(folder, program) {
  writeFileSync(join(folder, "main.ts"), program);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(
    folder,
    process.execPath,
    tsc,
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.ts",
  );
}
