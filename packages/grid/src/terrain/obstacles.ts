import type { Cell } from "../geometry/cell.js";
import type { Layout } from "../geometry/layout.js";
import { DX, DY } from "../geometry/ways.js";
import { exitsByWindow, placeInWindow } from "./exits.js";
import { JumpTable } from "./jump-table.js";
import type { Layer } from "./layer.js";

const byLayer = new WeakMap<Layer, Obstacles>();

/**
 * A layer's exits and jumps with some more places walled, for one query at a time. The next query
 * mostly avoids the same cells, so the tables are kept, and repaired where the two differ.
 */
export class Obstacles {
  readonly exits: Uint8Array;
  /** The places that are walled now. */
  places: readonly number[] = [];
  private readonly layer: Layer;
  /** By index, `mark` for those places and otherwise 0. */
  private readonly marks: Uint8Array;
  private mark = 1;
  private jumpTable: JumpTable | undefined = undefined;
  private version: number;

  /** The layer's obstacles, with these places walled. */
  static on(layer: Layer, places: readonly number[]): Obstacles {
    let obstacles = byLayer.get(layer);
    if (obstacles?.followLayer() !== true) byLayer.set(layer, (obstacles = new Obstacles(layer)));
    obstacles.moveTo(places);
    return obstacles;
  }

  private constructor(layer: Layer) {
    this.layer = layer;
    this.exits = layer.exits.slice();
    this.marks = new Uint8Array(layer.layout.length);
    this.version = layer.version;
  }

  blocks(index: number): boolean {
    return this.marks[index] !== 0;
  }

  jumps(): JumpTable {
    return (this.jumpTable ??= new JumpTable(this.layer.layout, this.exits));
  }

  /** Tells whether it could. */
  private followLayer(): boolean {
    const changed = this.layer.changesSince(this.version);
    for (const index of changed ?? []) this.repairAround(index);
    this.version = this.layer.version;
    return changed !== undefined;
  }

  private moveTo(places: readonly number[]): void {
    const { marks, places: before } = this;
    const changed: number[] = [];
    // Two marks take turns, so a place that still has the old one is no longer wanted.
    const mark = (this.mark = 3 - this.mark);
    for (let i = 0; i < places.length; i++) {
      if (marks[places[i]] === 0) changed.push(places[i]);
      marks[places[i]] = mark;
    }
    for (let i = 0; i < before.length; i++) {
      if (marks[before[i]] !== 3 - mark) continue;
      marks[before[i]] = 0;
      changed.push(before[i]);
    }
    this.places = places;
    for (const index of changed) this.repairAround(index);
  }

  private repairAround(index: number): void {
    const { layout, exits } = this.layer;
    const table = exitsByWindow(layout.diagonal);
    const area = layout.widen(layout.areaOf(index), 1, 1);
    layout.forEach(area, (at) => (this.exits[at] = exits[at] & table[this.windowAt(at)]));
    this.jumpTable?.forget(area);
  }

  private windowAt(index: number): number {
    const { layer } = this;
    let window = +!this.blocks(index) << placeInWindow(0, 0);
    for (let way = 0; way < 8; way++) {
      const next = index + layer.layout.offsets[way];
      window |= +(layer.isOpen(next) && !this.blocks(next)) << placeInWindow(DX[way], DY[way]);
    }
    return window;
  }
}

/**
 * The places where a unit would cover a cell to avoid. Cells under it at its start are left out, so
 * that one list of all units serves each.
 */
export function placesToAvoid(
  layout: Layout,
  start: number,
  { avoid, size = 1 }: { avoid?: readonly Cell[]; size?: number },
): number[] | undefined {
  if (avoid === undefined) return undefined;
  const { x: left, y: top } = layout.cellAt(start);
  const places: number[] = [];
  for (let i = 0; i < avoid.length; i++) {
    const index = layout.indexOf(avoid[i], "A cell to avoid");
    const { x, y } = avoid[i];
    if (x >= left && x < left + size && y >= top && y < top + size) continue;
    if (size === 1) places.push(index);
    else layout.forEach(layout.widen(layout.areaOf(index), size - 1, 0), (at) => places.push(at));
  }
  return places.length === 0 ? undefined : places;
}
