import { isUtf8 } from "node:buffer";
import { createReadStream, fstatSync, readFileSync, statSync } from "node:fs";
import { Failure, fileFailure } from "../failure.js";

/** Room for 50 million four-digit pairs, within V8's longest string. */
const MAX_BYTES = 500_000_000;

/** The text of a file, or of standard input, in UTF-8 or UTF-16. */
export async function readInput(file: string | undefined, name: string): Promise<string> {
  try {
    return decode(await readBytes(file, name));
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

function decode(bytes: Buffer): string {
  // Without a byte order mark, UTF-16 shows by the zero half of its first character.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return decodeAs("utf-16le", bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return decodeAs("utf-16be", bytes);
  // Windows' older encodings write a non-breaking space as a byte that is not valid UTF-8.
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}

/** Unlike Buffer's decoder, this one shows half a character at the end, and does not drop it. */
function decodeAs(encoding: string, bytes: Buffer): string {
  return new TextDecoder(encoding).decode(bytes);
}
