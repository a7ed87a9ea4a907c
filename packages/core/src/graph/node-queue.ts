import type { Guard } from "../store/guard.js";
import type { OpenList } from "../store/open-list.js";

/** Ends a bucket, and stands for an empty one. No node has the slot 0. */
const END = 0;
/** In place of a link backwards. Those below them stand for the bucket that an entry heads. */
const NEVER_QUEUED = -1;
const POPPED = -2;
const FIRST_BUCKET = -3;
const MAX_BUCKETS = 2 ** 16;
/** Buckets are added so many at a time, and only for enough entries to pay for passing the empty ones. */
const MORE_BUCKETS = 1024;
const ENOUGH_ENTRIES = 64;
const HEAP_HEADROOM = 256;

/**
 * The queue of a NodeTable, by slot. While the priorities are small whole numbers it keeps a stack for
 * each, and takes constant time. The first that is not moves all entries to a heap, until the next wipe.
 */
export class NodeQueue {
  size = 0;
  private readonly heap: OpenList;
  private heapRoom = 0;
  private usesHeap = false;
  /** Two for each slot: the next in its bucket, and the one before. */
  private links: Int32Array;
  /** By priority, the slot on top. */
  private tops = new Int32Array(0);
  /** The first bucket that holds an entry, and the first that may not be used yet. */
  private lowest = 0;
  private limit = 0;
  /** How many entries have come since that limit was raised. */
  private entries = 0;

  constructor(heap: OpenList, slots: number) {
    this.heap = heap;
    this.links = new Int32Array(2 * slots);
  }

  /** The first slot. The queue must not be empty. */
  get top(): number {
    return this.usesHeap ? this.heap.top : this.tops[this.lowest];
  }

  get topPriority(): number {
    return this.usesHeap ? this.heap.topPriority : this.lowest;
  }

  grow(guard: Guard, slots: number): void {
    const links = guard.allocate(Int32Array, 2 * slots);
    links.set(this.links);
    this.links = links;
  }

  /** Must be called for a slot before any other method gets it. */
  introduce(slot: number): void {
    this.links[2 * slot + 1] = NEVER_QUEUED;
  }

  has(slot: number): boolean {
    return this.links[2 * slot + 1] !== NEVER_QUEUED && !this.wasPopped(slot);
  }

  wasPopped(slot: number): boolean {
    return this.links[2 * slot + 1] === POPPED;
  }

  /** Queues a slot in its bucket, or moves it there, unless that priority needs the heap. */
  tryBucket(slot: number, priority: number): boolean {
    const bucket = priority | 0;
    if (this.usesHeap || bucket !== priority) return false;
    if (bucket >= this.limit && !this.addBuckets(bucket)) return false;
    this.stack(slot, bucket);
    return true;
  }

  private addBuckets(bucket: number): boolean {
    const limit = (this.limit || bucket) + MORE_BUCKETS;
    const isSparse = this.limit > 0 && this.entries < ENOUGH_ENTRIES;
    if (isSparse || bucket >= limit || limit > MAX_BUCKETS) return false;
    if (limit > this.tops.length) {
      const tops = new Int32Array(2 * limit);
      tops.set(this.tops);
      this.tops = tops;
    }
    this.limit = limit;
    this.entries = 0;
    return true;
  }

  private stack(slot: number, bucket: number): void {
    const { links, tops } = this;
    this.entries++;
    const before = links[2 * slot + 1];
    if (before !== NEVER_QUEUED && before !== POPPED) this.unlink(slot);
    if (this.size++ === 0 || bucket < this.lowest) this.lowest = bucket;
    const next = tops[bucket];
    links[2 * slot] = next;
    links[2 * slot + 1] = FIRST_BUCKET - bucket;
    links[2 * next + 1] = slot;
    tops[bucket] = slot;
  }

  private unlink(slot: number): void {
    const { links, tops } = this;
    const next = links[2 * slot];
    const before = links[2 * slot + 1];
    links[2 * next + 1] = before;
    if (before > 0) links[2 * before] = next;
    else tops[FIRST_BUCKET - before] = next;
    if (--this.size > 0) while (tops[this.lowest] === END) this.lowest++;
  }

  /** Gives the heap, with all entries and room for this slot, which the caller then offers to it. */
  heapFor(slot: number, costs: Float64Array): OpenList {
    const { heap } = this;
    if (!this.usesHeap) this.leaveBuckets(costs);
    if (heap.size >= this.heapRoom) {
      heap.reserve(0, HEAP_HEADROOM);
      this.heapRoom = heap.size + HEAP_HEADROOM;
    }
    if (!this.has(slot)) this.size++;
    this.links[2 * slot + 1] = END;
    return heap;
  }

  private leaveBuckets(costs: Float64Array): void {
    const { heap, size } = this;
    heap.reserve(0, size);
    while (this.size > 0) {
      const { top, lowest } = this;
      heap.offer(top, lowest, costs[top]);
      this.unlink(top);
    }
    this.size = size;
    this.usesHeap = true;
  }

  /** Removes the first slot. The queue must not be empty. */
  pop(): number {
    const { links, tops } = this;
    let { lowest } = this;
    const slot = this.usesHeap ? this.heap.pop() : tops[lowest];
    links[2 * slot + 1] = POPPED;
    this.size--;
    if (this.usesHeap) return slot;
    links[2 * (tops[lowest] = links[2 * slot]) + 1] = FIRST_BUCKET - lowest;
    if (this.size > 0) while (tops[lowest] === END) lowest++;
    this.lowest = lowest;
    return slot;
  }

  /** The queued slots, in no useful order. */
  slots(): number[] {
    const { heap, links, tops, size } = this;
    const slots: number[] = [];
    while (this.usesHeap && slots.length < size) slots.push(heap.at(slots.length));
    for (let bucket = this.lowest; slots.length < size; bucket++) {
      for (let slot = tops[bucket]; slot !== END; slot = links[2 * slot]) slots.push(slot);
    }
    return slots;
  }

  /** A way to order the indices of the present `slots` as they would be popped. */
  order(): (a: number, b: number) => number {
    return this.usesHeap ? this.heap.order() : (a, b): number => a - b;
  }

  /** The heap is its table's to wipe. */
  wipe(): void {
    while (!this.usesHeap && this.size > 0) this.unlink(this.top);
    this.size = this.limit = 0;
    this.usesHeap = false;
  }
}
