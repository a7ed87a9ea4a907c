import type { Area, Layout } from "../geometry/layout.js";
import { bit } from "../geometry/ways.js";
import { CostTally } from "./cost-tally.js";
import { fillExits } from "./exits.js";
import { JumpTable } from "./jump-table.js";
import { Links } from "./links.js";
import { Regions } from "./regions.js";

/** Following one change takes about as long as going through so many cells afresh. */
const CELLS_PER_CHANGE = 64;
/** Working out the regions takes about as long as expanding one cell in so many. */
const CELLS_PER_EXPANSION = 32;

/** A new value for the cost of a cell, for its bars, or for the cost of its link to another. */
export type Change =
  | { kind: "cost" | "bars"; index: number; value: number }
  | { kind: "link"; index: number; value: number; to: number };

/**
 * The map as units of one size meet it, with the tables that make queries fast. A change repairs the
 * tables around it.
 */
export class Layer {
  readonly layout: Layout;
  /** By index, the cost of entering. */
  readonly costs: Float64Array;
  /** By index, the ways out. */
  readonly exits: Uint8Array;
  /** For each one-way cell, the ways barred for entering, and 8 bits higher those for leaving. */
  readonly bars: Map<number, number>;
  readonly links: Links;
  /** How many changes there have been. */
  version = 0;
  /** The indices of the latest changes. Whatever follows the layer asks for them, so it holds none. */
  private changed: number[] = [];
  private costTally: CostTally | undefined = undefined;
  private jumpTable: JumpTable | undefined = undefined;
  private knownRegions: Regions | undefined = undefined;
  private wastedExpansions = 0;

  constructor(
    layout: Layout,
    costs: Float64Array,
    bars: Map<number, number>,
    links?: Links,
    exits?: Uint8Array,
  ) {
    this.layout = layout;
    this.costs = costs;
    this.bars = bars;
    this.links = new Links(layout, links);
    this.exits = exits ?? new Uint8Array(layout.length);
    if (exits !== undefined) return;
    fillExits(layout, costs, this.exits, layout.whole);
    for (const index of bars.keys()) this.applyBars(index);
  }

  copy(): Layer {
    const { layout, costs, bars, links, exits } = this;
    return new Layer(layout, costs.slice(), new Map(bars), links, exits.slice());
  }

  tally(): CostTally {
    return (this.costTally ??= new CostTally(this.costs));
  }

  jumps(): JumpTable {
    return (this.jumpTable ??= new JumpTable(this.layout, this.exits));
  }

  regions(): Regions {
    return (this.knownRegions ??= new Regions(this.layout, this.costs, this.links));
  }

  /**
   * Counts work that exact regions might have saved, and works them out afresh once it would have paid
   * for that. Even a query that expands nothing costs something.
   */
  noteWaste(expansions: number): void {
    if (this.knownRegions?.isExact !== false) return;
    this.wastedExpansions += expansions + CELLS_PER_EXPANSION;
    if (this.wastedExpansions * CELLS_PER_EXPANSION < this.layout.length) return;
    this.wastedExpansions = 0;
    this.knownRegions = new Regions(this.layout, this.costs, this.links);
  }

  isOpen(index: number): boolean {
    return this.costs[index] < Infinity;
  }

  /** Where the layer has changed since a version, or undefined if it is quicker to begin afresh. */
  changesSince(version: number): number[] | undefined {
    const first = this.changed.length - (this.version - version);
    return first < 0 ? undefined : this.changed.slice(first);
  }

  /** The value that a change would replace. */
  valueBefore(change: Change): number {
    if (change.kind === "link") return this.links.cost(change.index, change.to);
    return change.kind === "cost" ? this.costs[change.index] : (this.bars.get(change.index) ?? 0);
  }

  apply(change: Change): void {
    const { index, value } = change;
    if (change.kind === "link") this.setLink(index, change.to, value);
    else if (change.kind === "cost") this.setCost(index, value);
    else this.setBars(index, value);
    this.version++;
    const kept = 16 + Math.floor(this.layout.length / CELLS_PER_CHANGE);
    if (this.changed.push(index) > 2 * kept) this.changed = this.changed.slice(-kept);
  }

  private setCost(index: number, cost: number): void {
    const before = this.costs[index];
    this.costs[index] = cost;
    this.costTally?.noteChange(index, before);
    if (cost === Infinity) this.knownRegions?.noteWalled(index);
    else if (before === Infinity) this.knownRegions?.noteOpened(index);
    else return;
    this.repairAround(index);
  }

  private setBars(index: number, bars: number): void {
    if (bars === 0) this.bars.delete(index);
    else this.bars.set(index, bars);
    this.repairAround(index);
  }

  private setLink(from: number, to: number, cost: number): void {
    this.links.set(from, to, cost);
    this.knownRegions?.noteLink(from, to, cost);
  }

  private repairAround(index: number): void {
    const { layout } = this;
    const area: Area = layout.widen(layout.areaOf(index), 1, 1);
    fillExits(layout, this.costs, this.exits, area);
    if (this.bars.size > 0) layout.forEach(layout.widen(area, 1, 1), (at) => this.applyBars(at));
    this.jumpTable?.forget(area);
  }

  private applyBars(index: number): void {
    const bars = this.bars.get(index);
    if (bars === undefined) return;
    this.exits[index] &= ~(bars >> 8);
    for (let way = 0; way < 8; way++) {
      this.exits[index - this.layout.offsets[way]] &= ~(bars & bit(way));
    }
  }
}
