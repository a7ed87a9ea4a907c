import type { IntColumn } from "./columns.js";
import { slotOf } from "./hash.js";
import type { Scratch } from "./scratch.js";

export const ABSENT = -1;

const FIRST_BITS = 9;
/** Small tables grow fourfold, since rehashing costs them more than the memory does. */
const QUICK_GROWTH_BITS = 16;
const MAX_LOAD = 5 / 8;
/** Nine slots, so that a run of eight nearby keys steps over another run and stays together. */
const STEP = 18;

/**
 * An open-addressing table from hashes to ids, which leaves comparing keys to its owner. A slot is
 * two words, the hash and id + 1, so a probe reads one cache line and growing reads no keys.
 */
export class HashSlots {
  private readonly scratch: Scratch;
  private column: IntColumn;
  private bits = FIRST_BITS;
  private room = MAX_LOAD * 2 ** FIRST_BITS;
  private mask = (2 << FIRST_BITS) - 1;
  private hash = 0;
  private position = 0;

  constructor(scratch: Scratch) {
    this.scratch = scratch;
    this.column = scratch.zeros(this.mask + 1);
  }

  /** The first id stored under `hash`, or ABSENT. */
  first(hash: number): number {
    this.hash = hash;
    return this.scan(hash, 2 * slotOf(hash, this.bits));
  }

  /** The next id stored under the same hash, or ABSENT. */
  next(): number {
    return this.scan(this.hash, (this.position + STEP) & this.mask);
  }

  /** Stores `id` in the empty slot at which `first` and `next` have ended. */
  fill(id: number): void {
    if (this.room === 0) {
      this.grow();
      for (let other = this.first(this.hash); other !== ABSENT;) other = this.next();
    }
    this.room--;
    const words = this.column.values;
    words[this.position] = this.hash;
    words[this.position + 1] = id + 1;
  }

  /** Visits each entry, and gives the table's memory back. */
  drain(visit: (hash: number, id: number) => void): void {
    const words = this.column.values;
    for (let at = 0; at < this.mask; at += 2) {
      if (words[at + 1] !== 0) visit(words[at], words[at + 1] - 1);
    }
    this.scratch.takeBack(this.column);
  }

  keep(): void {
    this.scratch.keep(this.column, this.mask + 1);
  }

  private scan(hash: number, from: number): number {
    const words = this.column.values;
    let position = from;
    while (words[position + 1] !== 0 && words[position] !== hash) {
      position = (position + STEP) & this.mask;
    }
    this.position = position;
    return words[position + 1] - 1;
  }

  private grow(): void {
    const bits = this.bits + (this.bits < QUICK_GROWTH_BITS ? 2 : 1);
    const mask = 2 ** (bits + 1) - 1;
    const column = this.scratch.zeros(mask + 1);
    const oldWords = this.column.values;
    const words = column.values;
    for (let from = 0; from < this.mask; from += 2) {
      if (oldWords[from + 1] === 0) continue;
      let to = 2 * slotOf(oldWords[from], bits);
      while (words[to + 1] !== 0) to = (to + STEP) & mask;
      words[to] = oldWords[from];
      words[to + 1] = oldWords[from + 1];
    }
    this.scratch.takeBack(this.column);
    this.column = column;
    this.room = (MAX_LOAD * ((1 << bits) - (1 << this.bits))) | 0;
    this.bits = bits;
    this.mask = mask | 0;
  }
}
