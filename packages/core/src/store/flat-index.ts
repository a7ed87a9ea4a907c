import { allocate } from "./columns.js";

/** Beyond this, a table misses the cache so often that a small hash table is faster. */
const SMALL_RANGE = 2 ** 18;
const SMALL_SEARCH = 1024;
const MAX_POOLED_RANGE = 2 ** 24;
const MAX_RANGE = 2 ** 30;
const MAX_BASE = 2 ** 29;

let spare: FlatIndex | undefined;

/**
 * Ids by small integer, in a table with an entry for every key. An entry holds `base + id`, and
 * raising `base` empties the table at no cost, so the next search can reuse it.
 */
export class FlatIndex {
  private readonly entries: Int32Array;
  private base = 1;
  private key = 0;

  private constructor(keyRange: number) {
    this.entries = allocate(Int32Array, keyRange);
  }

  /**
   * An empty index, if a spare one fits or a search of `size` states can pay for a new one. A short
   * search in a vast range gets none, and so costs only what it touches.
   */
  static acquire(keyRange: number, size: number): FlatIndex | undefined {
    if (keyRange > SMALL_RANGE && size < SMALL_SEARCH) return undefined;
    if (spare !== undefined && spare.entries.length >= keyRange) {
      const index = spare;
      spare = undefined;
      return index;
    }
    const entriesPerState = keyRange <= MAX_POOLED_RANGE ? 1024 : 8;
    const affordable = Math.min(MAX_RANGE, Math.max(SMALL_RANGE, size * entriesPerState));
    return keyRange <= affordable ? new FlatIndex(keyRange) : undefined;
  }

  /** The id, or a negative number. */
  find(key: number): number {
    this.key = key;
    return this.entries[key] - this.base;
  }

  /** Stores `id` under the key that `find` last missed. */
  insert(id: number): void {
    this.entries[this.key] = this.base + id;
  }

  /** Gives the index up. It must hold only ids below `size`. */
  release(size: number): void {
    this.base += size;
    const isLargest = spare === undefined || spare.entries.length < this.entries.length;
    if (isLargest && this.entries.length <= MAX_POOLED_RANGE && this.base < MAX_BASE) {
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- the pool holds one index
      spare = this;
    }
  }
}
