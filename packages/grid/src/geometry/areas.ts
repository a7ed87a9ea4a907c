import type { Area, Layout } from "./layout.js";

/** The least area that holds two. */
export function around(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** The length of the shortest path between two areas if nothing is in the way. */
export function distanceBetween(layout: Layout, a: Area, b: Area): number {
  return layout.span(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );
}

/**
 * Merges the items that lie in the same square, with ever larger squares, until few enough are left.
 * `squareOf` names an item's square, given the base-2 logarithm of its side.
 */
export function mergeNearby<T>(
  items: readonly T[],
  most: number,
  squareOf: (item: T, shift: number) => number,
  merge: (a: T, b: T) => T,
): readonly T[] {
  let merged = items;
  for (let shift = 1; merged.length > most; shift++) {
    const squares = new Map<number, T>();
    for (const item of merged) {
      const square = squareOf(item, shift);
      const other = squares.get(square);
      squares.set(square, other === undefined ? item : merge(other, item));
    }
    merged = [...squares.values()];
  }
  return merged;
}

/** The index of the corner of the square that holds the corner of an area. */
export function squareAt(layout: Layout, { left, top }: Area, shift: number): number {
  return layout.at(left >> shift, top >> shift);
}
