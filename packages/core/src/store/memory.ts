// Holds the heap to V8's limit, and the process to its container's. For browsers, the manifest maps
// #memory to memory.browser.ts.
import { MEGABYTE, readLimits, type MemoryLimits } from "./memory-limits.js";

const CAN_READ_MEMORY = typeof process === "object" && "getBuiltinModule" in process;

/** Typed columns live outside the heap, so a count has to bound them. */
export const DEFAULT_MAX_STATES = CAN_READ_MEMORY ? 30_000_000 : 2_000_000;

/** The share of the free memory that a search may fill. */
const SHARE = 0.7;
/** Set aside for each state, since the result may be a path through all of them. */
const PATH_BYTES = 8;
/** No program fills memory faster, so the room that is left says when to read it again. */
const BYTES_PER_MS = 8 * MEGABYTE;
/** A search that ends sooner makes no reading. */
const FIRST_READING_MS = 1;
const MAX_QUIET_MS = 20;
/** A table below this size is not worth a reading of its own. */
const LARGE_TABLE_BYTES = 4 * MEGABYTE;
/** The most states between two checks: numbers take no memory, and other states may take any. */
const NUMBER_STRIDE = 512;
const MAX_STRIDE = 48;
const FIRST_STRIDE = 8;

let limits: MemoryLimits | undefined;
/** Until then, the last reading of any search shows that little of the room can have gone. */
let quietUntil = 0;

/** How many states like `sample` may arrive before the first check. */
export function firstStride(sample: unknown): number {
  if (typeof sample === "number") return NUMBER_STRIDE;
  return typeof sample === "string" && sample.length < 1024 ? MAX_STRIDE : FIRST_STRIDE;
}

/** Reads memory for one search: seldom while there is much room, and more often as it fills. */
export class MemoryWatch {
  private readonly maxStride: number;
  private checkedAt = 0;
  private dueAt = 0;
  /** The lowest readings. Growth counts from them, since a first one may hold garbage of any size. */
  private leastHeap = Infinity;
  private leastProcess = Infinity;

  constructor(stride: number) {
    this.maxStride = Math.max(stride, MAX_STRIDE);
  }

  /** Call it after each stride of states. It gives the next stride, or 0 if memory is full. */
  nextStride(stride: number, held: number, now: number, began: number): number {
    const tookMs = now - (this.checkedAt || began);
    this.checkedAt = now;
    this.dueAt ||= Math.max(began + FIRST_READING_MS, Math.min(quietUntil, began + MAX_QUIET_MS));
    // A clock that stands still, as under fake timers, cannot excuse a reading.
    if (now >= this.dueAt || tookMs <= 0) {
      const room = Math.min(...this.readRoom(held));
      if (room <= 0) return 0;
      this.checkedAt = performance.now();
      this.dueAt = this.checkedAt + room / BYTES_PER_MS;
      quietUntil = this.checkedAt + room / BYTES_PER_MS / 8;
    }
    // Large states are slow to make, so few of them fit into the time until the next reading.
    const growth = tookMs > 0 ? Math.min(4, (this.dueAt - this.checkedAt) / tookMs) : 1;
    return Math.min(stride * growth, this.maxStride) | 0 || 1;
  }

  /** Whether the process can take a table, which lies outside the heap and its limit. */
  hasRoomFor(bytes: number): boolean {
    return bytes < LARGE_TABLE_BYTES || bytes < this.readRoom(0)[1];
  }

  /** How many more bytes the search may take. */
  private readRoom(held: number): [inHeap: number, inProcess: number] {
    if (!CAN_READ_MEMORY) return [Infinity, Infinity];
    limits ??= readLimits();
    const { rss, heapUsed, external } = process.memoryUsage();
    // A new table is not resident until it has been written to.
    const size = Math.max(rss, heapUsed + external);
    this.leastHeap = Math.min(this.leastHeap, heapUsed);
    this.leastProcess = Math.min(this.leastProcess, size);
    return [
      ceiling(this.leastHeap, limits.heap) - heapUsed - PATH_BYTES * held,
      ceiling(this.leastProcess, limits.process) - size,
    ];
  }
}

/** Memory that seems full may be garbage, so a little always counts as free. */
function ceiling(least: number, limit: number): number {
  return least + SHARE * Math.max(limit - least, limit / 20);
}
