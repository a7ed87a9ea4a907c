// A way is one of the eight directions as a number, clockwise from 0 for right. Even ways are
// straight and odd ones diagonal, and a set of ways is a byte with a bit for each.
import type { Direction } from "./cell.js";

export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];

export const RIGHT = 0;
export const DOWN = 2;
export const LEFT = 4;
export const UP = 6;
/** The facing of a unit that has not moved yet. */
export const NO_WAY = 8;
export const ALL_WAYS = 0xff;

const WAY_BY_STEP = [5, 6, 7, 4, NO_WAY, 0, 3, 2, 1];

export const A_DIRECTION = "a direction such as { x: 1, y: 0 }, of -1, 0 or 1 and not both 0";

/** The way of a step whose parts are each -1, 0 or 1. */
export function wayOfStep(dx: number, dy: number): number {
  return WAY_BY_STEP[3 * dy + dx + 4];
}

/** The way of a user's direction, or NO_WAY if it is not one. */
export function wayOf(direction: unknown): number {
  const { x, y } = (direction ?? {}) as Direction;
  return isStep(x) && isStep(y) ? wayOfStep(x, y) : NO_WAY;
}

function isStep(part: number): boolean {
  return part === 0 || part === 1 || part === -1;
}

/** The set that holds one way, turned clockwise by so many eighths. */
export function bit(way: number, eighths = 0): number {
  return 1 << ((way + eighths) & 7);
}

/** One way of a set that is not empty. `ways &= ways - 1` removes it. */
export function firstWay(ways: number): number {
  return 31 - Math.clz32(ways & -ways);
}

export function lengthOf(way: number): number {
  return (way & 1) === 0 ? 1 : Math.SQRT2;
}
