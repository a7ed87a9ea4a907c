import type { Layout } from "../geometry/layout.js";

/**
 * Which open cells are joined, as a union-find forest. Opening a cell merges regions at once. Walling
 * one may split a region, which is dear to find out, so the forest stays as it is. Cells that it
 * holds apart are therefore always apart, and those it holds together are so only while `isExact`.
 */
export class Regions {
  isExact = true;
  private readonly parents: Int32Array;
  private readonly layout: Layout;
  /** Under the other rules, a diagonal move can also be made as two straight ones. */
  private readonly joinsCorners: boolean;

  constructor(layout: Layout, costs: Float64Array) {
    this.layout = layout;
    this.joinsCorners = layout.diagonal === "always";
    this.parents = new Int32Array(layout.length);
    for (let y = 0; y < layout.height; y++) this.addRow(costs, layout.at(0, y));
  }

  private addRow(costs: Float64Array, first: number): void {
    const { parents, joinsCorners } = this;
    const { width, stride } = this.layout;
    for (let index = first; index < first + width; index++) {
      const isOpen = costs[index] < Infinity;
      const continuesRun = isOpen && costs[index - 1] < Infinity;
      parents[index] = continuesRun ? parents[index - 1] : index;
      if (!isOpen) continue;
      const above = index - stride;
      const isAboveLeftOpen = costs[above - 1] < Infinity;
      if (costs[above] < Infinity) {
        if (!(continuesRun && isAboveLeftOpen)) this.join(index, above);
      } else if (joinsCorners) {
        if (isAboveLeftOpen) this.join(index, above - 1);
        if (costs[above + 1] < Infinity) this.join(index, above + 1);
      }
    }
  }

  noteOpened(costs: Float64Array, index: number): void {
    for (let way = 0; way < 8; way += this.joinsCorners ? 1 : 2) {
      const next = index + this.layout.offsets[way];
      if (costs[next] < Infinity) this.join(index, next);
    }
  }

  noteWalled(): void {
    this.isExact = false;
  }

  regionOf(index: number): number {
    const { parents } = this;
    let at = index;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  }

  private join(a: number, b: number): void {
    const rootOfA = this.regionOf(a);
    const rootOfB = this.regionOf(b);
    this.parents[Math.max(rootOfA, rootOfB)] = Math.min(rootOfA, rootOfB);
  }
}
