import { NO_INTS, type FloatColumn } from "./columns.js";
import { DEAD, END, EntryLists } from "./entry-lists.js";
import { Heap, NEVER_QUEUED, POPPED } from "./heap.js";
import type { Scratch } from "./scratch.js";

const BUCKETS = 1024;
/** The most buckets that the usual priorities are spread over, which leaves room for less usual ones. */
const USUAL_BUCKETS = 256;
/** A shorter list has no buckets. */
const FIRST_SCALING = 32;
const SAMPLES = 16;
/** The buckets move no further than this, so that their numbers stay small integers. */
const MAX_BUCKET = 2 ** 29;

/**
 * The priority queue of every search. The least priority comes first, then the greatest tie-break. An id
 * waits in one of three places, which changes only the speed:
 *
 * - A ring of **buckets** takes the priorities that come soon, in constant time. Their width follows what
 *   the list holds, and whole priorities get a bucket each.
 * - A sorted **stack** takes an entry that beats all on it, as a successor often does. A bucket that has
 *   come to be sorted, as one of equal ranks is, becomes that stack in its turn.
 * - A **heap** takes the rest: what is far away or out of order, and any other bucket in its turn.
 */
export class OpenList {
  size = 0;
  private readonly scratch: Scratch;
  /** Its positions serve all three. One below POPPED is that less an entry of the lists. */
  private readonly heap: Heap;
  private readonly lists: EntryLists;
  private stack = END;
  /** For each bucket its first entry, which is negated if the bucket is out of order. */
  private buckets = NO_INTS;
  /** How many buckets hold entries. The stack or the heap then has a priority below them all. */
  private filled = 0;
  /** A priority times this is its bucket's number. With 0, all are below the first. */
  private scale = 0;
  private firstBucket = 1;
  private nextScaling = FIRST_SCALING;

  /** With `ages`, by id, the lower goes first where the rest of two ranks is equal. */
  constructor(scratch: Scratch, ages?: FloatColumn) {
    this.scratch = scratch;
    this.heap = new Heap(scratch);
    this.heap.ages = ages;
    this.lists = new EntryLists(scratch);
  }

  /** The first id. The list must not be empty. */
  get top(): number {
    return this.isStackFirst() ? this.lists.links.values[2 * this.stack] : this.heap.top;
  }

  get topPriority(): number {
    return this.isStackFirst() ? this.lists.ranks.values[2 * this.stack] : this.heap.topPriority;
  }

  /** Makes room for the ids below `idCount`, and for `offers` more entries. */
  reserve(idCount: number, offers: number): void {
    this.heap.reserve(idCount, this.size - this.heap.size + offers);
  }

  /** Must be called for an id before any other method gets it. */
  introduce(id: number): void {
    this.heap.introduce(id);
  }

  has(id: number): boolean {
    return this.heap.positions.values[id] !== NEVER_QUEUED && !this.wasPopped(id);
  }

  /** Whether an id has been popped, and not queued again since. */
  wasPopped(id: number): boolean {
    return this.heap.wasPopped(id);
  }

  /** Queues an id, or moves it forward if it is queued. Its priority must not rise. */
  offer(id: number, priority: number, tieBreak: number): void {
    this.heap.priority = priority;
    this.heap.tieBreak = tieBreak;
    this.place(id);
  }

  private place(id: number): void {
    const { heap, lists, buckets, firstBucket } = this;
    const { priority, tieBreak } = heap;
    const positions = heap.positions.values;
    const position = positions[id];
    if (position > 0) return heap.place(id);
    const entry = lists.take();
    const links = lists.links.values;
    const ranks = lists.ranks.values;
    if (position < POPPED) this.giveUp(POPPED - position);
    else this.size++;

    const place = priority * this.scale;
    const isLater = place >= firstBucket;
    const bucket = place < firstBucket + BUCKETS ? Math.floor(place) & (BUCKETS - 1) : -1;
    const first = !isLater ? this.stack : bucket < 0 ? END : buckets[bucket];
    const next = Math.abs(first);
    const lead = ranks[2 * next] - priority || tieBreak - ranks[2 * next + 1];
    const isSorted = next === END || lead > 0 || (lead === 0 && heap.ages === undefined);
    if (isLater ? bucket < 0 : !isSorted) {
      lists.release(entry);
      heap.place(id);
    } else {
      links[2 * entry] = id;
      links[2 * entry + 1] = next;
      ranks[2 * entry] = priority;
      ranks[2 * entry + 1] = tieBreak;
      positions[id] = POPPED - entry;
      if (!isLater) this.stack = entry;
      else buckets[bucket] = isSorted && first >= 0 ? entry : -entry;
      if (isLater && first === END) this.filled++;
    }
    if (this.size >= this.nextScaling) this.chooseScale();
    if (this.stack === END) this.refill();
  }

  private giveUp(entry: number): void {
    this.lists.links.values[2 * entry] = DEAD;
    if (entry === this.stack) this.setStack(entry);
  }

  private setStack(list: number): void {
    const { lists } = this;
    let entry = list;
    while (entry !== END && lists.links.values[2 * entry] === DEAD) entry = lists.release(entry);
    this.stack = entry;
  }

