import { NO_INTS, type IntColumn } from "./columns.js";
import type { Scratch } from "./scratch.js";

/** Stands for an empty bucket. No entry has this index. */
const NONE = 0;
/** The id of an entry that has been given up, and stays in its bucket until its turn. */
const DEAD = -1;
/** Where more empty buckets than this are passed for each entry that waits, a heap is better. */
const SKIPS_AN_ENTRY = 32;

/**
 * A queue of ids by small whole numbers, in constant time. It is a ring of buckets, so the numbers may grow
 * for ever, as long as those in it lie near each other. A bucket is a circular list, held by its last entry.
 */
export class Buckets {
  /** The number of the first bucket that holds an id. */
  lowest = 0;
  private highest = 0;
  private count = 0;
  private credit = 0;
  private readonly isOldestFirst: boolean;
  private readonly scratch: Scratch;
  private ring = NO_INTS;
  private mask = -1;
  private readonly column: IntColumn;
  /** At an entry its id, and after that the next entry. One that has been popped is used again. */
  private entries = NO_INTS;
  private lastEntry = NONE;
  private free = NONE;

  constructor(scratch: Scratch, isOldestFirst: boolean) {
    this.scratch = scratch;
    this.isOldestFirst = isOldestFirst;
    this.column = scratch.ints();
  }

  /** The first id. There must be one. */
  get top(): number {
    return this.entries[this.entries[this.ring[this.lowest & this.mask] + 1]];
  }

  /** Makes it empty, with a ring of this length, which is a power of two. */
  open(length: number): void {
    if (length > this.ring.length)
      this.ring = this.scratch.zeros(length).values.subarray(0, length);
    else if (this.lastEntry !== NONE) this.ring.fill(NONE);
    this.mask = length - 1;
    this.credit = length;
    this.count = this.lastEntry = this.free = NONE;
  }

  /** Adds an id and gives its entry, or gives 0 if that number is too far from the others. */
  add(id: number, number: number): number {
    if (this.count === 0) this.lowest = this.highest = number;
    else if (number > this.highest) {
      if (number - this.lowest > this.mask || this.credit < 0) return NONE;
      this.highest = number;
    } else if (number < this.lowest) {
      if (this.highest - number > this.mask || this.credit < 0) return NONE;
      this.lowest = number;
    }
    const entry = this.free === NONE ? this.newEntry() : this.free;
    const { entries, ring } = this;
    const bucket = number & this.mask;
    const last = ring[bucket];
    this.free = entries[entry + 1];
    entries[entry] = id;
    entries[entry + 1] = last === NONE ? entry : entries[last + 1];
    if (last !== NONE) entries[last + 1] = entry;
    if (last === NONE || this.isOldestFirst) ring[bucket] = entry;
    this.count++;
    return entry;
  }

  /** Gives up an entry, after its id has been added again. */
  drop(entry: number): void {
    this.entries[entry] = DEAD;
    if (this.top === DEAD) this.pop();
  }

  /** Removes the first id, and what is dead behind it. */
  pop(): void {
    const { entries, ring, mask } = this;
    let { lowest } = this;
    let last = ring[lowest & mask];
    do {
      const first = entries[last + 1];
      entries[last + 1] = entries[first + 1];
      entries[first + 1] = this.free;
      this.free = first;
      this.count--;
      if (first === last) {
        ring[lowest & mask] = NONE;
        if (this.count === 0) return;
        while ((last = ring[++lowest & mask]) === NONE);
        this.credit = Math.min(
          mask,
          this.credit + SKIPS_AN_ENTRY * this.count - (lowest - this.lowest),
        );
        this.lowest = lowest;
      }
    } while (entries[entries[last + 1]] === DEAD);
  }

  /** Visits the ids, or up to so many, as they would be popped. */
  forEach(visit: (id: number, number: number) => void, most = Infinity): void {
    const { entries, ring, mask } = this;
    for (let number = this.lowest, left = Math.min(this.count, most); left > 0; number++) {
      const last = ring[number & mask];
      for (
        let entry = last, isDone = last === NONE;
        !isDone && left > 0;
        isDone = entry === last, left--
      ) {
        entry = entries[entry + 1];
        if (entries[entry] !== DEAD) visit(entries[entry], number);
      }
    }
  }

  private newEntry(): number {
    const entry = this.lastEntry + 2;
    this.column.set(entry + 1, NONE);
    this.entries = this.column.values;
    return (this.lastEntry = entry);
  }
}
