import { CAN_READ_HEAP, readHeap } from "./heap-gauge.js";

/** Typed columns live outside the heap, so a count has to bound them. */
const DEFAULT_MAX_STATES = CAN_READ_HEAP ? 30_000_000 : 2_000_000;
/** Ids and table positions must stay within 31 bits. */
const MOST_STATES = 300_000_000;

/** The share of the free heap that a search may fill. */
const HEAP_SHARE = 0.7;
/** Set aside for each state, since the result may be a path through all of them. */
const PATH_BYTES = 8;
const FIRST_CHECK = 128;
const MAX_STRIDE = 4096;

/** Decides whether a search may store more, and ends it from wherever it is when it may not. */
export class StorageGuard {
  /** Why storage was refused. It outlives the exception, which a user's `edges` could swallow. */
  refusal: "maxStates" | "memory" | undefined = undefined;
  private readonly maxStates: number;
  private leastUsed = Infinity;
  private lastUsed = 0;
  private lastCount = 0;

  constructor(maxStates: number = DEFAULT_MAX_STATES) {
    this.maxStates = Math.min(maxStates, MOST_STATES);
  }

  /**
   * Throws unless a store of `count` states may take another, and gives the count at which to ask
   * again.
   */
  admit(count: number): number {
    if (count >= this.maxStates) this.refuse("maxStates");
    const next = count < FIRST_CHECK ? FIRST_CHECK : count + this.checkHeap(count);
    return Math.min(next, this.maxStates) | 0;
  }

  /** Throws if the heap is too full, and gives the number of further states that are safe. */
  checkHeap(count: number): number {
    const heap = readHeap();
    if (heap === undefined) return MAX_STRIDE;
    // Measuring from the lowest reading keeps garbage from an earlier search, or data that the
    // program holds anyway, from stopping a search that has stored little.
    this.leastUsed = Math.min(this.leastUsed, heap.used);
    const free = Math.max(heap.limit - this.leastUsed, heap.limit / 20);
    if (heap.used + PATH_BYTES * count > this.leastUsed + HEAP_SHARE * free) this.refuse("memory");

    // Ask again before states of the size seen so far can fill a twentieth of what was free.
    const recent = (heap.used - this.lastUsed) / Math.max(1, count - this.lastCount);
    const bytesPerState = Math.max(1, recent, (heap.used - this.leastUsed) / Math.max(1, count));
    this.lastUsed = heap.used;
    this.lastCount = count;
    return Math.max(1, Math.min(MAX_STRIDE, 3 * count, Math.floor(free / 20 / bytesPerState)));
  }

  private refuse(reason: "maxStates" | "memory"): never {
    this.refusal = reason;
    throw new Error(`The search stops here, at its ${reason} limit. Let this exception pass.`);
  }
}
