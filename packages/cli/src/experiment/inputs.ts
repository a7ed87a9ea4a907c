// The files and packages that an experiment's results depend on.
import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { findAbove, readPackage } from "../problem-file/modules.js";

/**
 * A digest of each file, by its path from the problem file's folder, and the version of each package,
 * by `package:` and its name. `written:` and a path marks a file that the code has made itself.
 */
export type Inputs = Record<string, string>;

export const PACKAGE = "package:";
export const WRITTEN = "written:";
const CODE = /\.([cm]?[jt]sx?|json)$/i;
const CHUNK_BYTES = 2 ** 20;
// Bound now, since a job replaces the functions of fs in order to see what is read.
const open = openSync;

/** The folder from which inputs are named. */
export function folderOf(file: string): string {
  return dirname(realpathSync(file));
}

export function nameOf(path: string, folder: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isFile(name: string): boolean {
  return !name.startsWith(PACKAGE) && !name.startsWith(WRITTEN);
}

/** Whether the code has written a file. It may then be a cache, which is read only once it is there. */
export function isOwnWork(name: string, ...records: Inputs[]): boolean {
  return records.some((inputs) => Object.hasOwn(inputs, WRITTEN + name));
}

/** Gives undefined if the file cannot be read. */
export function digestOfFile(path: string): string | undefined {
  const [hash, chunk] = [createHash("sha256"), Buffer.allocUnsafe(CHUNK_BYTES)];
  let descriptor: number | undefined;
  try {
    descriptor = open(path, "r");
    for (let size; (size = readSync(descriptor, chunk)) > 0;) {
      const bytes = chunk.subarray(0, size);
      // A checkout on another system may have other line ends, and is the same code.
      if (CODE.test(path)) hash.update(bytes.toString("latin1").replaceAll("\r", ""), "latin1");
      else hash.update(bytes);
    }
    return hash.digest("hex");
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** What the recorded inputs are now. Those in `loaded` were seen by a job, and are taken from there. */
export function inputsNow(recorded: Inputs, loaded: Inputs, file: string): Inputs {
  const folder = folderOf(file);
  const look = (name: string): string => {
    if (name.startsWith(WRITTEN)) return recorded[name];
    if (isFile(name)) return digestOfFile(resolve(folder, name)) ?? "missing";
    const manifest = join("node_modules", name.slice(PACKAGE.length), "package.json");
    const found = findAbove(realpathSync(file), manifest);
    // One that only another package can find is held to its version when a run loads it.
    return found === undefined ? recorded[name] : (readPackage(found).version ?? "");
  };
  const unseen = Object.keys(recorded).filter((name) => !Object.hasOwn(loaded, name));
  return { ...loaded, ...Object.fromEntries(unseen.map((name) => [name, look(name)])) };
}

/** Names the inputs that both have, and that differ, if any do. */
export function changeBetween(earlier: Inputs, later: Inputs): string | undefined {
  const changes = Object.keys(later)
    .filter((name) => Object.hasOwn(earlier, name) && earlier[name] !== later[name])
    .map((name) =>
      name.startsWith(PACKAGE)
        ? `the package ${name.slice(PACKAGE.length)} has changed from ${earlier[name]} to ${later[name]}`
        : `${name} ${later[name] === "missing" ? "cannot be read any more" : "has changed"}`,
    );
  const more = changes.length > 5 ? `, and ${changes.length - 5} more` : "";
  return changes.length === 0 ? undefined : changes.slice(0, 5).join(", ") + more;
}
