// A new table takes longer to make than a short query does, so all grids share a spare one. A query
// that is dropped before its end simply never gives its table back.
import { NodeTable } from "@statespace/core";

/** A table that has held more nodes is too large to keep around. */
const MAX_STORED = 2 ** 19;

let spare: NodeTable | undefined;

export function takeTable(size: number): NodeTable {
  if (spare === undefined || spare.size < size) return new NodeTable(size);
  const table = spare;
  spare = undefined;
  return table;
}

export function returnTable(table: NodeTable, stored: number): void {
  if (stored <= MAX_STORED && table.size >= (spare?.size ?? 0)) spare = table;
}
