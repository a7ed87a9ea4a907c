// The stored form of a pattern database, version 1. Every later release must read it.
//
//   "SSPD", version (word), length of the whole (float)
//   status or reason (key), size (float), horizon (float)
//   count (word) and patterns (keys) of the goals
//   1 if patterns are hashed (word); then their count (word) and the patterns (keys), by slot
//   bytes an entry, 1 or 8 (word), count (word) and entries
//   CRC-32 of all before it (word)
import type { StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { Key } from "../../space/state-space.js";
import { Guard } from "../../store/guard.js";
import { Scratch } from "../../store/scratch.js";
import type { Coverage } from "../shared/coverage.js";
import { checksumOf, Reader, Writer } from "./bytes.js";
import { patternRegistry, Table } from "./table.js";

const MAGIC = 0x44505353;
const VERSION = 1;
const HEAD_LENGTH = 16;
const CHECKSUM_LENGTH = 4;

export interface Stored {
  ended: Coverage;
  size: number;
  goals: Key[];
  table: Table;
}

export function encode(stored: Stored): Uint8Array {
  const measure = new Writer();
  write(measure, stored, 0);
  const bytes = new Uint8Array(measure.length + CHECKSUM_LENGTH);
  const writer = new Writer(bytes);
  write(writer, stored, bytes.length);
  writer.word(checksumOf(bytes.subarray(0, -CHECKSUM_LENGTH)));
  return bytes;
}

function write(out: Writer, { ended, size, goals, table }: Stored, length: number): void {
  const { patterns, entries } = table;
  out.word(MAGIC);
  out.word(VERSION);
  out.float(length);
  out.key(ended.status === "stopped" ? ended.reason : ended.status);
  out.float(size);
  out.float(table.horizon);
  out.word(goals.length);
  for (const goal of goals) out.key(goal);
  out.word(Number(patterns !== undefined));
  const count = patterns?.size ?? entries.length;
  if (patterns !== undefined) {
    out.word(count);
    for (let slot = 0; slot < count; slot++) out.key(patterns.get(slot));
  }
  out.word(entries.BYTES_PER_ELEMENT);
  out.word(count);
  if (entries instanceof Uint8Array) out.bytes(entries.subarray(0, count));
  else for (let slot = 0; slot < count; slot++) out.float(entries[slot]);
}

export function decode(bytes: Uint8Array): Stored {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    if ((bytes as unknown) instanceof ArrayBuffer) {
      throw refusal("are an ArrayBuffer", "Pass new Uint8Array(buffer).");
    }
    throw refusal(`are ${show(bytes)}`, "Pass the Uint8Array that toBytes gave.");
  }
  if (bytes.length < HEAD_LENGTH + CHECKSUM_LENGTH) throw refusal("are truncated");
  const reader = new Reader(bytes);
  if (reader.word() !== MAGIC) {
    throw refusal("are damaged, or no pattern database", "Pass what toBytes gave, unchanged.");
  }
  const version = reader.word();
  if (version !== VERSION) {
    const fix = "Upgrade @statespace/core, or build the table again.";
    throw refusal(`are damaged, or of version ${version}, and this release reads ${VERSION}`, fix);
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

function read(reader: Reader): Stored {
  const ending = reader.key();
  const ended: Coverage =
    ending === "complete"
      ? { status: ending }
      : { status: "stopped", reason: ending as StopReason };
  const [size, horizon] = [reader.float(), reader.float()];
  const goals = Array.from({ length: reader.count(4) }, () => reader.key());
  const scratch = new Scratch(new Guard(Infinity));
  const patterns = reader.word() === 1 ? patternRegistry(scratch) : undefined;
  if (patterns !== undefined) {
    for (let left = reader.count(4); left > 0; left--) patterns.intern(reader.key());
    patterns.keep();
    scratch.release();
  }
  const isWide = reader.word() > 1;
  const count = reader.count(isWide ? 8 : 1);
  if (count !== (patterns?.size ?? count)) throw new RangeError("Not an entry for each pattern");
  const entries = isWide ? new Float64Array(count).map(() => reader.float()) : reader.bytes(count);
  const table = new Table(entries, patterns);
  table.horizon = horizon;
  return { ended, size, goals, table };
}

function refusal(fault: string, fix = "Build the table again."): SearchError {
  return new SearchError("invalid-argument", `The pattern database's bytes ${fault}. ${fix}`);
}
