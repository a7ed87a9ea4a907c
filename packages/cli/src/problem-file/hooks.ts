// Node's module hooks for a problem file, which run on a thread of their own. They compile the
// user's own modules one by one, so that these stay real modules and run at full speed.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { extname } from "node:path";
import type { MessagePort } from "node:worker_threads";
import { compile } from "./compile.js";

/** What the hooks post for each of the user's own modules. */
export interface Source {
  url: string;
  digest: string;
}

/** The package installed from git has the others under its own name, without the @. */
const OUR_PACKAGE = /^@?(statespace\/.*)/;
const PATH = /^(\.{0,2}\/|file:)/;
const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\b)/m;

/** The problem file, and what it imports by path. */
const own = new Set<string>();
let loader: { url: string; port: MessagePort };

export const initialize: InitializeHook<typeof loader> = (data) => {
  loader = data;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL = "" } = context;
  const isOwn = PATH.test(specifier) && (parentURL === loader.url || own.has(parentURL));
  const ours = OUR_PACKAGE.exec(specifier)?.[1];
  const tries = [[specifier, parentURL]];
  if (ours !== undefined) tries.push([`@${ours}`, loader.url], [ours, loader.url]);
  if (isOwn) tries.push(...typeScriptPaths(specifier).map((path) => [path, parentURL]));

  let firstError: unknown;
  for (const [name, from] of tries) {
    try {
      const resolved = await next(name, { ...context, parentURL: from || undefined });
      if (isOwn) own.add(resolved.url);
      return resolved;
    } catch (error) {
      firstError ??= error;
    }
  }
  throw Object.assign(firstError as Error, { importer: { url: parentURL, specifier } });
};

/** TypeScript lets an import name the compiled file, or leave out the extension. */
function typeScriptPaths(path: string): string[] {
  const endings = [".ts", ".js", "/index.ts", "/index.js"];
  return [path.replace(/\.(m?)js$/, ".$1ts"), ...endings.map((ending) => path + ending)];
}

export const load: LoadHook = async (url, context, next) => {
  if (!own.has(url)) return next(url, context);
  const text = new TextDecoder().decode(await readFile(new URL(url)));
  // A checkout on another system may have other line ends, and is the same experiment.
  const digest = createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");
  loader.port.postMessage({ url, digest } satisfies Source);

  const extension = extname(new URL(url).pathname).toLowerCase();
  const isModule = extension === ".js" && (context.format === "module" || MODULE_SYNTAX.test(text));
  if (!isModule && !/^\.(m?ts|mjs|json)$/.test(extension)) return next(url, context);
  return { format: "module", source: await compile(text, url, extension), shortCircuit: true };
};
