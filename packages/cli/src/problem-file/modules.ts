// What the loader has to know of a module, for `import` and `require` alike.
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** The package installed from git has the others under its own name, without the @. */
const OUR_PACKAGE = /^@?(statespace(\/.*)?)$/;

// Bound now, so that a job does not take a manifest that is read here for the problem's data.
const read = readFileSync;

export interface Package {
  name: string;
  version: string;
}

/** The nearest file of this name in the folders that hold `path`. */
export function findAbove(path: string, name: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, name))) return join(folder, name);
  return folder === path ? undefined : findAbove(folder, name);
}

export function readPackage(manifest: string): Partial<Package> {
  return JSON.parse(new TextDecoder().decode(read(manifest))) as Partial<Package>;
}

/** The installed package that a file belongs to. The user's own files, linked ones too, have none. */
export function packageOf(path: string): Package | undefined {
  const folders = path.split(sep);
  const at = folders.lastIndexOf("node_modules");
  const end = at < 0 ? folders.lastIndexOf("dist") : at + (folders[at + 1][0] === "@" ? 3 : 2);
  const manifest = join(folders.slice(0, end).join(sep), "package.json");
  if (end < 0 || !existsSync(manifest)) return undefined;
  const { name = folders[end - 1], version = "" } = readPackage(manifest);
  // In a clone, our own packages are built in place.
  return at >= 0 || OUR_PACKAGE.test(name) ? { name, version } : undefined;
}

/**
 * Resolves an import, at once or by promise. One of our packages that is not installed is looked up
 * again by `fromCommand`, which finds the command's own copy.
 */
export function resolveWithOurs<T>(
  specifier: string,
  asWritten: () => T,
  fromCommand: (name: string) => T,
): T {
  const name = OUR_PACKAGE.exec(specifier)?.[1];
  if (name === undefined) return asWritten();
  // The last attempt fails again, with the error that names the user's import.
  const attempts = [asWritten, () => fromCommand(`@${name}`), () => fromCommand(name), asWritten];
  return attempts.reduce((first, next) => () => orElse(first, next))();
}

function orElse<T>(first: () => T, next: () => T): T {
  try {
    const result = first();
    return result instanceof Promise ? (result.catch(next) as T) : result;
  } catch {
    return next();
  }
}

/** Node would read any other encoding as UTF-8 too, and so change the text. */
export function checkEncoding(path: string): void {
  if (path.endsWith(".node") || packageOf(path) !== undefined || isUtf8(readFileSync(path))) return;
  throw new Error(`${relative(".", path)} is in another encoding. Save it as UTF-8.`);
}
