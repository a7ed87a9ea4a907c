import { linkEdges, type StateSpace } from "@statespace/core";

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];

/**
 * A map as a space that a user might write, with no help from the grid package: eight directions, and
 * no cutting of corners. A state is a cell's number, `y * width + x`.
 */
export class NumberedMap {
  readonly rows: readonly string[];
  readonly width: number;
  /** By direction, what a move adds to a cell's number. */
  private readonly offsets: Int32Array;
  /** By cell, a bit for each direction in which it can be left. Worked out once for all queries. */
  private readonly exits: Uint8Array;

  constructor(rows: readonly string[]) {
    this.rows = rows;
    this.width = rows[0].length;
    this.offsets = Int32Array.from(DX, (dx, way) => DY[way] * this.width + dx);
    this.exits = new Uint8Array(this.width * rows.length).map((_, cell) => this.findExits(cell));
  }

  isOpen(x: number, y: number): boolean {
    return ".GS".includes(this.rows[y]?.[x] ?? "@");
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
    return linkEdges<StateSpace<number>>({
      neighbors: (cell) =>
        ways.filter((way) => leaves(cell, way)).map((way) => cell + offsets[way]),
      goal: (cell) => cell === target,
      key: (cell) => cell,

      cost: (from, to) => this.distance(from, to),
      heuristic: (cell) => this.distance(cell, target),
      reverseHeuristic: (cell, start) => this.distance(cell, start),
      goals: [target],
      undirected: true,

      // The fast path: a table instead of hashing, and no array for each cell.
      keyRange: exits.length,
      edges(cell, visit): void {
        const open = exits[cell];
        for (let way = 0; way < 8; way++) {
          if (open & (1 << way)) visit(cell + offsets[way], way < 4 ? 1 : Math.SQRT2);
        }
      },
      move: undefined,
    });
  }

  private findExits(cell: number): number {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    if (!this.isOpen(x, y)) return 0;
    return DX.reduce((bits, dx, way) => {
      const dy = DY[way];
      const isClear =
        this.isOpen(x + dx, y + dy) && this.isOpen(x + dx, y) && this.isOpen(x, y + dy);
      return isClear ? bits | (1 << way) : bits;
    }, 0);
  }
}
