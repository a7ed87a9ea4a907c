import { isPrime } from "../primes/is-prime.js";
import type { DigitDistance } from "./digit-distance.js";
import { changesOf, type DigitRange } from "./digit-range.js";

/** The layout of a row: where it ends, a cell for a search's own use, and then the neighbors. */
export const ROW_END = 0;
export const ROW_MARK = 1;
export const ROW_NEIGHBORS = 2;

/**
 * The prime neighbors of the numbers of one length. A number's row is filled when it is first asked
 * for, so a first query pays only for what it visits.
 */
export class NeighborTable {
  /** The rows, end to end. A neighbor takes two cells: the prime, and its packed digits. */
  cells: Int32Array = new Int32Array(1024);
  private end = 1;
  /** By number, where its row begins, or 0 if it has none yet. */
  private readonly rows: Int32Array;
  private readonly range: DigitRange;
  private readonly distance: DigitDistance;

  constructor(range: DigitRange, distance: DigitDistance) {
    this.range = range;
    this.distance = distance;
    this.rows = new Int32Array(range.high);
  }

  /** Where the row of `n` begins. Read `cells` after this, since it may have moved. */
  rowOf(n: number): number {
    return this.rows[n] || (this.rows[n] = this.fill(n));
  }

  private fill(n: number): number {
    const { range, end: row } = this;
    if (row + 2 * range.digits * range.base >= this.cells.length) {
      const longer = new Int32Array(2 * this.cells.length);
      longer.set(this.cells);
      this.cells = longer;
    }
    this.end += ROW_NEIGHBORS;
    for (const next of changesOf(n, range)) {
      if (!isPrime(next, range.high)) continue;
      this.cells[this.end++] = next;
      this.cells[this.end++] = this.distance.pack(next);
    }
    this.cells[row + ROW_END] = this.end;
    return row;
  }
}
