import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort, type MessagePort } from "node:worker_threads";
import { Failure, fileFailure } from "#shell/failure";
import type { Source } from "./hooks.js";

/** Deep enough to reach the user's frame from within a search. */
const STACK_FRAMES = 40;

const sources: Source[] = [];
let port: MessagePort | undefined;

/** Runs a module in TypeScript or JavaScript, and gives its exports. */
export async function importFile(file: string): Promise<Record<string, unknown>> {
  const url = urlOf(file);
  if (port === undefined) {
    const { port1, port2 } = new MessageChannel();
    port = port1;
    const data = { url: import.meta.url, port: port2 };
    register("./hooks.js", import.meta.url, { data, transferList: [port2] });
    process.setSourceMapsEnabled(true);
    Error.stackTraceLimit = STACK_FRAMES;
  }
  return (await import(url)) as Record<string, unknown>;
}

function urlOf(file: string): string {
  try {
    if (statSync(file).isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (/\.(m?ts|[cm]?js)$/i.test(file)) return pathToFileURL(realpathSync(file)).href;
  } catch (error) {
    throw fileFailure(`read ${JSON.stringify(file)}`, error);
  }
  throw new Failure(`${JSON.stringify(file)} is not a module. Give a file ending in .ts or .js.`);
}

/** The user's own modules that have been loaded: the file, and what it imports by path. */
export function loadedSources(): readonly Source[] {
  for (let next; port !== undefined && (next = receiveMessageOnPort(port));) {
    sources.push(next.message as Source);
  }
  return sources;
}

/** A digest of their text, which does not depend on where they lie. */
export function digestOfSources(): string {
  const digests = loadedSources().map(({ digest }) => digest);
  return createHash("sha256").update(digests.sort().join()).digest("hex");
}