  private isStackFirst(): boolean {
    const { heap, stack } = this;
    if (heap.size === 0 || stack === END) return stack !== END;
    const mine = this.lists.ranks.values;
    const other = heap.ranks.values;
    const lead = other[2] - mine[2 * stack] || mine[2 * stack + 1] - other[3];
    return lead > 0 || (lead === 0 && !heap.isOlder(heap.top, this.lists.links.values[2 * stack]));
  }

  /** Removes the first id. The list must not be empty. */
  pop(): number {
    const { heap, lists } = this;
    let id: number;
    if (this.filled === 0 && this.scale > 0) this.slideTo(this.topPriority);
    if (this.isStackFirst()) {
      id = lists.links.values[2 * this.stack];
      heap.positions.values[id] = POPPED;
      this.setStack(lists.release(this.stack));
    } else id = heap.pop();
    this.size--;
    if (this.stack === END) this.refill();
    return id;
  }

  private slideTo(priority: number): void {
    const bucket = Math.floor(priority * this.scale) + 1;
    if (bucket > this.firstBucket && bucket < MAX_BUCKET) this.firstBucket = bucket | 0;
  }

  /** Takes up buckets until the stack or the heap has the first entry. */
  private refill(): void {
    const { heap, buckets } = this;
    while (this.filled > 0 && this.stack === END) {
      if (heap.size > 0 && heap.topPriority * this.scale < this.firstBucket) return;
      let bucket = this.firstBucket;
      while (buckets[bucket & (BUCKETS - 1)] === END) bucket++;
      const first = buckets[bucket & (BUCKETS - 1)];
      buckets[bucket & (BUCKETS - 1)] = END;
      this.firstBucket = bucket + 1;
      this.filled--;
      if (first > 0) this.setStack(first);
      else this.moveToHeap(-first);
    }
  }

  private moveToHeap(list: number): void {
    const { heap, lists } = this;
    const links = lists.links.values;
    const ranks = lists.ranks.values;
    for (let entry = list; entry !== END; entry = lists.release(entry)) {
      if (links[2 * entry] !== DEAD)
        heap.offer(links[2 * entry], ranks[2 * entry], ranks[2 * entry + 1]);
    }
  }

  /** Sets the width of a bucket by a sample of the priorities, each time that the list has doubled. */
  private chooseScale(): void {
    const { heap, size } = this;
    this.nextScaling = 2 * size;
    const { ranks } = this.snapshot(Math.ceil(size / SAMPLES));
    const sample = ranks.filter((_rank, i) => i % 2 === 0).sort((a, b) => a - b);
    // The farthest are left out, so that a few vast costs do not decide.
    const span = sample[(3 * sample.length) >> 2] - sample[0];
    const fitting = 2 ** Math.floor(Math.log2(Math.min(size, USUAL_BUCKETS) / span));
    const scale = sample.every(Number.isInteger) && span < USUAL_BUCKETS ? 1 : fitting;
    if (scale === this.scale || !(scale > 0 && scale < Infinity)) return;
    if (this.buckets === NO_INTS) this.buckets = this.scratch.zeros(BUCKETS).values;
    this.moveToHeap(this.stack);
    this.stack = END;
    for (let i = 0; this.filled > 0 && i < BUCKETS; i++) this.moveToHeap(Math.abs(this.buckets[i]));
    this.emptyBuckets();
    this.scale = scale;
    this.firstBucket = -MAX_BUCKET;
    this.slideTo(heap.topPriority);
  }

  private emptyBuckets(): void {
    if (this.filled > 0) this.buckets.fill(END, 0, BUCKETS);
    this.filled = 0;
  }

  /** Each id must be introduced again. */
  clear(): void {
    this.emptyBuckets();
    this.lists.clear();
    this.size = this.heap.size = this.scale = 0;
    this.stack = END;
    this.firstBucket = 1;
    this.nextScaling = FIRST_SCALING;
  }

  /** The queued ids, or one of every so many, in no useful order. Each has two `ranks`. */
  snapshot(stride = 1): { ids: number[]; ranks: number[] } {
    const { heap, lists } = this;
    const [ids, ranks]: number[][] = [[], []];
    const add = (id: number, from: Float64Array, at: number): void => {
      ids.push(id);
      ranks.push(from[2 * at], from[2 * at + 1]);
    };
    for (let at = 1; at <= heap.size; at += stride) add(heap.ids.values[at], heap.ranks.values, at);
    for (let at = 1; at <= lists.count; at += stride) {
      if (lists.links.values[2 * at] !== DEAD)
        add(lists.links.values[2 * at], lists.ranks.values, at);
    }
    return { ids, ranks };
  }

  /** The queued ids, as they would be popped. Of equal ranks, only the first is sure to be. */
  sorted(): number[] {
    const { ids, ranks } = this.snapshot();
    const top = this.size > 0 ? this.top : DEAD;
    const isBefore = (a: number, b: number): number =>
      Number(ids[b] === top) - Number(ids[a] === top) ||
      ranks[2 * a] - ranks[2 * b] ||
      ranks[2 * b + 1] - ranks[2 * a + 1] ||
      Number(this.heap.isOlder(ids[b], ids[a])) - Number(this.heap.isOlder(ids[a], ids[b]));
    return [...ids.keys()].sort(isBefore).map((i) => ids[i]);
  }
}
