import type { FloatColumn, IntColumn } from "./columns.js";
import type { Scratch } from "./scratch.js";

/** In place of a position. */
export const NEVER_QUEUED = -1;
export const POPPED = -2;

/**
 * A binary heap of ids. The least priority comes first, then the greatest tie-break. It knows where
 * each id sits, so an id is never queued twice and no entry goes stale.
 */
export class Heap {
  size = 0;
  /** By id. The first position is 1. */
  readonly positions: IntColumn;
  /** If set, by id: the lower goes first where the rest of two ranks is equal. */
  ages: FloatColumn | undefined = undefined;
  /** The rank for `place`. V8 would box floats to pass them to a call that it does not inline. */
  priority = NaN;
  tieBreak = NaN;
  readonly ids: IntColumn;
  /** Two for each position: the priority, then the tie-break. */
  readonly ranks: FloatColumn;

  constructor(scratch: Scratch) {
    this.ids = scratch.ints();
    this.ranks = scratch.floats();
    this.positions = scratch.ints();
  }

  /** The first id. The heap must not be empty. */
  get top(): number {
    return this.ids.values[1];
  }

  get topPriority(): number {
    return this.ranks.values[2];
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
    const ids = this.ids.values;
    const ranks = this.ranks.values;
    const positions = this.positions.values;
    let hole = positions[id] > 0 ? positions[id] : ++this.size;
    for (let parent = hole >> 1; parent > 0; parent >>= 1) {
      const above = ranks[2 * parent];
      const aboveTie = ranks[2 * parent + 1];
      if (above < priority) break;
      if (above === priority && aboveTie >= tieBreak) {
        if (aboveTie > tieBreak || !this.isOlder(id, ids[parent])) break;
      }
      ranks[2 * hole] = above;
      ranks[2 * hole + 1] = aboveTie;
      positions[(ids[hole] = ids[parent])] = hole;
      hole = parent;
    }
    ranks[2 * hole] = priority;
    ranks[2 * hole + 1] = tieBreak;
    positions[(ids[hole] = id)] = hole;
  }

  clear(): void {
    this.size = 0;
  }

  isOlder(id: number, other: number): boolean {
    return this.ages !== undefined && this.ages.values[id] < this.ages.values[other];
  }

  /** Removes the first id. The heap must not be empty. */
  pop(): number {
    const ids = this.ids.values;
    const ranks = this.ranks.values;
    const positions = this.positions.values;
    const top = ids[1];
    const last = this.size--;
    positions[top] = POPPED;
    if (last === 1) return top;

    // Sink the hole to a leaf and let the last entry rise from there. That entry nearly always
    // belongs low, so this halves the comparisons, and the choice of child needs no branch.
    const hasAges = this.ages !== undefined;
    let hole = 1;
    for (let child = 2; child < last; child = 2 * hole) {
      const left = ranks[2 * child];
      const right = ranks[2 * child + 2];
      const lead = ranks[2 * child + 3] - ranks[2 * child + 1];
      if (hasAges && left === right && lead === 0)
        child += +this.isOlder(ids[child + 1], ids[child]);
      else child += +(right < left) | (+(right === left) & +(lead > 0));
      if (child === last) break;
      ranks[2 * hole] = ranks[2 * child];
      ranks[2 * hole + 1] = ranks[2 * child + 1];
      positions[(ids[hole] = ids[child])] = hole;
      hole = child;
    }
    positions[ids[last]] = hole;
    this.priority = ranks[2 * last];
    this.tieBreak = ranks[2 * last + 1];
    this.place(ids[last]);
    return top;
  }
}
