import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { fileFailure } from "./failure.js";

export const STDOUT = 1;
const CHUNK_LENGTH = 2 ** 16;
/** Work that ends sooner than this shows no progress, and so does not flicker. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A string, or the pieces of a text that may be too long for one. */
export type Text = string | Iterable<string>;

let commandName = "";
let drawnAt = 0;

/** Sets the name that messages begin with. */
export function nameCommand(name: string): void {
  commandName = name;
}

/** Writes to stdout no faster than it is read, so that a long listing holds little memory. */
export async function print(text: Text): Promise<void> {
  clearProgress();
  for (const chunk of chunksOf(text)) if (!write(chunk)) await once(process.stdout, "drain");
}

/** Writes to stdout, and tells whether it is ready for more. */
export function write(chunk: string): boolean {
  if (!fstatSync(STDOUT).isFile()) return process.stdout.write(chunk);
  try {
    // On a file, process.stdout drops the rest of a short write without an error.
    writeFileSync(STDOUT, Buffer.from(chunk));
    return true;
  } catch (error) {
    throw fileFailure("write to standard output", error);
  }
}

export function* chunksOf(text: Text): Generator<string> {
  let chunk = "";
  for (const piece of typeof text === "string" ? [text] : text) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}

/** Whether stdout shows colour. Node would take an empty NO_COLOR as set. */
export function hasColour(): boolean {
  const { NO_COLOR, ...rest } = process.env;
  return takesEscapeCodes(process.stdout) && !NO_COLOR && process.stdout.hasColors(rest);
}

function takesEscapeCodes(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Writes one line to stderr, and any excerpt of code below it. */
export function printMessage(message: string, excerpt = ""): void {
  writeStderr(`${commandName}: ${message.trim().replace(/\s*[\r\n]\s*/g, " ")}\n${excerpt}`);
}

/** Writes to stderr, in place of any progress line. */
export function writeStderr(text: string): void {
  clearProgress();
  // If nobody reads it, the command must still go on to its exit status.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => undefined);
  process.stderr.write(text);
}

/** Redraws the progress line on stderr, if that is a terminal. */
export function showProgress(text: string): void {
  const now = process.uptime() * 1000;
  if (now < Math.max(QUIET_MS, drawnAt + REDRAW_MS) || !takesEscapeCodes(process.stderr)) return;
  drawnAt = now;
  const line = `${text} (${(now / 1000).toFixed(1)} s)`;
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (drawnAt > 0) process.stderr.write(CLEAR_LINE);
  drawnAt = 0;
}
