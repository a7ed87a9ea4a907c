// Where all cells cost the same, most shortest paths differ only in the order of their moves. Jump
// point search (Harabor and Grastien) keeps one order: sweeps first, then straight runs, and any
// other turn only where a wall forces it. A sweep is a diagonal, or with four directions a row.
import type { Diagonal } from "../geometry/cell.js";
import type { Area, Layout } from "../geometry/layout.js";
import { bit, DOWN, LEFT, RIGHT, UP } from "../geometry/ways.js";

/** Entries count no further than this, so that each takes a byte. */
const REACH = 127;
/** The entry for a jump point that is more than REACH steps away. */
const FAR = -2;
/** The entry for a run that meets a wall first. */
const DEAD_END = -1;
const UNKNOWN = 0;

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

/**
 * For each cell and straight way, how far it is to the next cell with a forced turn. A run is measured
 * when a search first asks for it, so if an entry is known, so are those ahead of it on its run.
 */
export class JumpTable {
  readonly layout: Layout;
  readonly exits: Uint8Array;
  /** Four for each index: the steps to a jump point, FAR, DEAD_END or UNKNOWN. */
  private readonly entries: Int8Array;
  /** `forcedTurns` by way and exits. */
  private readonly turns: Uint8Array;
  /** By way, how far back the cell lies whose exits show the walls that force a turn. */
  private readonly lookBack: Int32Array;

  constructor(layout: Layout, exits: Uint8Array) {
    const { diagonal } = layout;
    this.layout = layout;
    this.exits = exits;
    this.turns = tables[diagonal] ??= new Uint8Array(8 * 256).map((_, i) =>
      forcedTurns(diagonal, i >> 8, i & 0xff),
    );
    this.lookBack = cutsCorners(diagonal) ? new Int32Array(8) : layout.offsets;
    this.entries = new Int8Array(4 * layout.length);
  }

  /** The ways out of a cell that are forced on a path that entered it by `way`. */
  forcedAt(index: number, way: number): number {
    const { exits } = this;
    return this.turns[(way << 8) | exits[index - this.lookBack[way]]] & exits[index];
  }

  /** The steps along a straight way to the next jump point, or below 0 if a wall comes first. */
  jump(index: number, way: number): number {
    let entry = this.entries[4 * index + (way >> 1)];
    if (entry === UNKNOWN) entry = this.measure(index, way);
    return entry === FAR ? this.jumpFar(index, way) : entry;
  }

  private jumpFar(index: number, way: number): number {
    for (let steps = REACH; ; steps += REACH) {
      const entry = this.entries[4 * (index + steps * this.layout.offsets[way]) + (way >> 1)];
      if (entry !== FAR) return steps + entry;
    }
  }

  /** Walks to the end of a run or to a known entry, and fills in the entries on the way back. */
  private measure(from: number, way: number): number {
    const { entries, exits } = this;
    const offset = this.layout.offsets[way];
    const slot = way >> 1;
    let index = from;
    for (; entries[4 * index + slot] === UNKNOWN; index += offset) {
      const isWalled = (exits[index] & (1 << way)) === 0;
      if (!isWalled && this.forcedAt(index + offset, way) === 0) continue;
      entries[4 * index + slot] = isWalled ? DEAD_END : 1;
      break;
    }
    let entry = entries[4 * index + slot];
    while (index !== from) {
      index -= offset;
      if (entry > 0) entry = entry === REACH ? FAR : entry + 1;
      entries[4 * index + slot] = entry;
    }
    return entry;
  }

  /** Forgets the runs that pass through an area, whose exits have changed. */
  forget({ left, top, right, bottom }: Area): void {
    const { layout } = this;
    for (let y = top; y <= bottom; y++) {
      this.forgetBack(layout.at(right, y), RIGHT, right - left + 2);
      this.forgetBack(layout.at(left, y), LEFT, right - left + 2);
    }
    for (let x = left; x <= right; x++) {
      this.forgetBack(layout.at(x, bottom), DOWN, bottom - top + 2);
      this.forgetBack(layout.at(x, top), UP, bottom - top + 2);
    }
  }

  /** Clears `count` entries against the way, and then those that were counted on from them. */
  private forgetBack(first: number, way: number, count: number): void {
    const { entries, exits } = this;
    const offset = this.layout.offsets[way];
    for (
      let index = first, left = count;
      index >= 0 && index < exits.length;
      index -= offset, left--
    ) {
      const entry = entries[4 * index + (way >> 1)];
      const standsAlone = entry === UNKNOWN || entry === 1 || (exits[index] & (1 << way)) === 0;
      if (left <= 0 && standsAlone) return;
      entries[4 * index + (way >> 1)] = UNKNOWN;
    }
  }
}
