import { badArgument, show } from "../misuse.js";
import type { Cell, Diagonal } from "./cell.js";
import { DX, DY, NO_WAY, wayOfStep } from "./ways.js";

/** A block of cells, with all four bounds included. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * The shape of a grid, and the numbering of its cells. Tables run row by row and have a border of
 * walls one cell wide, so a neighbour is one addition away and needs no bounds check.
 */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly diagonal: Diagonal;
  readonly hasDiagonals: boolean;
  readonly stride: number;
  /** The length of a table with an entry for each index. */
  readonly length: number;
  /** By way, what a move adds to an index. */
  readonly offsets: Int32Array;
  /** What a step along both axes adds to the length of a step along one. */
  private readonly detour: number;

  constructor(width: number, height: number, diagonal: Diagonal) {
    this.width = width;
    this.height = height;
    this.diagonal = diagonal;
    this.hasDiagonals = diagonal !== "never";
    this.stride = width + 2;
    this.length = this.stride * (height + 2);
    this.offsets = Int32Array.from(DX, (dx, way) => DY[way] * this.stride + dx);
    this.detour = diagonal === "never" ? 1 : Math.SQRT2 - 1;
  }

  get whole(): Area {
    return { left: 0, top: 0, right: this.width - 1, bottom: this.height - 1 };
  }

  /** The cells of the map from `before` above and left of an area, to `after` below and right. */
  widen({ left, top, right, bottom }: Area, before: number, after: number): Area {
    return {
      left: Math.max(0, left - before),
      top: Math.max(0, top - before),
      right: Math.min(this.width - 1, right + after),
      bottom: Math.min(this.height - 1, bottom + after),
    };
  }

  areaOf(index: number): Area {
    const { x, y } = this.cellAt(index);
    return { left: x, top: y, right: x, bottom: y };
  }

  forEach({ left, top, right, bottom }: Area, visit: (index: number) => void): void {
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) visit(this.at(x, y));
  }

  at(x: number, y: number): number {
    return ((y + 1) * this.stride + x + 1) | 0;
  }

  /** The index of a user's cell. `role` names it in the error. */
  indexOf(cell: Cell, role: string): number {
    const x = cell?.x;
    const y = cell?.y;
    const isWhole = Number.isInteger(x) && Number.isInteger(y);
    if (isWhole && x >= 0 && x < this.width && y >= 0 && y < this.height) return this.at(x, y);
    throw badArgument(`${role} is ${show(cell)}${this.faultOf(x, y)}`);
  }

  private faultOf(x: number, y: number): string {
    if (!Number.isFinite(x) || !Number.isFinite(y)) return ". Pass a cell such as { x: 0, y: 0 }.";
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      return ". A cell has whole numbers: round a position down with Math.floor.";
    }
    return `, which is off the map. x runs from 0 to ${this.width - 1}, and y from 0 to ${this.height - 1}.`;
  }

  xOf(index: number): number {
    return (index % this.stride) - 1;
  }

  yOf(index: number): number {
    return ((index / this.stride) | 0) - 1;
  }

  cellAt(index: number): Cell {
    const row = (index / this.stride) | 0;
    return { x: index - row * this.stride - 1, y: row - 1 };
  }

  /** The length of the shortest path between two indices if nothing is in the way. */
  distance(a: number, b: number): number {
    const { stride } = this;
    const rows = ((a / stride) | 0) - ((b / stride) | 0);
    return this.span(Math.abs(a - b - rows * stride), Math.abs(rows));
  }

  /** The same for cells that lie so many columns and rows apart. */
  span(dx: number, dy: number): number {
    // Math.min would be a branch, and often guessed wrongly.
    const shorter = (dx + dy - Math.abs(dx - dy)) >> 1;
    return dx + dy - shorter + this.detour * shorter;
  }

  /** The way of the step from one index to another, or NO_WAY if they are not neighbours. */
  wayBetween(from: number, to: number): number {
    const dy = +(to - from > 1) - +(to - from < -1);
    const dx = to - from - dy * this.stride;
    return Math.abs(dx) <= 1 ? wayOfStep(dx, dy) : NO_WAY;
  }
}
