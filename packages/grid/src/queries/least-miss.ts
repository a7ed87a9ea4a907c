import type { Layer } from "../terrain/layer.js";

/**
 * The least distance from the target to a cell that passes a test, found by looking at ever larger
 * squares around it. Some cell must pass.
 */
export function leastMiss(
  { layout }: Layer,
  target: number,
  mayBeReached: (index: number) => boolean,
): number {
  let least = Infinity;
  for (let radius = 1; ; radius *= 2) {
    layout.forEach(layout.widen(layout.areaOf(target), radius, radius), (index) => {
      if (mayBeReached(index)) least = Math.min(least, layout.distance(index, target));
    });
    if (least <= radius) return least;
  }
}
