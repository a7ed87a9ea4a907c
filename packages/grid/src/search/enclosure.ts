import type { Snapshot } from "../terrain/snapshot.js";

/** By index, 1 for the cells found so far. No code of the user's runs in between, so all share it. */
let marks = new Uint8Array(0);

/**
 * All the cells from which one of `ends` can be reached, if there are no more than `most` and `start`
 * is not among them. That proves in a few steps what a search from the start would cover the map for.
 */
export function enclosureOf(
  map: Snapshot,
  ends: readonly number[],
  start: number,
  most: number,
): number[] | undefined {
  if (ends.length > most) return undefined;
  const { offsets, length } = map.layout;
  if (marks.length < length) marks = new Uint8Array(length);
  const cells: number[] = [];
  function add(index: number): void {
    if (marks[index] === 0) cells.push(index);
    marks[index] = 1;
  }

  ends.forEach(add);
  for (let i = 0; i < cells.length && cells.length <= most; i++) {
    for (let way = 0; way < 8; way++) {
      if (map.isEnteredBy(cells[i], way)) add(cells[i] - offsets[way]);
    }
    if (!map.layer.links.isEmpty) map.forEachLink(cells[i], "entering", add);
  }
  const isEnclosed = cells.length <= most && marks[start] === 0;
  for (const index of cells) marks[index] = 0;
  return isEnclosed ? cells : undefined;
}
