/**
 * A place on a grid. `{ x: 0, y: 0 }` is the top left.
 *
 * @category Grids
 */
export interface Cell {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
}

/**
 * The step to a neighbouring cell: `{ x: 1, y: 0 }` is right, and `{ x: -1, y: -1 }` up and left.
 *
 * @category Grids
 */
export interface Direction {
  /** -1, 0 or 1. */
  x: number;
  /** -1, 0 or 1. */
  y: number;
}

/**
 * A state of a unit that pays for turning.
 *
 * @category Grids
 */
export interface FacingCell extends Cell {
  /** The direction of the last move. A start without one may leave in any direction for free. */
  facing?: Direction;
}

/**
 * When a diagonal move is allowed, after the two cells that it passes between.
 *
 * @category Grids
 */
export type Diagonal = "never" | "bothOpen" | "oneOpen" | "always";
