import type { Layout } from "../geometry/layout.js";

/**
 * Of the cells that pass a test, those nearest to the target, found by looking at ever larger squares
 * around it. Some cell must pass.
 */
export function nearestCells(
  layout: Layout,
  target: number,
  passes: (index: number) => boolean,
): number[] {
  for (let radius = 1; ; radius *= 2) {
    let least = radius;
    let nearest: number[] = [];
    layout.forEach(layout.widen(layout.areaOf(target), radius, radius), (index) => {
      const distance = passes(index) ? layout.distance(index, target) : Infinity;
      if (distance < least) [least, nearest] = [distance, []];
      if (distance === least) nearest.push(index);
    });
    if (nearest.length > 0) return nearest;
  }
}
