import type { Layout } from "../geometry/layout.js";

/** A query that may end in more cells than this does not list them. */
const MAX_LISTED = 4096;

/** The cells that a query heads for, and how near to one its path must come. */
export class Targets {
  readonly indices: readonly number[];
  private readonly layout: Layout;
  private readonly within: number;

  constructor(layout: Layout, indices: readonly number[], within: number) {
    this.layout = layout;
    this.indices = indices;
    this.within = Math.min(within, layout.width + layout.height);
  }

  /** The farthest from its target that a path may end, as measured on an empty map. */
  reach(): number {
    let most = 0;
    for (let dx = Math.floor(this.within), dy = 0; dx >= dy; dx--) {
      while (this.isWithin(dx, dy + 1)) dy++;
      most = Math.max(most, this.layout.span(dx, dy));
    }
    return most;
  }

  /** Whether a path may end at a cell. */
  accept(index: number): boolean {
    return this.indices.some((target) => this.isNear(index, target));
  }

  /** The cells where a path may end, of those that pass a test, or undefined if there may be many. */
  ends(passes: (index: number) => boolean): readonly number[] | undefined {
    const { layout, indices } = this;
    const radius = Math.floor(this.within);
    if (radius === 0) return indices.filter(passes);
    if (indices.length * (2 * radius + 1) ** 2 > MAX_LISTED) return undefined;
    const ends: number[] = [];
    for (const target of indices) {
      layout.forEach(layout.widen(layout.areaOf(target), radius, radius), (index) => {
        if (this.isNear(index, target) && passes(index)) ends.push(index);
      });
    }
    return ends;
  }

  /** How far a cell is from the nearest target, as measured on an empty map. */
  gapAt(index: number): number {
    let least = Infinity;
    for (const target of this.indices) least = Math.min(least, this.layout.distance(index, target));
    return least;
  }

  /**
   * Of the cells that pass a test, those with the least gap, found by looking at ever larger squares
   * around the targets. Some cell must pass.
   */
  nearest(passes: (index: number) => boolean): number[] {
    const { layout } = this;
    for (let radius = 1; ; radius *= 2) {
      let least = radius;
      let nearest: number[] = [];
      for (const target of this.indices) {
        layout.forEach(layout.widen(layout.areaOf(target), radius, radius), (index) => {
          const distance = passes(index) ? layout.distance(index, target) : Infinity;
          if (distance < least) [least, nearest] = [distance, []];
          if (distance === least) nearest.push(index);
        });
      }
      if (nearest.length > 0) return nearest;
    }
  }

  private isNear(index: number, target: number): boolean {
    const { layout } = this;
    const dy = layout.yOf(index) - layout.yOf(target);
    return this.isWithin(index - target - dy * layout.stride, dy);
  }

  private isWithin(dx: number, dy: number): boolean {
    return Math.sqrt(dx * dx + dy * dy) <= this.within;
  }
}
