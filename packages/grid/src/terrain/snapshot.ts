import type { Layout } from "../geometry/layout.js";
import { bit, lengthOf } from "../geometry/ways.js";
import type { Era, History } from "./history.js";
import type { JumpTable } from "./jump-table.js";
import type { Layer } from "./layer.js";
import { Obstacles } from "./obstacles.js";

/**
 * The map as one query sees it: as it was at the call, with the places that it avoids as walls. Its
 * tables are shared, so call `refresh` whenever other code may have run, and `release` at the end.
 */
export class Snapshot {
  readonly layout: Layout;
  layer: Layer;
  exits: Uint8Array;
  private readonly era: Era;
  private readonly time: number;
  private readonly avoided: readonly number[] | undefined;
  private obstacles: Obstacles | undefined = undefined;
  private version = -1;

  constructor(history: History, avoided?: readonly number[]) {
    this.layer = history.layer;
    this.layout = history.layer.layout;
    this.exits = history.layer.exits;
    this.avoided = avoided;
    this.era = history.presentEra();
    this.time = this.era.changes.length;
    this.era.readers++;
    this.refresh();
  }

  get avoids(): boolean {
    return this.avoided !== undefined;
  }

  refresh(): void {
    if (this.version !== this.layer.version || this.obstacles?.places !== this.avoided) this.load();
  }

  private load(): void {
    this.layer = this.era.layerAt(this.time);
    this.version = this.layer.version;
    this.obstacles = this.avoided && Obstacles.on(this.layer, this.avoided);
    this.exits = (this.obstacles ?? this.layer).exits;
  }

  release(): void {
    this.era.readers--;
  }

  jumps(): JumpTable {
    return (this.obstacles ?? this.layer).jumps();
  }

  isOpen(index: number): boolean {
    return this.layer.isOpen(index) && this.obstacles?.blocks(index) !== true;
  }

  /** The cost of a step in a way, which may be NO_WAY. It is Infinity if it cannot be made. */
  stepCost(from: number, way: number): number {
    if ((this.exits[from] & (1 << way)) === 0) return Infinity;
    return this.layer.costs[from + this.layout.offsets[way]] * lengthOf(way);
  }

  /** It is Infinity if there is no such link, or an end of it is not open. */
  linkCost(from: number, to: number): number {
    const { links } = this.layer;
    return links.isEmpty || !this.isOpen(from) || !this.isOpen(to)
      ? Infinity
      : links.cost(from, to);
  }

  /** Visits the far end of each link that can be taken from an open cell, or to it. */
  forEachLink(
    index: number,
    side: "leaving" | "entering",
    visit: (other: number, cost: number) => void,
  ): void {
    this.layer.links[side].get(index)?.forEach((cost, other) => {
      if (this.isOpen(other)) visit(other, cost);
    });
  }

  /** Whether a step in a way ends at a cell. */
  isEnteredBy(index: number, way: number): boolean {
    return (this.exits[index - this.layout.offsets[way]] & bit(way)) !== 0;
  }
}
