import type { Watcher } from "../space/move-list.js";
import type { TableType } from "./columns.js";
import type { MemoryBudget } from "./memory-budget.js";
import { CAN_READ_MEMORY, newBudget, noteTable, readingInterval } from "#memory";

/** Typed columns live outside the heap, so a count has to bound them. */
const DEFAULT_MAX_STATES = CAN_READ_MEMORY ? 30_000_000 : 2_000_000;
/** Ids and table positions must stay within 31 bits. */
const MOST_STATES = 300_000_000;
const ADMITTED_AT_ONCE = 1024;

/** The most states between two checks: numbers take no memory, and other states may take any. */
const NUMBER_STRIDE = 512;
const MAX_STRIDE = 48;
const FIRST_STRIDE = 8;
/** A table below this size is not worth a reading of its own. */
const LARGE_TABLE_BYTES = 2 ** 22;

export type Refusal = "maxStates" | "memory" | "timeout";

/** Ends a search from wherever it is, once it would hold too much or has run too long. */
export class Guard implements Watcher {
  stride: number;
  /** Why it has thrown. The run goes by this, in case the user's code has caught the exception. */
  refusal: Refusal | undefined = undefined;
  readonly maxStates: number;
  private readonly maxStride: number;
  private budget: MemoryBudget | undefined = undefined;
  private isWatching = false;
  private held = 0;
  private ticks = 0;
  private unreadStates = 0;
  /** How many states may arrive before the next reading, whatever the clock says. */
  private safeStates = Infinity;
  private deadline = Infinity;
  private checkedAt = NaN;
  private readAt = NaN;
  private pausedAt = NaN;

  /** `sample` is a state, whose type says how soon memory has to be looked at. */
  constructor(maxStates: number = DEFAULT_MAX_STATES, sample?: unknown) {
    this.maxStates = Math.min(maxStates, MOST_STATES);
    this.maxStride = typeof sample === "number" ? NUMBER_STRIDE : MAX_STRIDE;
    const isSmall =
      typeof sample === "number" || (typeof sample === "string" && sample.length < 1024);
    this.stride = isSmall ? this.maxStride : FIRST_STRIDE;
  }

  /** Begins a stretch of work. What memory has grown since the last is the application's. */
  watch(now: number, deadline: number): void {
    this.isWatching = true;
    this.deadline = deadline;
    if (this.budget === undefined) this.readAt = Number.isNaN(this.readAt) ? now : this.readAt;
    else if (!this.isReadingRecent(now, this.checkedAt)) this.budget.excuseGrowth();
    this.checkedAt = now;
  }

  /** Ends a stretch of work, and lets a search that has ended build its result. */
  standDown(now: number): void {
    this.isWatching = false;
    if (this.budget === undefined || now - this.pausedAt < readingInterval()) return;
    this.budget.pause();
    this.pausedAt = now;
  }

  /** The count up to which a store that holds `count` states may grow without asking. */
  allowance(count: number): number {
    return Math.min(count + ADMITTED_AT_ONCE, this.maxStates) | 0;
  }

  /** Throws unless a store of `count` states may take another. Gives the next `allowance`. */
  admit(count: number): number {
    if (count >= this.maxStates) this.refuse("maxStates");
    this.held = count;
    return this.allowance(count);
  }

  /** For work that takes time or memory without generating states: call it for each item. */
  tick(): void {
    if (++this.ticks < this.stride) return;
    this.ticks = 0;
    this.check();
  }

  check(): void {
    if (!this.isWatching) return;
    const now = performance.now();
    if (now >= this.deadline) this.refuse("timeout");
    this.unreadStates += this.stride;
    const isDue = this.unreadStates >= this.safeStates || !this.isReadingRecent(now, this.readAt);
    if (CAN_READ_MEMORY && isDue) this.read(now);
    this.stride =
      Math.min(4 * this.stride, this.maxStride, this.safeStates - this.unreadStates) | 0;
    this.checkedAt = now;
  }

  /** A table for the engine, or undefined if memory has no room for it. */
  tryAllocate<A>(Type: TableType<A>, length: number): A | undefined {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    const isChecked = this.isWatching && bytes >= LARGE_TABLE_BYTES;
    if (isChecked && (this.budget ??= newBudget())?.hasRoomFor(bytes) === false) return undefined;
    try {
      const table = new Type(length);
      noteTable(bytes);
      return table;
    } catch {
      return undefined;
    }
  }

  allocate<A>(Type: TableType<A>, length: number): A {
    return this.tryAllocate(Type, length) ?? this.refuse("memory");
  }

  /**
   * Filling memory takes time, so the clock can excuse a reading, which costs more than a short
   * search. A clock that stands still, as under fake timers, excuses none.
   */
  private isReadingRecent(now: number, since: number): boolean {
    return now > this.checkedAt && now - since < readingInterval();
  }

  private read(now: number): void {
    // A first reading cannot tell how large states are. If a few took this long, a second follows soon.
    const mayBeLarge = this.budget === undefined && this.unreadStates <= MAX_STRIDE;
    this.budget ??= newBudget();
    const statesLeft = this.budget?.statesLeft(this.held, this.unreadStates) ?? Infinity;
    if (statesLeft < 1) this.refuse("memory");
    // One reading can understate that size, so the distance between readings at most doubles.
    const most = mayBeLarge ? this.unreadStates / 4 : 2 * this.safeStates;
    this.safeStates = Math.ceil(Math.min(most, statesLeft / 2));
    this.unreadStates = 0;
    this.readAt = now;
  }

  private refuse(reason: Refusal): never {
    this.refusal ??= reason;
    throw new Error(`The search has reached a limit: ${reason}.`);
  }
}
