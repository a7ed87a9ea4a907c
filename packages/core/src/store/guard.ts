import { DEFAULT_MAX_STATES, firstStride, MemoryWatch } from "#memory";
import type { Feed } from "../space/feed.js";

/** Ids and table positions must stay within 31 bits. */
const MOST_STATES = 300_000_000;
const ADMITTED_AT_ONCE = 1024;

export type Refusal = "maxStates" | "memory" | "timeout";

export interface TableType<A> {
  new (length: number): A;
  readonly BYTES_PER_ELEMENT: number;
}

/** Ends a search once it would hold too much or has run too long. */
export class Guard {
  /** How many states may arrive before the next `check`. */
  stride: number;
  /** Why it has thrown. The run goes by this, in case the user's code has caught the exception. */
  refusal: Refusal | undefined = undefined;
  feed: Feed | undefined = undefined;
  readonly maxStates: number;
  /** Made on first use, which a short search never comes to. */
  private memory: MemoryWatch | undefined = undefined;
  private isWatching = false;
  private held = 0;
  private ticks = 0;
  private deadline = Infinity;
  private beganAt = 0;

  /** `sample` is a state, whose type says how soon memory has to be looked at. */
  constructor(maxStates: number = DEFAULT_MAX_STATES, sample?: unknown) {
    this.maxStates = Math.min(maxStates, MOST_STATES);
    this.stride = firstStride(sample);
  }

  /** Begins a stretch of work. */
  watch(now: number, deadline: number): void {
    this.isWatching = true;
    this.deadline = deadline;
    this.beganAt ||= now;
  }

  /** Ends a stretch of work, and lets a search that has ended build its result. */
  standDown(): void {
    this.isWatching = false;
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

  /** Throws if time or memory has run out. */
  check(): void {
    if (!this.isWatching) return;
    const now = performance.now();
    if (now >= this.deadline) this.refuse("timeout");
    this.stride =
      this.memoryWatch().nextStride(this.stride, this.held, now, this.beganAt) ||
      this.refuse("memory");
  }

  /** A table for the engine, or undefined if memory has no room for it. It answers at any time. */
  tryAllocate<A>(Type: TableType<A>, length: number): A | undefined {
    return this.table(Type, length, true);
  }

  /** A table that the search needs. Outside a stretch of work, only the host can refuse it. */
  allocate<A>(Type: TableType<A>, length: number): A {
    return this.table(Type, length, this.isWatching) ?? this.refuse("memory");
  }

  private table<A>(Type: TableType<A>, length: number, needsRoom: boolean): A | undefined {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    if (needsRoom && !this.memoryWatch().hasRoomFor(bytes)) return undefined;
    try {
      return new Type(length);
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private memoryWatch(): MemoryWatch {
    return (this.memory ??= new MemoryWatch(this.stride));
  }

  private refuse(reason: Refusal): never {
    this.refusal ??= reason;
    throw new Error(`The search has reached a limit: ${reason}.`);
  }
}
