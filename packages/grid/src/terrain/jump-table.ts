// Where all cells cost the same, most shortest paths differ only in the order of their moves. Jump
// point search (Harabor and Grastien) keeps one order: sweeps first, then straight runs, and any
// other turn only where a wall forces it. A sweep is a diagonal, or with four directions a row.
import type { Diagonal } from "../geometry/cell.js";
import type { Area, Layout } from "../geometry/layout.js";
import { bit, DX, DY } from "../geometry/ways.js";

/** Entries count no further than this, so that each takes a byte. */
const REACH = 127;
/** The entry for a jump point that is more than REACH steps away. */
const FAR = -128;

const tables: Partial<Record<Diagonal, Uint8Array>> = {};

/**
 * The turns that walls force on a path that has just moved by `way`. The rules for paths that may
 * cut corners look beside the present cell, and the others beside the cell before.
 */
function forcedTurns(diagonal: Diagonal, way: number, exits: number): number {
  const isWall = (eighths: number): boolean => (exits & bit(way, eighths)) === 0;
  const isStraight = way % 2 === 0;
  let turns = 0;
  for (const side of [-1, 1]) {
    if (cutsCorners(diagonal)) {
      if (isWall(isStraight ? 2 * side : 3 * side)) turns |= bit(way, isStraight ? side : 2 * side);
    } else if (isStraight && isWall(2 * side)) turns |= bit(way, side) | bit(way, 2 * side);
  }
  return turns;
}

function cutsCorners(diagonal: Diagonal): boolean {
  return diagonal === "oneOpen" || diagonal === "always";
}

/** For each cell and straight way, how far it is to the next cell with a forced turn. */
export class JumpTable {
  readonly layout: Layout;
  readonly exits: Uint8Array;
  /** Four for each index: the steps to a jump point, 0 if a wall comes first, or FAR. */
  private readonly entries: Int8Array;
  /** `forcedTurns` by way and exits. */
  private readonly turns: Uint8Array;
  /** By way, how far back the cell lies whose exits show the walls that force a turn. */
  private readonly lookBack: Int32Array;
  /** 2 for all straight ways, or 4 for columns alone, where rows are sweeps. */
  private readonly wayStep: number;

  /** Builds the table, or copies `original` to follow a copy of its exits. */
  constructor(layout: Layout, exits: Uint8Array, original?: JumpTable) {
    const { diagonal } = layout;
    this.layout = layout;
    this.exits = exits;
    this.turns = tables[diagonal] ??= new Uint8Array(8 * 256).map((_, i) =>
      forcedTurns(diagonal, i >> 8, i & 0xff),
    );
    this.lookBack = cutsCorners(diagonal) ? new Int32Array(8) : layout.offsets;
    this.wayStep = diagonal === "never" ? 4 : 2;
    this.entries = original?.entries.slice() ?? new Int8Array(4 * layout.length);
    if (original === undefined) this.update(layout.whole);
  }

  /** The ways out of a cell that are forced on a path that entered it by `way`. */
  forcedAt(index: number, way: number): number {
    const { exits } = this;
    return this.turns[(way << 8) | exits[index - this.lookBack[way]]] & exits[index];
  }

  /** The steps along a straight way to the next jump point, or 0 if a wall comes first. */
  jump(index: number, way: number): number {
    const entry = this.entries[4 * index + (way >> 1)];
    return entry === FAR ? this.jumpFar(index, way) : entry;
  }

  private jumpFar(index: number, way: number): number {
    for (let steps = REACH; ; steps += REACH) {
      const entry = this.entries[4 * (index + steps * this.layout.offsets[way]) + (way >> 1)];
      if (entry !== FAR) return entry === 0 ? 0 : steps + entry;
    }
  }

  /** Follows a change of the exits in an area. */
  update({ left, top, right, bottom }: Area): void {
    const { layout } = this;
    for (let way = this.wayStep - 2; way < 8; way += this.wayStep) {
      if (DY[way] === 0) {
        const x = DX[way] > 0 ? right : left;
        for (let y = top; y <= bottom; y++) this.fillBack(layout.at(x, y), way, right - left + 2);
      } else {
        const y = DY[way] > 0 ? bottom : top;
        for (let x = left; x <= right; x++) this.fillBack(layout.at(x, y), way, bottom - top + 2);
      }
    }
  }

  /** Rewrites `count` entries against the way, and then goes on for as long as they change. */
  private fillBack(first: number, way: number, count: number): void {
    const { entries, exits } = this;
    const offset = this.layout.offsets[way];
    const slot = way >> 1;
    let entry = entries[4 * (first + offset) + slot];
    for (let index = first, left = count; ; index -= offset) {
      if ((exits[index] & (1 << way)) === 0) entry = 0;
      else if (this.forcedAt(index + offset, way) !== 0) entry = 1;
      else if (entry > 0) entry = entry === REACH ? FAR : entry + 1;
      if (--left <= 0 && entry === entries[4 * index + slot]) return;
      entries[4 * index + slot] = entry;
    }
  }
}
