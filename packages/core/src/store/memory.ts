// When a search looks at memory. For browsers, the manifest maps #memory to memory.browser.ts.
import { CAN_READ_MEMORY, noteTable, readingInterval } from "./host-memory.js";
import { MemoryBudget } from "./memory-budget.js";

/** Typed columns live outside the heap, so a count has to bound them. */
export const DEFAULT_MAX_STATES = CAN_READ_MEMORY ? 30_000_000 : 2_000_000;

/** The most states between two checks: numbers take no memory, and other states may take any. */
const NUMBER_STRIDE = 512;
const MAX_STRIDE = 48;
const FIRST_STRIDE = 8;
/** A table below this size is not worth a reading of its own. */
const LARGE_TABLE_BYTES = 2 ** 22;

/** How many states like `sample` may arrive before the first check. */
export function firstStride(sample: unknown): number {
  if (typeof sample === "number") return NUMBER_STRIDE;
  return typeof sample === "string" && sample.length < 1024 ? MAX_STRIDE : FIRST_STRIDE;
}

/** Reads memory for one search: seldom while there is much room, and more often as it fills. */
export class MemoryWatch {
  private readonly maxStride: number;
  private stride: number;
  private budget: MemoryBudget | undefined = undefined;
  private unreadStates = 0;
  /** How many states may arrive before the next reading, whatever the clock says. */
  private safeStates = Infinity;
  private checkedAt: number;
  private readAt: number;
  private pausedAt = -Infinity;

  constructor(stride: number, now: number) {
    this.stride = stride;
    this.maxStride = Math.max(stride, MAX_STRIDE);
    this.checkedAt = this.readAt = now;
  }

  /** Begins a stretch of work. What memory has grown since the last is the application's. */
  resume(now: number): void {
    if (!this.isRecent(now, this.checkedAt)) this.budget?.excuseGrowth();
    this.checkedAt = now;
    // A watch that was made for a table, before any work, has had no time yet.
    this.readAt ||= now;
  }

  pause(now: number): void {
    if (this.budget === undefined || now - this.pausedAt < readingInterval()) return;
    this.budget.pause();
    this.pausedAt = now;
  }

  /** Call it after each stride of states. It gives the next stride, or 0 if memory is full. */
  nextStride(now: number, held: number): number {
    this.unreadStates += this.stride;
    const isDue = this.unreadStates >= this.safeStates || !this.isRecent(now, this.readAt);
    if (CAN_READ_MEMORY && isDue) this.read(now, held);
    this.checkedAt = now;
    const safe = this.safeStates - this.unreadStates;
    return (this.stride = Math.min(4 * this.stride, this.maxStride, safe) | 0);
  }

  hasRoomFor(bytes: number): boolean {
    if (!CAN_READ_MEMORY || bytes < LARGE_TABLE_BYTES) return true;
    return (this.budget ??= new MemoryBudget()).hasRoomFor(bytes);
  }

  noteTable(bytes: number): void {
    noteTable(bytes);
  }

  /**
   * Filling memory takes time, so the clock can excuse a reading, which costs more than a short
   * search. A clock that stands still, as under fake timers, excuses none.
   */
  private isRecent(now: number, since: number): boolean {
    return now > this.checkedAt && now - since < readingInterval();
  }

  private read(now: number, held: number): void {
    // A first reading cannot tell how large states are. If a few took this long, a second follows soon.
    const mayBeLarge = this.budget === undefined && this.unreadStates <= MAX_STRIDE;
    const statesLeft = (this.budget ??= new MemoryBudget()).statesLeft(held, this.unreadStates);
    // One reading can understate that size, so the distance between readings at most doubles.
    const most = mayBeLarge ? this.unreadStates / 4 : 2 * this.safeStates;
    this.safeStates = statesLeft < 1 ? 0 : Math.ceil(Math.min(most, statesLeft / 2));
    this.unreadStates = 0;
    this.readAt = now;
  }
}
