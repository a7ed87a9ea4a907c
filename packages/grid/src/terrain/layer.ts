import type { Area, Layout } from "../geometry/layout.js";
import { bit } from "../geometry/ways.js";
import { CostTally } from "./cost-tally.js";
import { fillExits } from "./exits.js";
import { JumpTable } from "./jump-table.js";
import { Regions } from "./regions.js";

/**
 * The map as units of one size meet it, with the tables that make queries fast. A change repairs the
 * tables around it. A query that is under way keeps the tables that it began with, and the layer
 * then goes on with copies.
 */
export class Layer {
  readonly layout: Layout;
  /** By index, the cost of entering. */
  costs: Float64Array;
  /** By index, the ways out. */
  exits: Uint8Array;
  /** For each one-way cell, the ways barred for entering, and 8 bits higher those for leaving. */
  readonly bars: Map<number, number>;
  private readonly costTally: CostTally;
  private jumpTable: JumpTable | undefined = undefined;
  private knownRegions: Regions | undefined = undefined;
  private readers = 0;

  constructor(layout: Layout, costs: Float64Array, bars: Map<number, number>) {
    this.layout = layout;
    this.costs = costs;
    this.bars = bars;
    this.costTally = new CostTally(costs);
    this.exits = new Uint8Array(layout.length);
    fillExits(layout, costs, this.exits, layout.whole);
    for (const index of bars.keys()) this.applyBars(index);
  }

  get tally(): CostTally {
    this.costTally.settle(this.costs);
    return this.costTally;
  }

  jumps(): JumpTable {
    return (this.jumpTable ??= new JumpTable(this.layout, this.exits));
  }

  regions(): Regions {
    return (this.knownRegions ??= new Regions(this.layout, this.costs));
  }

  /** Has the regions worked out afresh when they are next needed, if walls may have split one. */
  doubtRegions(): void {
    if (this.knownRegions?.isExact === false) this.knownRegions = undefined;
  }

  isOpen(index: number): boolean {
    return this.costs[index] < Infinity;
  }

  /** Keeps the present `costs`, `exits` and jump table from changing, until `release`. */
  hold(): void {
    this.readers++;
  }

  release(heldExits: Uint8Array): void {
    if (heldExits === this.exits) this.readers--;
  }

  setCost(index: number, cost: number): void {
    const before = this.costs[index];
    if (cost === before) return;
    this.leaveReaders();
    this.costs[index] = cost;
    this.costTally.replace(before, cost);
    if (cost === Infinity) this.knownRegions?.noteWalled(this.costs, index);
    else if (before === Infinity) this.knownRegions?.noteOpened(this.costs, index);
    else return;
    this.repairAround(index);
  }

  setBars(index: number, bars: number): void {
    if (bars === (this.bars.get(index) ?? 0)) return;
    this.leaveReaders();
    if (bars === 0) this.bars.delete(index);
    else this.bars.set(index, bars);
    this.repairAround(index);
  }

  private leaveReaders(): void {
    if (this.readers === 0) return;
    this.readers = 0;
    this.costs = this.costs.slice();
    this.exits = this.exits.slice();
    this.jumpTable &&= new JumpTable(this.layout, this.exits, this.jumpTable);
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
