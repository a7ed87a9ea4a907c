// An error from the user's code is shown by its place in that code, and never by our stack.
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { EXIT_BAD_INPUT, Failure } from "#shell/failure";
import { loadedModules } from "./import-file.js";
import { packageOf } from "./modules.js";

const MAX_EXCERPT = 200;
/** The compiler and Node give the place of these only in the message. */
const BAD_SYNTAX = /^Transform failed.*\n(.+?):(\d+):\d+: ERROR: (.*)/;
const NOT_FOUND =
  /^Cannot find (?:module|package) '(.+?)'(?: imported from |\nRequire stack:\n- )(.+)/;

interface Place {
  path: string;
  line: number;
}

/** Anything that was thrown, as a message that begins with its place if that is known. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error)) return new Failure(`The problem file threw ${inspect(error)}.`);
  const [, path, line, complaint] = BAD_SYNTAX.exec(error.message) ?? [];
  if (path !== undefined) return failureAt({ path, line: +line }, `SyntaxError: ${complaint}`);
  const [, missing, importer] = NOT_FOUND.exec(error.message) ?? [];
  if (missing !== undefined) return importFailure(missing, importer);
  const name = /^(Search)?Error$/.test(error.name) ? "" : `${error.name}: `;
  return failureAt(placeIn(error.stack), name + error.message);
}

function failureAt(place: Place | undefined, message: string): Failure {
  if (place === undefined) return new Failure(message);
  const { path, line } = place;
  const code = (linesOf(path)[line - 1] ?? "").trim().replace(/\p{Cc}/gu, " ");
  const excerpt = code === "" ? "" : `  ${line} | ${code.slice(0, MAX_EXCERPT)}\n`;
  return new Failure(`${relative(".", path)}:${line}: ${message}`, EXIT_BAD_INPUT, excerpt);
}

/** The innermost frame that lies in one of the user's own modules. */
function placeIn(stack = ""): Place | undefined {
  for (const frame of stack.split("\n")) {
    const [, before = "", line] = /^(.*?)(?:\?[\w=&-]+)?:(\d+)(?::\d+\)?)?$/.exec(frame) ?? [];
    const path = [...loadedModules()].find(
      (each) => before.endsWith(each) || before.endsWith(pathToFileURL(each).href),
    );
    if (path !== undefined && packageOf(path) === undefined) return { path, line: Number(line) };
  }
  return undefined;
}

/** `missing` is what was written, or the path that it stands for. */
function importFailure(missing: string, path: string): Failure {
  const isIt = (text: string): boolean =>
    text === missing || basename(text) === basename(missing) || text.startsWith(`${missing}/`);
  const written = linesOf(path).map((text) => text.split(/["'`]/).slice(1).find(isIt));
  const line = written.findIndex(Boolean) + 1;
  return failureAt(
    line > 0 ? { path, line } : undefined,
    `Cannot import ${JSON.stringify(written[line - 1] ?? missing)}. Check the name, or install the package.`,
  );
}

function linesOf(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split(/\r\n?|\n/);
  } catch {
    // The file may have been moved since it was loaded, and the error still has to be told.
    return [];
  }
}
