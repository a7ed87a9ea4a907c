import type { StateSpace } from "@statespace/core";

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];

/**
 * A map under the Moving AI rules: eight directions, a diagonal costs √2 and may not cut a corner,
 * and water (W) cannot be entered from land. A state is a cell's number, `y * width + x`.
 */
export class Grid {
  readonly rows: readonly string[];
  readonly width: number;
  private readonly hasWater: boolean;
  /** By direction, what a move adds to a cell's number. */
  private readonly offsets: Int32Array;
  /** By cell, a bit for each direction in which it can be left. Worked out once for all queries. */
  private readonly exits: Uint8Array;

  constructor(rows: readonly string[]) {
    this.rows = rows;
    this.width = rows[0].length;
    this.hasWater = rows.some((row) => row.includes("W"));
    this.offsets = Int32Array.from(DX, (dx, way) => DY[way] * this.width + dx);
    this.exits = new Uint8Array(this.width * rows.length).map((_, cell) => this.findExits(cell));
  }

  isOpen(x: number, y: number): boolean {
    return ".GSW".includes(this.rows[y]?.[x] ?? "@");
  }

  /** The octile distance: the cost between two cells if nothing is in the way. */
  distance(a: number, b: number): number {
    const { width } = this;
    const rowOfA = (a / width) | 0;
    const rowOfB = (b / width) | 0;
    const dx = Math.abs(a - rowOfA * width - (b - rowOfB * width));
    const dy = Math.abs(rowOfA - rowOfB);
    return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  }

  /** The space for one target. It is cheap, so make one for each query. */
  to(target: number): StateSpace<number> {
    const { exits, offsets } = this;
    const ways = [...DX.keys()];
    const leaves = (cell: number, way: number): boolean => (exits[cell] & (1 << way)) !== 0;
    return {
      neighbors: (cell) =>
        ways.filter((way) => leaves(cell, way)).map((way) => cell + offsets[way]),
      goal: (cell) => cell === target,
      key: (cell) => cell,

      cost: (from, to) => this.distance(from, to),
      heuristic: (cell) => this.distance(cell, target),
      reverseHeuristic: (cell, start) => this.distance(cell, start),
      goals: [target],
      undirected: !this.hasWater,
      predecessors: (cell) =>
        ways.filter((way) => leaves(cell - offsets[way], way)).map((way) => cell - offsets[way]),

      // The fast path: a table instead of hashing, and no array for each cell.
      keyRange: exits.length,
      edges(cell, visit): void {
        const open = exits[cell];
        for (let way = 0; way < 8; way++) {
          if (open & (1 << way)) visit(cell + offsets[way], way < 4 ? 1 : Math.SQRT2);
        }
      },
    };
  }

  private findExits(cell: number): number {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    if (!this.isOpen(x, y)) return 0;
    const canEnter = (toX: number, toY: number): boolean =>
      this.isOpen(toX, toY) && (this.rows[toY][toX] !== "W" || this.rows[y][x] === "W");
    return DX.reduce((bits, dx, way) => {
      const dy = DY[way];
      const isClear = canEnter(x + dx, y + dy) && canEnter(x + dx, y) && canEnter(x, y + dy);
      return isClear ? bits | (1 << way) : bits;
    }, 0);
  }
}
