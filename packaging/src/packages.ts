import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export interface Manifest {
  version: string;
  exports: Record<string, string | { require: string; default: string }>;
  dependencies?: Record<string, string>;
}

/** The folder names of the published packages. */
export const PACKAGES = readdirSync(join(ROOT, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export function folderOf(name: string): string {
  return join(ROOT, "packages", name);
}

export function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(join(folderOf(name), "package.json"), "utf8")) as Manifest;
}

/** The built files of a package that match, by their paths within it. The command's parts are not. */
export function builtFiles(name: string, pattern: RegExp): string[] {
  return readdirSync(join(folderOf(name), "dist"), { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file) && !/^cli[\\/]/.test(file))
    .map((file) => join("dist", file));
}
