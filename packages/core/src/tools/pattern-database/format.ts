// The contents of a stored pattern database, version 1, under the letters "SSPD". Every later release
// must read it.
//
//   status or reason (key), size (float), horizon (float)
//   count (word) and patterns (keys) of the goals
//   1 if patterns are hashed (word); then their count (word) and the patterns (keys), by slot
//   bytes an entry, 1 or 8 (word), count (word) and entries
import type { StopReason } from "../../contract/result.js";
import { SearchError } from "../../contract/search-error.js";
import { SYMBOL_MARK } from "../../space/content/text.js";
import type { Key } from "../../space/state-space.js";
import { Guard } from "../../store/guard.js";
import { Scratch } from "../../store/scratch.js";
import type { Reader, Writer } from "../shared/bytes.js";
import type { Coverage } from "../shared/coverage.js";
import { fromStored, toStored, type StoredFormat } from "../shared/stored-format.js";
import { patternRegistry, Table } from "./table.js";

const FORMAT: StoredFormat = {
  magic: 0x44505353,
  version: 1,
  name: "pattern database",
  remedy: "build the table again",
};

export interface Stored {
  ended: Coverage;
  size: number;
  goals: Key[];
  table: Table;
}

export function encode(stored: Stored): Uint8Array {
  return toStored(FORMAT, (out) => write(out, stored));
}

function write(out: Writer, { ended, size, goals, table }: Stored): void {
  const { patterns, entries } = table;
  out.key(ended.status === "stopped" ? ended.reason : ended.status);
  out.float(size);
  out.float(table.horizon);
  out.word(goals.length);
  for (const goal of goals) out.key(storable(goal));
  out.word(Number(patterns !== undefined));
  const count = patterns?.size ?? entries.length;
  if (patterns !== undefined) {
    out.word(count);
    for (let slot = 0; slot < count; slot++) out.key(storable(patterns.get(slot)));
  }
  out.word(entries.BYTES_PER_ELEMENT);
  out.word(count);
  if (entries instanceof Uint8Array) out.bytes(entries.subarray(0, count));
  else for (let slot = 0; slot < count; slot++) out.float(entries[slot]);
}

function storable(pattern: Key): Key {
  if (typeof pattern !== "string" || !pattern.includes(SYMBOL_MARK)) return pattern;
  throw new SearchError(
    "invalid-key",
    "The table cannot be saved: a pattern holds a symbol, which no other process can recognise. " +
      "Put a string in the symbol's place, in the states or in what pattern gives.",
  );
}

export function decode(bytes: Uint8Array): Stored {
  return fromStored(FORMAT, bytes, read);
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
