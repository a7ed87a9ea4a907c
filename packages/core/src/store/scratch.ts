// Allocating a typed array takes longer than a short search, so finished searches leave theirs in a
// pool. Only this file touches the pool.
import { MoveList } from "../space/move-list.js";
import { FloatColumn, IntColumn, NO_FLOATS, NO_INTS } from "./columns.js";
import { FlatIndex } from "./flat-index.js";
import type { Guard } from "./guard.js";

const MAX_POOLED_LENGTH = 2 ** 19;
const MAX_POOLED_ARRAYS = 16;

/** A flat index of this range is so cheap that any search can pay for it. */
export const SMALL_RANGE = 2 ** 18;
/** Beyond this, a table misses the cache so often that a small hash table is faster. */
const CACHED_RANGE = 2 ** 19;
const SMALL_SEARCH = 1024;
const MAX_POOLED_RANGE = 2 ** 24;
const MAX_RANGE = 2 ** 30;
/** With so many entries for each state, a flat index is about as large as a hash table. */
const DENSE = 8;

const spareInts: Int32Array[] = [];
const spareFloats: Float64Array[] = [];
let spareIndex: FlatIndex | undefined;
let spareMoves: MoveList<unknown> | undefined;

/** A list of what has been lent, newest first. */
interface Loan {
  readonly item: IntColumn | FloatColumn | FlatIndex | MoveList<unknown>;
  readonly earlier: Loan | undefined;
  isKept: boolean;
}

/**
 * Lends working memory to one search, and takes it all back at once. Nothing is lent twice at a
 * time, so searches can nest and interleave. What is never taken back is simply garbage.
 */
export class Scratch {
  readonly guard: Guard;
  private loans: Loan | undefined = undefined;
  private parts: Set<Scratch> | undefined = undefined;

  constructor(guard: Guard) {
    this.guard = guard;
  }

  ints(): IntColumn {
    return this.lend(new IntColumn(this.guard, spareInts.pop()));
  }

  /** A column whose first entries, so many, are 0. */
  zeros(length: number): IntColumn {
    const column = this.ints();
    const leftovers = column.values.length;
    column.reserve(length - 1);
    column.values.fill(0, 0, Math.min(leftovers, length));
    return column;
  }

  floats(): FloatColumn {
    return this.lend(new FloatColumn(this.guard, spareFloats.pop()));
  }

  moveList<S>(hasCosts: boolean): MoveList<S> {
    const list = this.lend(spareMoves ?? new MoveList());
    spareMoves = undefined;
    return list.prepare(hasCosts, this.guard) as MoveList<S>;
  }

  /**
   * An empty index, if a spare one fits or a search of `size` states can pay for a new one. A short
   * search in a vast range gets none, and so costs only what it touches. A `keyRange` of 0 asks for
   * the small range, on the chance that it helps.
   */
  flatIndex(keyRange: number, size: number): FlatIndex | undefined {
    if (keyRange > CACHED_RANGE && size < SMALL_SEARCH) return undefined;
    const range = keyRange || SMALL_RANGE;
    if (spareIndex !== undefined && spareIndex.range >= range) {
      const index = spareIndex;
      spareIndex = undefined;
      return this.lend(index);
    }
    if (keyRange === 0 && size < SMALL_SEARCH) return undefined;
    const index = this.ownIndex(range, size, keyRange <= MAX_POOLED_RANGE ? 1024 : DENSE);
    return index && this.lend(index);
  }

  /** An empty index that never joins the pool, if a search of `size` states can pay for it. */
  ownIndex(range: number, size: number, entriesPerState = DENSE): FlatIndex | undefined {
    const affordable = Math.min(MAX_RANGE, Math.max(SMALL_RANGE, size * entriesPerState));
    const entries = range <= affordable && this.guard.tryAllocate(Int32Array, range);
    return entries ? new FlatIndex(entries) : undefined;
  }

  /** Memory for a part of the search, which `releasePart` can take back before the rest. */
  part(): Scratch {
    const part = new Scratch(this.guard);
    (this.parts ??= new Set()).add(part);
    return part;
  }

  releasePart(part: Scratch): void {
    this.parts?.delete(part);
    part.release();
  }

  /** Takes back one column early, and leaves it empty. */
  takeBack(column: IntColumn | FloatColumn): void {
    if (column instanceof IntColumn) {
      pool(spareInts, column.values);
      column.values = NO_INTS;
    } else {
      pool(spareFloats, column.values);
      column.values = NO_FLOATS;
    }
  }

  /** Takes back everything, newest first, so that a like search gets each array for the same use. */
  release(): void {
    this.parts?.forEach((part) => this.releasePart(part));
    for (let loan = this.loans; loan !== undefined; loan = loan.earlier) {
      const { item, isKept } = loan;
      if (isKept) continue;
      if (item instanceof FlatIndex) {
        const isLargest = item.range > (spareIndex?.range ?? 0);
        if (isLargest && item.range <= MAX_POOLED_RANGE && item.wipe()) spareIndex = item;
      } else if (!(item instanceof MoveList)) this.takeBack(item);
      else if (item.wipe()) spareMoves = item;
    }
    this.loans = undefined;
  }

  /**
   * Hands the first entries of a column over for good, to a result that goes on reading them. They
   * are copied unless they fill much of it, so that a small result never holds a large array.
   */
  keep(column: IntColumn | FloatColumn, length: number): void {
    const { values } = column;
    if (values.length > 2 * length) {
      this.takeBack(column);
      column.values = values.slice(0, length);
    }
    this.forget(column);
  }

  /** Leaves something that was lent with its borrower. */
  forget(item: Loan["item"]): void {
    for (let loan = this.loans; loan !== undefined; loan = loan.earlier) {
      if (loan.item === item) loan.isKept = true;
    }
  }

  private lend<T extends Loan["item"]>(item: T): T {
    this.loans = { item, earlier: this.loans, isKept: false };
    return item;
  }
}

function pool<A extends { length: number }>(spares: A[], values: A): void {
  const isWorthKeeping = values.length > 0 && values.length <= MAX_POOLED_LENGTH;
  if (isWorthKeeping && spares.length < MAX_POOLED_ARRAYS) spares.push(values);
}
