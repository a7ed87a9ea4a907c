// Pattern databases for the 15-puzzle. Each knows where one group of tiles and the blank are, and
// counts only the moves of those tiles, so the tables of different groups can be added up.
import { linkEdges, type ExplorableSpace, type PatternOptions } from "@statespace/core";
import type { Position } from "./in-place.js";
import { geometry } from "./space.js";

/** The split that Korf and Felner published in 2002. */
export const GROUPS = [
  [1, 2, 3],
  [4, 5, 8, 9, 12, 13],
  [6, 7, 10, 11, 14, 15],
];

/** The cells of the blank and of a group's tiles, four bits each, with the blank's lowest. */
type Places = number;

const { beside } = geometry(4);
/** Each cell's image in the main diagonal. It is also the image of the tile that belongs there. */
const MIRROR = beside.map((_, cell) => 4 * (cell % 4) + (cell >> 2));
const BITS_SET = new Uint8Array(2 ** 16);
for (let bits = 1; bits < BITS_SET.length; bits++)
  BITS_SET[bits] = BITS_SET[bits >> 1] + (bits & 1);

/** The puzzle with all other tiles made alike, and free to move. */
export function groupSpace(group: readonly number[]): {
  space: ExplorableSpace<Places>;
  options: PatternOptions<Places> & { patternRange: number };
} {
  const top = 4 * group.length;
  function edges(places: Places, visit: (next: Places, cost: number) => void): void {
    const blank = places & 15;
    for (let i = 0; i < beside[blank].length; i++) {
      const change = blank ^ beside[blank][i];
      let shift = top;
      while (shift > 0 && ((places >> shift) & 15) !== beside[blank][i]) shift -= 4;
      visit(places ^ change ^ (shift > 0 ? change << shift : 0), shift > 0 ? 1 : 0);
    }
  }
  /** Numbers the placements without gaps: each cell counts among those not yet taken. */
  function pattern(places: Places): number {
    let rank = 0;
    for (let shift = top, taken = 0, free = 16; shift >= 0; shift -= 4, free--) {
      const cell = (places >> shift) & 15;
      rank = rank * free + cell - BITS_SET[taken & ((1 << cell) - 1)];
      taken |= 1 << cell;
    }
    return rank;
  }
  const space = linkEdges<ExplorableSpace<Places>>({
    edges,
    cost: (from, to) => Number(from >> 4 !== to >> 4),
    key: (places) => places,
    goals: [16 * group.reduce((places, tile) => 16 * places + tile)],
    undirected: true,
  });
  const patternRange = group.reduce((count, _, i) => count * (15 - i), 16);
  return { space, options: { pattern, patternRange } };
}

/** The sum of the tables, for a board or for its mirror image, which needs as many moves. */
export function sumOfTables(
  groups: readonly number[][],
  tables: readonly ((places: Places) => number)[],
): (position: Position) => number {
  return ({ places }) => {
    let sum = 0;
    let mirroredSum = 0;
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      let plain = 0;
      let mirrored = 0;
      for (let j = 0; j < group.length; j++) {
        plain = (plain | places[group[j]]) << 4;
        mirrored = (mirrored | MIRROR[places[MIRROR[group[j]]]]) << 4;
      }
      sum += tables[i](plain | places[0]);
      mirroredSum += tables[i](mirrored | MIRROR[places[0]]);
    }
    return Math.max(sum, mirroredSum);
  };
}
