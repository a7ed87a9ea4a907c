// An error from the user's code is shown by its place in that code, and never by our stack.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { EXIT_BAD_INPUT, Failure } from "#shell/failure";
import { loadedSources } from "./import-file.js";

const MAX_EXCERPT = 200;

interface Place {
  path: string;
  line: number;
}

/** Anything that was thrown, as a message that begins with its place if that is known. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error)) return new Failure(`The problem file threw ${inspect(error)}.`);
  const { importer } = error as { importer?: { url: string; specifier: string } };
  const place = importer ? placeOfImport(importer.url, importer.specifier) : placeIn(error.stack);
  const name = /^(Search)?Error$/.test(error.name) ? "" : `${error.name}: `;
  const message = importer
    ? `Cannot import ${JSON.stringify(importer.specifier)}. Check the name, or install the package.`
    : name + error.message;
  if (place === undefined) return new Failure(message);
  const { path, line } = place;
  const code = (linesOf(path)[line - 1] ?? "").trim().replace(/\p{Cc}/gu, " ");
  const excerpt = code === "" ? "" : `  ${line} | ${code.slice(0, MAX_EXCERPT)}\n`;
  return new Failure(`${relative(".", path)}:${line}: ${message}`, EXIT_BAD_INPUT, excerpt);
}

/** The innermost frame that lies in one of the user's own modules. */
function placeIn(stack = ""): Place | undefined {
  for (const frame of stack.split("\n")) {
    const [, before, line] = /^(.*?):(\d+)(?::\d+\)?)?$/.exec(frame) ?? [];
    const source = loadedSources().find(
      ({ url }) => before?.endsWith(url) || before?.endsWith(fileURLToPath(url)),
    );
    if (source !== undefined) return { path: fileURLToPath(source.url), line: Number(line) };
  }
  return undefined;
}

function placeOfImport(url: string, specifier: string): Place | undefined {
  if (!url.startsWith("file:")) return undefined;
  const path = fileURLToPath(url);
  const isImport = (text: string): boolean => text.split(/["'`]/).includes(specifier);
  const line = linesOf(path).findIndex(isImport) + 1;
  return line > 0 ? { path, line } : undefined;
}

function linesOf(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split(/\r\n?|\n/);
  } catch {
    // The file may have been moved since it was loaded, and the error still has to be told.
    return [];
  }
}
