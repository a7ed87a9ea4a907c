import { once } from "node:events";

const CHUNK_LENGTH = 2 ** 16;
/** Work that ends sooner than this shows no progress, and so does not flicker. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

let drawnAt = 0;

/** Writes to stdout no faster than it is read, so that a long listing holds little memory. */
export async function print(pieces: string | Iterable<string>): Promise<void> {
  clearProgress();
  let chunk = "";
  for (const piece of typeof pieces === "string" ? [pieces] : pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  if (chunk !== "") process.stdout.write(chunk);
}

export function printError(message: string): void {
  clearProgress();
  // If nobody reads the message, the exit status must still tell.
  process.stderr.on("error", () => undefined);
  process.stderr.write(`prime-path: ${message.trim().replace(/\s*[\r\n]\s*/g, " ")}\n`);
}

/** Redraws the progress line on stderr, if that is a terminal. */
export function showProgress(text: string): void {
  const now = process.uptime() * 1000;
  if (now < Math.max(QUIET_MS, drawnAt + REDRAW_MS) || !process.stderr.isTTY) return;
  drawnAt = now;
  const line = `${text} (${(now / 1000).toFixed(1)} s)`;
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (drawnAt > 0) process.stderr.write(CLEAR_LINE);
  drawnAt = 0;
}

export function showSearchProgress({ expanded }: { expanded: number }): void {
  showProgress(`Searching: ${expanded} primes expanded`);
}
