// Node's module hooks, which tsx calls from its own. They add what it lacks: the command's copy of
// our packages, ES modules where it would take CommonJS, and a list of what was imported.
import { readFileSync } from "node:fs";
import type { InitializeHook, LoadHook, ResolveFnOutput, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import type { MessagePort } from "node:worker_threads";
import { parse } from "es-module-lexer";
import { checkEncoding, findAbove, packageOf, resolveWithOurs } from "./modules.js";

/** Once a URL has ended in this, every file of the user's that imports or exports is an ES module. */
export const AS_MODULES = "?as-modules";

let port: MessagePort;
let isForced = false;

/** The port gets the path of each module that is imported. */
export const initialize: InitializeHook<MessagePort> = (given) => {
  port = given;
};

export const resolve: ResolveHook = (specifier, context, next) => {
  isForced ||= specifier.endsWith(AS_MODULES) || context.parentURL?.endsWith(AS_MODULES) === true;
  const { parentURL } = context;
  const resolved = resolveWithOurs(
    specifier,
    () => next(specifier, { ...context, parentURL }),
    (name) => next(name, { ...context, parentURL: import.meta.url }),
  );
  return resolved instanceof Promise ? resolved.then(withFormat) : withFormat(resolved);
};

/** Where no package.json says what a file is, or top-level await needs it, its syntax decides. */
function withFormat(resolved: ResolveFnOutput): ResolveFnOutput {
  if (!/^file:.*\.[jt]sx?$/.test(resolved.url)) return resolved;
  const path = fileURLToPath(resolved.url);
  const isOpen = isForced ? !packageOf(path) : !findAbove(path, "package.json");
  return isOpen && hasModuleSyntax(path) ? { ...resolved, format: "module" } : resolved;
}

function hasModuleSyntax(path: string): boolean {
  try {
    return parse(new TextDecoder().decode(readFileSync(path)))[3];
  } catch {
    // The compiler will say what is wrong, and where.
    return true;
  }
}

export const load: LoadHook = (url, context, next) => {
  if (url.startsWith("file:")) {
    checkEncoding(fileURLToPath(url));
    port.postMessage(fileURLToPath(url));
  }
  return next(url, context);
};
