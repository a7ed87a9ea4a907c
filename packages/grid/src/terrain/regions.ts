import type { Layout } from "../geometry/layout.js";
import type { Links } from "./links.js";

/** The region of the cells that have always been walls. It is the index of a cell of the border. */
const NO_REGION = 0;

/**
 * Which open cells are joined, in either direction, as a union-find forest. Opening a cell merges
 * regions at once. Walling one may split a region, which is dear to find out, so the forest stays as
 * it is. Cells that it holds apart are therefore always apart, and those it holds together are so only
 * while `isExact`.
 */
export class Regions {
  isExact = true;
  private readonly parents: Int32Array;
  private readonly layout: Layout;
  private readonly costs: Float64Array;
  private readonly links: Links;
  /** Under the other rules, a diagonal move can also be made as two straight ones. */
  private readonly joinsCorners: boolean;

  constructor(layout: Layout, costs: Float64Array, links: Links) {
    this.layout = layout;
    this.costs = costs;
    this.links = links;
    this.joinsCorners = layout.diagonal === "always";
    this.parents = new Int32Array(layout.length);
    for (let y = 0; y < layout.height; y++) this.addRow(layout.at(0, y));
    links.forEach((from, to, cost) => this.noteLink(from, to, cost));
  }

  private addRow(first: number): void {
    const { costs, parents, joinsCorners } = this;
    const { width, stride } = this.layout;
    for (let index = first; index < first + width; index++) {
      if (costs[index] === Infinity) continue;
      const continuesRun = costs[index - 1] < Infinity;
      parents[index] = continuesRun ? parents[index - 1] : index;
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

  noteOpened(index: number): void {
    const { costs, links } = this;
    const joined = [...this.layout.offsets]
      .filter(
        (offset, way) => (this.joinsCorners || way % 2 === 0) && costs[index + offset] < Infinity,
      )
      .map((offset) => this.regionOf(index + offset));
    const former = this.regionOf(index);
    if (former === NO_REGION) this.parents[index] = index;
    else if (!joined.includes(former)) this.isExact = false;
    for (const region of joined) this.join(index, region);
    if (links.isEmpty) return;
    links.leaving.get(index)?.forEach((cost, to) => this.noteLink(index, to, cost));
    links.entering.get(index)?.forEach((cost, from) => this.noteLink(from, index, cost));
  }

  /** A cost of Infinity stands for a link that has gone. */
  noteLink(from: number, to: number, cost: number): void {
    if (cost === Infinity) this.isExact = false;
    else if (this.costs[from] < Infinity && this.costs[to] < Infinity) this.join(from, to);
  }

  /** A wall splits nothing if the open cells around it form a single arc, and it ends no link. */
  noteWalled(index: number): void {
    const { costs, links } = this;
    const isOpen = (way: number): boolean => costs[index + this.layout.offsets[way & 7]] < Infinity;
    let arcs = 0;
    for (let way = 0; way < 8; way++) if (isOpen(way) && !isOpen(way + 1)) arcs++;
    if (arcs > 1 || links.leaving.has(index) || links.entering.has(index)) this.isExact = false;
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
