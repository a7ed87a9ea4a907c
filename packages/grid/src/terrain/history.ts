// A query answers for the map as it was at the call, but the map may change while the query is paused.
// A copy for each would be dear. So changes are written down, and the queries of an era share one copy,
// which is made when the first of them needs it, and wound back or forth for each.
import type { Change, Layer } from "./layer.js";

/** Replaying one change takes about as long as copying so many cells. */
const CELLS_PER_CHANGE = 256;

/** A run of changes to a layer, short enough to be replayed in the time that a copy takes. */
export class Era {
  /** The queries under way that began in it. */
  readers = 0;
  readonly changes: { redo: Change; undo: Change }[] = [];
  /** The layer, until it has gone on beyond these changes. */
  private present: Layer | undefined;
  private copy: Layer | undefined = undefined;
  private copyTime = 0;

  constructor(present: Layer) {
    this.present = present;
  }

  /** The layer as it was after so many of the changes. It stays so until its version changes. */
  layerAt(time: number): Layer {
    if (this.present !== undefined && time === this.changes.length) return this.present;
    const copy = this.copy ?? this.makeCopy();
    while (this.copyTime > time) copy.apply(this.changes[--this.copyTime].undo);
    while (this.copyTime < time) copy.apply(this.changes[this.copyTime++].redo);
    return copy;
  }

  end(): void {
    if (this.readers > 0 && this.copy === undefined) this.makeCopy();
    this.present = undefined;
  }

  private makeCopy(): Layer {
    this.copyTime = this.changes.length;
    return (this.copy = (this.present as Layer).copy());
  }
}

/** A layer, and as much of its past as the queries under way need. All changes go through it. */
export class History {
  readonly layer: Layer;
  private era: Era | undefined = undefined;

  constructor(layer: Layer) {
    this.layer = layer;
  }

  presentEra(): Era {
    return (this.era ??= new Era(this.layer));
  }

  apply(change: Change): void {
    const { layer, era } = this;
    const before = layer.valueBefore(change);
    if (before === change.value) return;
    const isShort = (era?.changes.length ?? 0) * CELLS_PER_CHANGE < layer.layout.length;
    if (era !== undefined && era.readers > 0 && isShort) {
      era.changes.push({ redo: change, undo: { ...change, value: before } });
    } else {
      era?.end();
      this.era = undefined;
    }
    layer.apply(change);
  }
}
