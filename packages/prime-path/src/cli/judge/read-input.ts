import { createReadStream, fstatSync, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Failure, fileFailure } from "@statespace/shell/failure";

/** Room for 50 million four-digit pairs, within V8's longest string. */
const MAX_BYTES = 500_000_000;

/** The text of a file, or of standard input, in UTF-8, or in UTF-16 with a byte order mark. */
export async function readInput(file: string | undefined, name: string): Promise<string> {
  try {
    return legacyHookDecode(await readBytes(file, name));
  } catch (error) {
    throw fileFailure(`read ${name}`, error);
  }
}

async function readBytes(file: string | undefined, name: string): Promise<Buffer> {
  const checkSize = (size: number): void => {
    if (size <= MAX_BYTES) return;
    throw new Failure(
      `${name} is over the limit of ${MAX_BYTES / 1e6} MB. Split it into smaller files.`,
    );
  };
  const status = file === undefined ? fstatSync(0) : statSync(file);
  checkSize(status.size);
  if (status.isFile()) return readFileSync(file ?? 0);

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
    chunks.push(chunk as Buffer);
    checkSize((size += (chunk as Buffer).length));
  }
  return Buffer.concat(chunks);
}
