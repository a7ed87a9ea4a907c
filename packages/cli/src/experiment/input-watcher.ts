import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { loadedModules } from "../problem-file/import-file.js";
import { packageOf } from "../problem-file/modules.js";
import { digestOfFile, nameOf, PACKAGE, type Inputs } from "./inputs.js";

/** Every way in which fs opens a file by its name. A stream calls `open`. */
const READERS = [
  [fs, ["readFileSync", "readFile", "openSync", "open", "openAsBlob"]],
  [fs.promises, ["readFile", "open"]],
] as const;
/** The system's files differ from one moment to the next, and the compiler's cache is no input. */
const IGNORED = ["/proc/", "/sys/", "/dev/", join(tmpdir(), "tsx-")];

/** Sees what the code in this process imports, requires and reads. */
export class InputWatcher {
  private readonly folder: string;
  private readonly onInputs: (inputs: Inputs) => void;
  /** For each file that has been seen, what tells whether it has changed since. */
  private readonly stamps = new Map<string, string>();
  private readonly versions = new Map<string, Set<string>>();
  private modulesSeen = 0;
  private isBusy = false;

  /** `onInputs` gets each as soon as it is known, since the run that reads it may be killed. */
  constructor(folder: string, onInputs: (inputs: Inputs) => void) {
    this.folder = folder;
    this.onInputs = onInputs;
    for (const [owner, names] of READERS) {
      const functions = owner as unknown as Record<string, (...args: unknown[]) => unknown>;
      for (const name of names) {
        const read = functions[name];
        functions[name] = (...args) => (this.noteRead(args[0], args[1]), read(...args));
      }
    }
    syncBuiltinESMExports();
  }

  /** Takes in the modules that were loaded since the last call, and gives the user's own among them. */
  noteModules(): string[] {
    const modules = loadedModules();
    if (modules.size === this.modulesSeen) return [];
    const fresh = [...modules].slice(this.modulesSeen);
    this.modulesSeen = modules.size;
    for (const path of fresh) this.note(path);
    return fresh.filter((path) => !packageOf(path)).map((path) => nameOf(path, this.folder));
  }

  private noteRead(file: unknown, options: unknown): void {
    const isPath = typeof file === "string" || file instanceof URL || Buffer.isBuffer(file);
    if (this.isBusy || !isPath || !isForReading(options)) return;
    const path = file instanceof URL ? fileURLToPath(file) : resolve(String(file));
    // The loader reads each package.json on its way, where a new script changes no result.
    if (basename(path) !== "package.json" && !IGNORED.some((start) => path.startsWith(start)))
      this.note(path);
  }

  private note(path: string): void {
    this.isBusy = true;
    try {
      const status = fs.statSync(path);
      const stamp = `${status.mtimeMs} ${status.size}`;
      if (!status.isFile() || this.stamps.get(path) === stamp) return;
      this.stamps.set(path, stamp);
      const inputs = this.inputsFor(path);
      if (inputs !== undefined) this.onInputs(inputs);
    } catch {
      // The read itself will fail, with the error that its caller expects.
    } finally {
      this.isBusy = false;
    }
  }

  private inputsFor(path: string): Inputs | undefined {
    const owner = packageOf(path);
    if (owner === undefined) {
      const digest = digestOfFile(path);
      return digest === undefined ? undefined : { [nameOf(path, this.folder)]: digest };
    }
    const versions = this.versions.get(owner.name) ?? new Set();
    if (versions.has(owner.version)) return undefined;
    this.versions.set(owner.name, versions.add(owner.version));
    return { [PACKAGE + owner.name]: [...versions].sort().join(" and ") };
  }
}

/** `options` are the flags of `open`, or the encoding or the options of `readFile`. */
function isForReading(options: unknown): boolean {
  const flags =
    typeof options === "object" ? (options as { flag?: unknown } | null)?.flag : options;
  if (typeof flags === "number")
    return (flags & (fs.constants.O_WRONLY | fs.constants.O_CREAT)) === 0;
  return typeof flags !== "string" || !/^[wa][xs]?\+?$/.test(flags);
}
