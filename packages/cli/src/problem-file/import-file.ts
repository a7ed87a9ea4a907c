import { realpathSync, statSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type * as TsxRequire from "tsx/cjs/api";
import type * as TsxImport from "tsx/esm/api";
import { Failure, fileFailure } from "#shell/failure";
import * as hooks from "./hooks.js";
import { checkEncoding, resolveWithOurs } from "./modules.js";
import { tsconfigOf } from "./tsconfig.js";

/** Deep enough to reach the user's frame from within a search. */
const STACK_FRAMES = 40;

type Exports = Record<string, unknown>;

/** What Node's loader has beyond the types of Node 20. */
const loader = Module as unknown as {
  registerHooks?(own: Pick<typeof hooks, "resolve" | "load">): void;
  _resolveFilename: (specifier: string, parent: unknown, ...rest: unknown[]) => string;
  prototype: { load: (this: unknown, path: string) => void };
};
const require = createRequire(import.meta.url);
const modules = new Set<string>();
const { port1: imported, port2: hooksPort } = new MessageChannel();

/** Runs a module as tsx would in its project, and gives its exports. A thread calls it once. */
export async function importFile(file: string): Promise<Exports> {
  const path = pathOf(file);
  const tsconfig = await tsconfigOf(path);
  // Left to itself, tsx would take that of the current folder.
  if (tsconfig !== undefined) process.env.TSX_TSCONFIG_PATH ??= tsconfig;
  Error.stackTraceLimit = STACK_FRAMES;
  process.setSourceMapsEnabled(true);
  hookRequire();
  hookImport(process.env.TSX_TSCONFIG_PATH ?? false);
  // So far, only the loader itself has been loaded.
  loadedModules();
  modules.clear();

  const { href } = pathToFileURL(path);
  const exported = (await import(href).catch(async (error: unknown) => {
    if (!String(error).includes("Top-level await is currently not supported")) throw error;
    await import(hooks.AS_MODULES);
    // Node remembers that the plain URL has failed.
    return import(`${href}?again`) as Promise<unknown>;
  })) as Exports;
  // The exports of a CommonJS module come as its default.
  return { ...(exported.default as Exports | undefined), ...exported };
}

/** The paths of the modules that the problem file has imported or required, and its own. */
export function loadedModules(): ReadonlySet<string> {
  for (let next; (next = receiveMessageOnPort(imported));) modules.add(next.message as string);
  return modules;
}

/** Ours are registered first, so that tsx calls them. Node 20 has hooks only on a thread of their own. */
function hookImport(tsconfig: string | false): void {
  if (loader.registerHooks === undefined) {
    Module.register("./hooks.js", import.meta.url, { data: hooksPort, transferList: [hooksPort] });
    Module.register("tsx/esm", import.meta.url, { data: { tsconfig } });
  } else {
    void hooks.initialize(hooksPort);
    loader.registerHooks(hooks);
    (require("tsx/esm/api") as typeof TsxImport).register({ tsconfig });
  }
}

function hookRequire(): void {
  const { _resolveFilename: resolve } = loader;
  const { load } = loader.prototype;
  const here = Object.assign(new Module(""), {
    filename: require.resolve("./hooks.js"),
    paths: require.resolve.paths("statespace"),
  });
  loader._resolveFilename = (specifier, parent, ...rest) =>
    resolveWithOurs(
      specifier,
      () => resolve.call(Module, specifier, parent, ...rest),
      (name) => resolve.call(Module, name, here),
    );
  loader.prototype.load = function (path): void {
    const [plain] = path.split("?tsx-");
    checkEncoding(plain);
    modules.add(plain);
    load.call(this, path);
  };
  // To import tsx, Node would first scan all of the compiler's text for the names that it exports.
  (require("tsx/cjs/api") as typeof TsxRequire).register();
}

/** The real path of a problem file. */
export function pathOf(file: string): string {
  try {
    if (statSync(file).isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (/\.[cm]?[jt]s$/i.test(file)) return realpathSync(file);
  } catch (error) {
    throw fileFailure(`read ${JSON.stringify(file)}`, error);
  }
  throw new Failure(`${JSON.stringify(file)} is not a module. Give a file ending in .ts or .js.`);
}
