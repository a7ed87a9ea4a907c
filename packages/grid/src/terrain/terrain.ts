import type { Area } from "../geometry/layout.js";
import { Layer } from "./layer.js";

/**
 * A map, and a layer for each larger size of unit that has asked for one. On its layer a large unit
 * is a single cell, which costs what the dearest cell under it does, so every search serves it too.
 */
export class Terrain {
  readonly base: Layer;
  private readonly larger = new Map<number, Layer>();

  constructor(base: Layer) {
    this.base = base;
  }

  layerFor(size = 1): Layer {
    if (size === 1) return this.base;
    const layer = this.larger.get(size) ?? this.buildLayer(size);
    this.larger.set(size, layer);
    return layer;
  }

  setCost(index: number, cost: number): void {
    this.base.setCost(index, cost);
    for (const [size, layer] of this.larger) {
      this.priceUnits(size, this.placesOver(index, size), (at, dearest) =>
        layer.setCost(at, dearest),
      );
    }
  }

  setBars(index: number, bars: number): void {
    const { base } = this;
    base.setBars(index, bars);
    for (const [size, layer] of this.larger) {
      base.layout.forEach(this.placesOver(index, size), (at) =>
        layer.setBars(at, this.barsUnder(at, size)),
      );
    }
  }

  private buildLayer(size: number): Layer {
    const { layout } = this.base;
    const costs = new Float64Array(layout.length).fill(Infinity);
    this.priceUnits(size, layout.whole, (at, dearest) => (costs[at] = dearest));
    const bars = new Map<number, number>();
    for (const [index, barred] of this.base.bars) {
      layout.forEach(this.placesOver(index, size), (at) =>
        bars.set(at, barred | (bars.get(at) ?? 0)),
      );
    }
    return new Layer(layout, costs, bars);
  }

  /** Where a unit may stand so that it covers a cell. */
  private placesOver(index: number, size: number): Area {
    const { layout } = this.base;
    return layout.widen(layout.areaOf(index), size - 1, 0);
  }

  /** Gives the dearest cost under a unit at each place of an area where it is wholly on the map. */
  private priceUnits(size: number, area: Area, give: (index: number, cost: number) => void): void {
    const { layout, costs } = this.base;
    const right = Math.min(area.right, layout.width - size);
    const bottom = Math.min(area.bottom, layout.height - size);
    const columns = new Float64Array(Math.max(0, right - area.left + size));
    for (let y = area.top; y <= bottom && area.left <= right; y++) {
      const first = layout.at(area.left, y);
      for (let i = 0; i < columns.length; i++) {
        columns[i] = greatest(costs, first + i, layout.stride, size);
      }
      for (let i = 0; i <= right - area.left; i++) give(first + i, greatest(columns, i, 1, size));
    }
  }

  private barsUnder(index: number, size: number): number {
    const { layout, bars } = this.base;
    let barred = 0;
    layout.forEach(layout.widen(layout.areaOf(index), 0, size - 1), (at) => {
      barred |= bars.get(at) ?? 0;
    });
    return barred;
  }
}

function greatest(values: Float64Array, first: number, step: number, count: number): number {
  let most = 0;
  for (let i = 0; i < count; i++) most = Math.max(most, values[first + i * step]);
  return most;
}
