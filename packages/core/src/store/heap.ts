import type { FloatColumn, IntColumn } from "./columns.js";
import type { Scratch } from "./scratch.js";

/** In place of a position. */
export const NEVER_QUEUED = -1;
export const POPPED = -2;

/**
 * A binary heap of ids. The least priority comes first, then the greatest tie-break. It knows where
 * each id sits, so an id is never queued twice and no entry goes stale.
 *
 * A successor often beats everything queued, and is popped straight away. To spare it the trip up
 * the heap and back, the heap begins at position 1, and position 0 may hold an entry ahead of it.
 */
export class Heap {
  size = 0;
  /** The entries are at the positions from `first`, which is 0 or 1. */
  private first = 1;
  /** The rank of the entry on offer. V8 would box floats to pass them to a call that it does not inline. */
  priority = NaN;
  tieBreak = NaN;
  private readonly ids: IntColumn;
  /** Two for each position: the priority, then the tie-break. */
  private readonly ranks: FloatColumn;
  /** By id. */
  readonly positions: IntColumn;
  private readonly ages: FloatColumn | undefined;

  /** With `ages`, by id, the lower goes first where the rest of two ranks is equal. */
  constructor(scratch: Scratch, ages?: FloatColumn) {
    this.ages = ages;
    this.ids = scratch.ints();
    this.ranks = scratch.floats();
    this.positions = scratch.ints();
  }

  /** The first id. The list must not be empty. */
  get top(): number {
    return this.ids.values[this.first];
  }

  get topPriority(): number {
    return this.ranks.values[2 * this.first];
  }

  /** Makes room for the ids below `idCount`, and for `offers` more entries. */
  reserve(idCount: number, offers: number): void {
    this.positions.reserve(idCount);
    this.ids.reserve(this.size + offers + 1);
    this.ranks.reserve(2 * (this.size + offers) + 3);
  }

  /** Must be called for an id before any other method gets it. */
  introduce(id: number): void {
    this.positions.values[id] = NEVER_QUEUED;
  }

  has(id: number): boolean {
    return this.positions.values[id] >= 0;
  }

  /** Whether an id has been popped, and not queued again since. */
  wasPopped(id: number): boolean {
    return this.positions.values[id] === POPPED;
  }

  /** Queues an id, or moves it forward if it is queued. Its priority must not rise. */
  offer(id: number, priority: number, tieBreak: number): void {
    this.priority = priority;
    this.tieBreak = tieBreak;
    this.place(id);
  }

  /** The same at the rank in `priority` and `tieBreak`. */
  place(id: number): void {
    const { priority, tieBreak } = this;
    const ranks = this.ranks.values;
    let position = this.positions.values[id];
    if (position < 0) {
      const isAhead =
        this.size === 0 ||
        priority < ranks[2] ||
        (priority === ranks[2] &&
          (tieBreak > ranks[3] || (tieBreak === ranks[3] && this.ages === undefined)));
      if (isAhead && this.first === 1) position = this.first = 0;
      else position = this.first + this.size;
      this.size++;
    }
    ranks[2 * position] = priority;
    ranks[2 * position + 1] = tieBreak;
    this.siftUp(position, id, position);
  }

  /** Removes the first id. The list must not be empty. */
  pop(): number {
    const ids = this.ids.values;
    const ranks = this.ranks.values;
    const positions = this.positions.values;
    const top = ids[this.first];
    const last = this.size--;
    positions[top] = POPPED;
    if (this.first === 0 || last === 1) {
      this.first = 1;
      return top;
    }

    // Sink the hole to a leaf and let the last entry rise from there. That entry nearly always
    // belongs low, so this halves the comparisons, and the choice of child needs no branch.
    const hasAges = this.ages !== undefined;
    let hole = 1;
    for (let child = 2; child < last; child = 2 * hole) {
      const left = ranks[2 * child];
      const right = ranks[2 * child + 2];
      if (hasAges && left === right && ranks[2 * child + 3] === ranks[2 * child + 1]) {
        child += +this.isOlder(ids[child + 1], ids[child]);
      } else
        child +=
          +(right < left) | (+(right === left) & +(ranks[2 * child + 3] > ranks[2 * child + 1]));
      if (child === last) break;
      const id = ids[child];
      ids[hole] = id;
      ranks[2 * hole] = ranks[2 * child];
      ranks[2 * hole + 1] = ranks[2 * child + 1];
      positions[id] = hole;
      hole = child;
    }
    this.siftUp(hole, ids[last], last);
    return top;
  }

  clear(): void {
    this.size = 0;
    this.first = 1;
  }

  /** The queued ids in no useful order, or so many from the top of the heap. */
  all(most = Infinity): number[] {
    return [...this.ids.values.subarray(this.first, this.first + Math.min(this.size, most))];
  }

  /**
   * The queued ids, as they would be popped. Of equal ranks, only the first is sure to be. With a
   * count, it looks only at the top of the heap, which holds nearly all of the first so many.
   */
  sorted(count = Infinity): number[] {
    const ranks = this.ranks.values;
    const at = this.positions.values;
    return this.all(4 * count)
      .sort(
        (a, b) =>
          ranks[2 * at[a]] - ranks[2 * at[b]] ||
          ranks[2 * at[b] + 1] - ranks[2 * at[a] + 1] ||
          Number(this.isOlder(b, a)) - Number(this.isOlder(a, b)),
      )
      .slice(0, count);
  }

  private isOlder(id: number, other: number): boolean {
    return this.ages !== undefined && this.ages.values[id] < this.ages.values[other];
  }

  /** Takes the rank from a position, since V8 would box floats to pass them to a call. */
  private siftUp(from: number, id: number, rankedAt: number): void {
    const ids = this.ids.values;
    const ranks = this.ranks.values;
    const positions = this.positions.values;
    const priority = ranks[2 * rankedAt];
    const tieBreak = ranks[2 * rankedAt + 1];
    const { first } = this;
    let hole = from;
    while (hole > first) {
      const parent = hole >> 1;
      const above = ranks[2 * parent];
      if (above < priority) break;
      const parentId = ids[parent];
      if (above === priority && ranks[2 * parent + 1] >= tieBreak) {
        if (ranks[2 * parent + 1] > tieBreak || !this.isOlder(id, parentId)) break;
      }
      ids[hole] = parentId;
      ranks[2 * hole] = above;
      ranks[2 * hole + 1] = ranks[2 * parent + 1];
      positions[parentId] = hole;
      hole = parent;
    }
    ids[hole] = id;
    ranks[2 * hole] = priority;
    ranks[2 * hole + 1] = tieBreak;
    positions[id] = hole;
  }
}
