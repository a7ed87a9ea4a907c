// The contents of a stored router, version 1, under the letters "SSRT". Every later release must read it.
//
//   the limit that ended the preparation, or "" (key)
//   the digest of the walk (two words), its count (word) and its nodes (words)
//   count (word) of the nodes, and a byte for each that is 1 if it is contracted
//   the leaving arcs, and then the entering ones: their count for each node (words), and then for
//   each arc the other node (word), the middle node plus 1 or else 0 (word), and the cost (float)
import type { StopReason } from "../../contract/result.js";
import type { Guard } from "../../store/guard.js";
import type { Reader, Writer } from "../shared/bytes.js";
import { fromStored, toStored, type StoredFormat } from "../shared/stored-format.js";
import { Arcs } from "./arcs.js";
import type { Network } from "./snapshot.js";
import type { Walk } from "./walk.js";

const FORMAT: StoredFormat = {
  magic: 0x54525353,
  version: 1,
  name: "router",
  remedy: "call createRouter again",
};
const ARC_BYTES = 16;

export interface Stored {
  reason: StopReason | undefined;
  walk: Walk;
  graph: Network;
}

export function encode({ reason, walk, graph }: Stored): Uint8Array {
  return toStored(FORMAT, (out) => {
    out.key(reason ?? "");
    for (const word of walk.digest) out.word(word);
    out.word(walk.order.length);
    for (const node of walk.order) out.word(node);
    out.word(graph.size);
    out.bytes(graph.isContracted);
    writeArcs(out, graph.leaving);
    writeArcs(out, graph.entering);
  });
}

function writeArcs(out: Writer, { firsts, counts, others, middles, costs }: Arcs): void {
  for (const count of counts) out.word(count);
  for (let node = 0; node < counts.length; node++) {
    for (let arc = firsts[node], end = arc + counts[node]; arc < end; arc++) {
      out.word(others.values[arc]);
      out.word(middles.values[arc] + 1);
      out.float(costs.values[arc]);
    }
  }
}

export function decode(bytes: Uint8Array, guard: Guard): Stored {
  return fromStored(FORMAT, bytes, (reader) => {
    const reason = (reader.key() || undefined) as StopReason | undefined;
    const digest = [reader.word(), reader.word()];
    const order = readWords(reader, reader.count(4), guard);
    const size = reader.count(1 + 4 + 4);
    if (order.some((node) => node >>> 0 >= size)) throw new RangeError("No such node");
    const isContracted = reader.bytes(size);
    const [leaving, entering] = [readArcs(reader, size, guard), readArcs(reader, size, guard)];
    return { reason, walk: { order, digest }, graph: { size, isContracted, leaving, entering } };
  });
}

function readWords(reader: Reader, count: number, guard: Guard): Int32Array {
  const words = guard.allocate(Int32Array, count);
  for (let i = 0; i < count; i++) words[i] = reader.word();
  return words;
}

function readArcs(reader: Reader, size: number, guard: Guard): Arcs {
  const counts = readWords(reader, size, guard);
  reader.expect(ARC_BYTES * counts.reduce((sum, count) => sum + (count >>> 0), 0));
  const arcs = new Arcs(guard, counts);
  for (let node = 0; node < size; node++) {
    for (let left = counts[node]; left > 0; left--) {
      const other = reader.word();
      const middle = reader.word() - 1;
      const cost = reader.float();
      if (!(other < size && middle < size && cost >= 0)) throw new RangeError("No such arc");
      arcs.add(node, other, cost, middle);
    }
  }
  return arcs;
}
