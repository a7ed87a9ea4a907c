import { Buckets } from "./buckets.js";
import { NO_INTS, type FloatColumn } from "./columns.js";
import { Heap, NEVER_QUEUED, POPPED } from "./heap.js";
import type { Scratch } from "./scratch.js";

/** Where tie-breaks differ, each priority has 2^6 buckets, by how far the tie-break lies below it. */
const TIE_BITS = 6;
const RING = 1024;
const RING_WITH_TIES = 4096;
/** Up to this priority, the numbers of the buckets are small integers. */
const MAX_PRIORITY = 2 ** 23;

/**
 * The priority queue of every search. The least priority comes first, then the greatest tie-break. An id
 * is never queued twice.
 *
 * Most puzzles have small whole costs and estimates, so it begins as buckets: by f, and in each by f − g.
 * The first rank that is fractional or far away moves all ids to a heap, until the list is cleared.
 */
export class OpenList {
  size = 0;
  private readonly buckets: Buckets;
  private readonly heap: Heap;
  usesHeap = false;
  /** How many entries the caller may count on. */
  private room = 0;
  /** The first offer decides it. */
  private tieBits = -1;
  /** The heap's. In the buckets, an id has POPPED less its entry. */
  private positions = NO_INTS;

  /** With `ages`, by id, the lower goes first where the rest of two ranks is equal. Offer ids in that order. */
  constructor(scratch: Scratch, ages?: FloatColumn) {
    this.heap = new Heap(scratch, ages);
    this.buckets = new Buckets(scratch, ages !== undefined);
  }

  /** The first id. The list must not be empty. */
  get top(): number {
    return this.usesHeap ? this.heap.top : this.buckets.top;
  }

  get topPriority(): number {
    return this.usesHeap ? this.heap.topPriority : this.buckets.lowest >> this.tieBits;
  }

  /** Makes room for the ids below `idCount`, and for `offers` more entries. */
  reserve(idCount: number, offers: number): void {
    this.room = Math.max(this.room, this.size + offers);
    this.heap.reserve(idCount, this.usesHeap ? offers : 0);
    this.positions = this.heap.positions.values;
  }

  /** Must be called for an id before any other method gets it. */
  introduce(id: number): void {
    this.positions[id] = NEVER_QUEUED;
  }

  has(id: number): boolean {
    return this.positions[id] !== NEVER_QUEUED && this.positions[id] !== POPPED;
  }

  /** Whether an id has been popped, and not queued again since. */
  wasPopped(id: number): boolean {
    return this.positions[id] === POPPED;
  }

  /** Queues an id, or moves it forward if it is queued. Its priority must not rise. */
  offer(id: number, priority: number, tieBreak: number): void {
    this.heap.priority = priority;
    this.heap.tieBreak = tieBreak;
    this.place(id);
  }

  private place(id: number): void {
    const { heap } = this;
    if (!this.usesHeap) {
      const { priority, tieBreak } = heap;
      const isWhole = (priority | 0) === priority && (tieBreak | 0) === tieBreak;
      if (isWhole && this.tryBucket(id, priority | 0, (priority | 0) - (tieBreak | 0))) return;
      this.leaveBuckets();
      [heap.priority, heap.tieBreak] = [priority, tieBreak];
    }
    heap.place(id);
    this.size = heap.size;
  }

  private tryBucket(id: number, priority: number, gap: number): boolean {
    const { buckets, positions } = this;
    if (this.tieBits < 0) {
      if (gap < 0 || gap >= 1 << TIE_BITS) return false;
      this.tieBits = gap === 0 ? 0 : TIE_BITS;
      buckets.open(gap === 0 ? RING : RING_WITH_TIES);
    }
    const { tieBits } = this;
    if (gap < 0 || gap >= 1 << tieBits || priority < 0 || priority > MAX_PRIORITY) return false;
    const entry = buckets.add(id, (priority << tieBits) + gap);
    if (entry === 0) return false;
    if (positions[id] < POPPED) buckets.drop(POPPED - positions[id]);
    else this.size++;
    positions[id] = POPPED - entry;
    return true;
  }

  private leaveBuckets(): void {
    const { heap, tieBits } = this;
    heap.reserve(0, Math.max(this.room, this.size + 1));
    this.usesHeap = true;
    if (this.size === 0) return;
    this.buckets.forEach((id, number) => {
      const priority = number >> tieBits;
      heap.offer(id, priority, priority - (number - (priority << tieBits)));
    });
  }

  /** Removes the first id. The list must not be empty. */
  pop(): number {
    this.size--;
    if (this.usesHeap) return this.heap.pop();
    const { top } = this.buckets;
    this.buckets.pop();
    this.positions[top] = POPPED;
    return top;
  }

  /** Each id must be introduced again. */
  clear(): void {
    this.heap.clear();
    this.size = 0;
    this.usesHeap = false;
    this.tieBits = -1;
  }

  /** The queued ids, in no useful order. */
  all(): number[] {
    return this.usesHeap ? this.heap.all() : this.sorted();
  }

  /** The queued ids, or the first so many, as they would be popped. */
  sorted(count = Infinity): number[] {
    if (this.usesHeap) return this.heap.sorted(count);
    const ids: number[] = [];
    if (this.size > 0) this.buckets.forEach((id) => ids.push(id), count);
    return ids;
  }
}
