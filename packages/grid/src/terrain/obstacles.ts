import type { Cell } from "../geometry/cell.js";
import type { Layout } from "../geometry/layout.js";
import { DX, DY } from "../geometry/ways.js";
import { exitsByWindow, placeInWindow } from "./exits.js";
import { JumpTable } from "./jump-table.js";
import type { Layer } from "./layer.js";

/** Cells that are walls for one query. The layer's tables stay as they are, and this overrules them. */
export class Obstacles {
  /** The places where the unit would cover one of the cells. */
  readonly blocked = new Set<number>();
  /** For each place that is blocked or beside one, the exits that the obstacles leave it. */
  readonly exitsLeft = new Map<number, number>();

  constructor(layer: Layer, cells: readonly number[], size: number) {
    const { layout } = layer;
    for (const index of cells) {
      layout.forEach(layout.widen(layout.areaOf(index), size - 1, 0), (at) => this.blocked.add(at));
    }
    const table = exitsByWindow(layout.diagonal);
    for (const index of this.blocked) {
      layout.forEach(layout.widen(layout.areaOf(index), 1, 1), (at) => {
        if (!this.exitsLeft.has(at)) this.exitsLeft.set(at, table[this.windowAt(layer, at)]);
      });
    }
  }

  /** A copy of a jump table, with the obstacles as walls. */
  patch(original: JumpTable): JumpTable {
    const { layout } = original;
    const exits = original.exits.slice();
    const table = new JumpTable(layout, exits, original);
    for (const [index, left] of this.exitsLeft) exits[index] &= left;
    for (const index of this.blocked) table.forget(layout.widen(layout.areaOf(index), 1, 1));
    return table;
  }

  private windowAt(layer: Layer, index: number): number {
    if (this.blocked.has(index)) return 0;
    let window = 1 << placeInWindow(0, 0);
    for (let way = 0; way < 8; way++) {
      const next = index + layer.layout.offsets[way];
      if (layer.isOpen(next) && !this.blocked.has(next)) {
        window |= 1 << placeInWindow(DX[way], DY[way]);
      }
    }
    return window;
  }
}

/** Cells under the unit at its start are left out, so that one list of all units serves each. */
export function obstaclesOf(
  layer: Layer,
  start: number,
  { avoid, size = 1 }: { avoid?: readonly Cell[]; size?: number },
): Obstacles | undefined {
  if (avoid === undefined) return undefined;
  const { layout } = layer;
  const cells = Array.from(avoid, (cell) => layout.indexOf(cell, "A cell to avoid")).filter(
    (index) => !isUnder(layout, index, start, size),
  );
  return cells.length === 0 ? undefined : new Obstacles(layer, cells, size);
}

function isUnder(layout: Layout, index: number, place: number, size: number): boolean {
  const { x, y } = layout.cellAt(index);
  const corner = layout.cellAt(place);
  return x >= corner.x && x < corner.x + size && y >= corner.y && y < corner.y + size;
}
