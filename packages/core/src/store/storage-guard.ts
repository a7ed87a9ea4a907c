import { CAN_READ_HEAP, readHeap } from "./heap-gauge.js";

/** Typed columns live outside the heap, so a count has to bound them. */
const DEFAULT_MAX_STATES = CAN_READ_HEAP ? 30_000_000 : 2_000_000;
/** Ids and table positions must stay within 31 bits. */
const MOST_STATES = 300_000_000;

/** The share of the free heap that a search may fill. */
const HEAP_SHARE = 0.7;
/** Set aside for each state, since the result may be a path through all of them. */
const PATH_BYTES = 8;
/** About what the engine's own tables take for each state. Typed arrays beyond it are the user's. */
const TABLE_BYTES = 128;
/** Reading the heap costs more than a short search, and little can be allocated in this time. */
const READING_INTERVAL_MS = 1;
const STRIDE = 64;

/** Ends a search from wherever it is. Its driver turns this into a result. */
export class StorageRefused extends Error {
  readonly reason: "maxStates" | "memory";

  constructor(reason: "maxStates" | "memory") {
    super(`The search may store no more: ${reason}.`);
    this.reason = reason;
  }
}

/** Decides whether a search may store more. */
export class StorageGuard {
  private readonly maxStates: number;
  private leastUsed = Infinity;
  private leastExternal = Infinity;
  private readAt = NaN;

  constructor(maxStates: number = DEFAULT_MAX_STATES) {
    this.maxStates = Math.min(maxStates, MOST_STATES);
  }

  /** Throws unless a store of `count` states may take another. Gives the count at which to ask again. */
  admit(count: number): number {
    if (count >= this.maxStates) throw new StorageRefused("maxStates");
    if (count >= STRIDE) this.checkHeap(count);
    return Math.min(count + STRIDE, this.maxStates) | 0;
  }

  /** Throws if the heap is too full for a search that holds `count` states. */
  checkHeap(count: number): void {
    const now = performance.now();
    if (Number.isNaN(this.readAt)) this.readAt = now;
    if (now - this.readAt < READING_INTERVAL_MS) return;
    this.readAt = now;
    const heap = readHeap();
    if (heap === undefined) return;
    // Measuring from the lowest reading keeps garbage from an earlier search, or data that the
    // program holds anyway, from stopping a search that has stored little.
    this.leastUsed = Math.min(this.leastUsed, heap.used);
    this.leastExternal = Math.min(this.leastExternal, heap.external);
    const external = Math.max(0, heap.external - this.leastExternal - TABLE_BYTES * count);
    const free = Math.max(heap.limit - this.leastUsed, heap.limit / 20);
    const taken = heap.used - this.leastUsed + external + PATH_BYTES * count;
    if (taken > HEAP_SHARE * free) throw new StorageRefused("memory");
  }
}
