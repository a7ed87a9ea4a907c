import { NO_FLOATS } from "../../store/columns.js";
import type { CostColumn } from "../../store/cost-column.js";
import { FlatIndex } from "../../store/flat-index.js";

/** After so many moves of one state it lets all pass, so that the limits see an endless list. */
const MOST_DROPPED = 64;

/**
 * Drops the moves that are no cheaper route to a known state, before they reach a list. On a map that is
 * four moves in five. It knows only states that are their own keys in a flat index.
 */
export class Sieve {
  dropped = 0;
  private index = new FlatIndex(new Int32Array(0));
  private range = 0;
  private best = NO_FLOATS;
  private paid = NaN;
  private noise = NaN;

  /** `parent` is the id whose moves are next. */
  prepare(index: FlatIndex, range: number, costs: CostColumn, parent: number): this {
    this.index = index;
    this.range = range;
    this.best = costs.sums.values;
    this.paid = this.best[parent];
    this.noise = costs.noiseAt(parent);
    this.dropped = 0;
    return this;
  }

  drops(state: unknown, cost: number): boolean {
    if (typeof state !== "number" || state >>> 0 !== state || state >= this.range) return false;
    const id = this.index.find(state);
    const sum = this.paid + cost;
    const isNoCheaper = id >= 0 && cost >= 0 && this.best[id] - sum <= this.noise * sum;
    if (!isNoCheaper || this.dropped === MOST_DROPPED) return false;
    this.dropped++;
    return true;
  }
}
