import type { Area } from "../geometry/layout.js";
import { History } from "./history.js";
import { Layer } from "./layer.js";

/**
 * A map, and a layer for each larger size of unit that has asked for one. On its layer a large unit
 * is a single cell, which costs what the dearest cell under it does, so every search serves it too.
 */
export class Terrain {
  readonly base: Layer;
  private readonly smallest: History;
  private readonly larger = new Map<number, History>();

  constructor(base: Layer) {
    this.base = base;
    this.smallest = new History(base);
  }

  historyFor(size = 1): History {
    if (size === 1) return this.smallest;
    const history = this.larger.get(size) ?? new History(this.buildLayer(size));
    this.larger.set(size, history);
    return history;
  }

  setCost(index: number, cost: number): void {
    this.smallest.apply({ kind: "cost", index, value: cost });
    for (const [size, history] of this.larger) {
      this.priceUnits(size, this.placesOver(index, size), (at, dearest) =>
        history.apply({ kind: "cost", index: at, value: dearest }),
      );
    }
  }

  setBars(index: number, bars: number): void {
    this.smallest.apply({ kind: "bars", index, value: bars });
    for (const [size, history] of this.larger) {
      this.base.layout.forEach(this.placesOver(index, size), (at) =>
        history.apply({ kind: "bars", index: at, value: this.barsUnder(at, size) }),
      );
    }
  }

  /** A cost of Infinity removes the link. */
  setLink(from: number, to: number, cost: number): void {
    for (const history of [this.smallest, ...this.larger.values()]) {
      history.apply({ kind: "link", index: from, to, value: cost });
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
    return new Layer(layout, costs, bars, this.base.links);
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
