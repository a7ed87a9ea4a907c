import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { loadedModules } from "../problem-file/import-file.js";
import { packageOf } from "../problem-file/modules.js";
import { digestOfFile, nameOf, PACKAGE, WRITTEN, type Inputs } from "./inputs.js";

type Call = (...args: unknown[]) => unknown;

/** The system's files differ from one moment to the next, and the compiler's cache is no input. */
const IGNORED = ["/proc/", "/sys/", "/dev/", join(tmpdir(), "tsx-")];
/** The loader reads each package.json on its way, in which a new script changes no result. */
const LOADER_FRAME = /node:internal|[\\/]node_modules[\\/](tsx|get-tsconfig)[\\/]/;
const PACKAGE_CODE = /[\\/]node_modules[\\/].*\.[cm]?js$/;

/** Sees what the code in this process imports, requires, reads and writes. */
export class InputWatcher {
  private readonly folder: string;
  private readonly onInputs: (inputs: Inputs) => void;
  /** For each file that has been seen, what tells whether it has changed since. */
  private readonly stamps = new Map<string, string>();
  private readonly versions = new Map<string, Set<string>>();
  private readonly written = new Set<string>();
  private modulesSeen = 0;
  private isBusy = false;

  /** `onInputs` gets each as soon as it is known, since the run that reads it may be killed. */
  constructor(folder: string, onInputs: (inputs: Inputs) => void) {
    this.folder = folder;
    this.onInputs = onInputs;
    // A stream calls `open`, and `appendFile` calls `writeFile`.
    this.hook("readFile", ([file], call) => this.noteRead(file, call));
    this.hook("openAsBlob", ([file], call) => this.noteRead(file, call));
    this.hook("open", ([file, flags], call) =>
      isForReading(flags) ? this.noteRead(file, call) : this.noteWritten(file),
    );
    this.hook("writeFile", ([file]) => this.noteWritten(file));
    this.hook("copyFile", ([from, to], call) => (this.noteRead(from, call), this.noteWritten(to)));
    this.hook("rename", ([, to]) => this.noteWritten(to));
    syncBuiltinESMExports();
  }

  /** Takes in the modules that were loaded since the last call. */
  noteModules(): void {
    const modules = loadedModules();
    if (modules.size === this.modulesSeen) return;
    for (const path of [...modules].slice(this.modulesSeen)) this.note(path);
    this.modulesSeen = modules.size;
  }

  /** Has `see` called before each form of a function of fs. */
  private hook(name: string, see: (args: unknown[], call: Call) => void): void {
    const forms = [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const;
    for (const [owner, form] of forms) {
      const functions = owner as unknown as Record<string, Call | undefined>;
      const original = functions[form];
      if (original === undefined) continue;
      const call: Call = (...args) => {
        if (!this.isBusy) see(args, call);
        // Node's `readFileSync` calls `openSync`, which would hide who has asked.
        return this.unseen(() => original(...args));
      };
      functions[form] = call;
    }
  }

  private unseen<T>(action: () => T): T {
    const wasBusy = this.isBusy;
    this.isBusy = true;
    try {
      return action();
    } finally {
      this.isBusy = wasBusy;
    }
  }

  private noteRead(file: unknown, call: Call): void {
    const path = watchedPath(file);
    if (path === undefined || PACKAGE_CODE.test(path)) return;
    if (basename(path) !== "package.json" || !LOADER_FRAME.test(callerOf(call))) this.note(path);
  }

  private noteWritten(file: unknown): void {
    const path = watchedPath(file);
    if (path === undefined || this.written.has(path)) return;
    this.written.add(path);
    this.onInputs({ [WRITTEN + nameOf(path, this.folder)]: "" });
  }

  private note(path: string): void {
    try {
      const status = fs.statSync(path);
      const stamp = `${status.mtimeMs} ${status.size}`;
      if (!status.isFile() || this.stamps.get(path) === stamp) return;
      this.stamps.set(path, stamp);
      const inputs = this.unseen(() => this.inputsFor(path));
      if (inputs !== undefined) this.onInputs(inputs);
    } catch {
      // The read itself will fail, with the error that its caller expects.
    }
  }

  private inputsFor(path: string): Inputs | undefined {
    const owner = packageOf(path);
    if (owner === undefined) {
      const digest = digestOfFile(path);
      return digest === undefined ? undefined : { [nameOf(path, this.folder)]: digest };
    }
    // The loader takes in parts of itself as it needs them, which its cache decides.
    if (owner.name === "tsx" || owner.name === "esbuild") return undefined;
    const versions = this.versions.get(owner.name) ?? new Set();
    if (versions.has(owner.version)) return undefined;
    this.versions.set(owner.name, versions.add(owner.version));
    return { [PACKAGE + owner.name]: [...versions].sort().join(" and ") };
  }
}

function watchedPath(file: unknown): string | undefined {
  if (typeof file !== "string" && !(file instanceof URL) && !Buffer.isBuffer(file))
    return undefined;
  const path = file instanceof URL ? fileURLToPath(file) : resolve(String(file));
  return IGNORED.some((start) => path.startsWith(start)) ? undefined : path;
}

/** The frame of the stack that has made a call. */
function callerOf(call: Call): string {
  const trace: { stack?: unknown } = {};
  Error.captureStackTrace(trace, call);
  return String(trace.stack).split("\n")[1] ?? "";
}

/** Whether these flags of `open` let what the file holds be read. */
function isForReading(flags: unknown): boolean {
  if (typeof flags === "number")
    return (flags & (fs.constants.O_WRONLY | fs.constants.O_TRUNC)) === 0;
  return typeof flags !== "string" || /^(r|s?as?\+|sr)/.test(flags);
}
