import { FloatColumn, IntColumn } from "./columns.js";

const NOT_QUEUED = -1;

/**
 * A binary heap of ids. The least priority comes first, then the greatest tie-break. It knows where
 * each id sits, so an id is never queued twice and no entry goes stale.
 */
export class OpenList {
  size = 0;
  private readonly ids = new IntColumn();
  private readonly priorities = new FloatColumn();
  private readonly tieBreaks = new FloatColumn();
  private readonly positions = new IntColumn();

  /** The first id. The list must not be empty. */
  get top(): number {
    return this.ids.values[0];
  }

  get topPriority(): number {
    return this.priorities.values[0];
  }

  /** Must be called for an id before any other method gets it. */
  introduce(id: number): void {
    this.positions.set(id, NOT_QUEUED);
  }

  has(id: number): boolean {
    return this.positions.values[id] !== NOT_QUEUED;
  }

  /** Queues an id, or moves it forward if it is queued. Its priority must not rise. */
  offer(id: number, priority: number, tieBreak: number): void {
    let position = this.positions.values[id];
    if (position === NOT_QUEUED) {
      position = this.size++;
      this.ids.reserve(position);
      this.priorities.reserve(position);
      this.tieBreaks.reserve(position);
    }
    this.siftUp(position, id, priority, tieBreak);
  }

  /** Removes the first id. The list must not be empty. */
  pop(): number {
    const ids = this.ids.values;
    const priorities = this.priorities.values;
    const tieBreaks = this.tieBreaks.values;
    const positions = this.positions.values;
    const top = ids[0];
    const last = --this.size;
    positions[top] = NOT_QUEUED;
    if (last === 0) return top;

    // Sink the hole to a leaf and let the last entry rise from there. That entry nearly always
    // belongs low, so this halves the comparisons, and the choice of child needs no branch.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      const left = priorities[child];
      const right = priorities[child + 1];
      child +=
        left === right ? Number(tieBreaks[child + 1] > tieBreaks[child]) : Number(right < left);
      if (child === last) break;
      const id = ids[child];
      ids[hole] = id;
      priorities[hole] = priorities[child];
      tieBreaks[hole] = tieBreaks[child];
      positions[id] = hole;
      hole = child;
    }
    this.siftUp(hole, ids[last], priorities[last], tieBreaks[last]);
    return top;
  }

  /** The queued id at a position below `size`. Positions follow no useful order. */
  at(position: number): number {
    return this.ids.values[position];
  }

  release(): void {
    this.positions.release();
    this.tieBreaks.release();
    this.priorities.release();
    this.ids.release();
  }

  private siftUp(from: number, id: number, priority: number, tieBreak: number): void {
    const ids = this.ids.values;
    const priorities = this.priorities.values;
    const tieBreaks = this.tieBreaks.values;
    const positions = this.positions.values;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = priorities[parent];
      if (above < priority || (above === priority && tieBreaks[parent] > tieBreak)) break;
      const parentId = ids[parent];
      ids[hole] = parentId;
      priorities[hole] = above;
      tieBreaks[hole] = tieBreaks[parent];
      positions[parentId] = hole;
      hole = parent;
    }
    ids[hole] = id;
    priorities[hole] = priority;
    tieBreaks[hole] = tieBreak;
    positions[id] = hole;
  }
}
