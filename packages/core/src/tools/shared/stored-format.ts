// What every stored format has around its contents:
//
//   four letters, version (word), length of the whole (float)
//   the contents
//   CRC-32 of all before it (word)
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { checksumOf, Reader, Writer } from "./bytes.js";

const HEAD_LENGTH = 16;
const CHECKSUM_LENGTH = 4;

export interface StoredFormat {
  /** The four letters, as a word. */
  magic: number;
  version: number;
  /** What the bytes hold, for messages. */
  name: string;
  /** How to get sound bytes, as a command in lower case. */
  remedy: string;
}

/** `write` is called twice, the first time to measure. */
export function toStored(format: StoredFormat, write: (out: Writer) => void): Uint8Array {
  const measure = new Writer();
  write(measure);
  const bytes = new Uint8Array(HEAD_LENGTH + measure.length + CHECKSUM_LENGTH);
  const out = new Writer(bytes);
  out.word(format.magic);
  out.word(format.version);
  out.float(bytes.length);
  write(out);
  out.word(checksumOf(bytes.subarray(0, -CHECKSUM_LENGTH)));
  return bytes;
}

/** `read` gets only contents that have passed the checksum, and may throw anything to refuse them. */
export function fromStored<T>(
  { magic, version, name, remedy }: StoredFormat,
  bytes: Uint8Array,
  read: (reader: Reader) => T,
): T {
  const refusal = (fault: string, fix = remedy[0].toUpperCase() + remedy.slice(1)): SearchError =>
    new SearchError("invalid-argument", `The ${name}'s bytes ${fault}. ${fix}.`);
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    if ((bytes as unknown) instanceof ArrayBuffer) {
      throw refusal("are an ArrayBuffer", "Pass new Uint8Array(buffer)");
    }
    throw refusal(`are ${show(bytes)}`, "Pass the Uint8Array that toBytes gave");
  }
  if (bytes.length < HEAD_LENGTH + CHECKSUM_LENGTH) throw refusal("are truncated");
  const reader = new Reader(bytes);
  if (reader.word() !== magic) {
    throw refusal(`are damaged, or no ${name}`, "Pass what toBytes gave, unchanged");
  }
  const found = reader.word();
  if (found !== version) {
    const fix = `Upgrade @statespace/core, or ${remedy}`;
    throw refusal(`are damaged, or of version ${found}, and this release reads ${version}`, fix);
  }
  const length = reader.float();
  if (length !== bytes.length) {
    throw refusal(`are truncated or damaged: there are ${bytes.length} of ${length}`);
  }
  const checksum = new Reader(bytes.subarray(-CHECKSUM_LENGTH)).word();
  if (checksum !== checksumOf(bytes.subarray(0, -CHECKSUM_LENGTH))) {
    throw refusal("are damaged: the checksum does not match");
  }
  try {
    return read(reader);
  } catch {
    throw refusal("are damaged: their parts do not fit together");
  }
}
