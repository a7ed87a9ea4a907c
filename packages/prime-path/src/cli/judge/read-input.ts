import { createReadStream, fstatSync, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Failure, fileFailure } from "@statespace/shell/failure";

/** Room for 50 million four-digit pairs, within V8's longest string. */
const MAX_BYTES = 500_000_000;

/** The text of a file, or of standard input, in UTF-8 or UTF-16. */
export async function readInput(file: string | undefined, name: string): Promise<string> {
  try {
    const bytes = await readBytes(file, name);
    // Without a byte order mark, UTF-16 shows by the zero half of its first character.
    return legacyHookDecode(bytes, ["utf-16be", "utf-16le"][bytes.subarray(0, 2).indexOf(0)]);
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
