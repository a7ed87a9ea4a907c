const MAX_BASE = 2 ** 29;

/**
 * Ids by small integer, in a table with an entry for every key. An entry holds `base + id`, and
 * raising `base` empties the table at no cost, so the next search can reuse it.
 */
export class FlatIndex {
  readonly range: number;
  private readonly entries: Int32Array;
  private base = 1;
  private lastId = 0;

  /** The entries must all be 0. */
  constructor(entries: Int32Array) {
    this.entries = entries;
    this.range = entries.length;
  }

  /** The id of a key, or a negative number. */
  find(key: number): number {
    return this.entries[key] - this.base;
  }

  /** The id of a key. A new key gets `newId`, which must be the largest, or negative for none. */
  idOf(key: number, newId: number): number {
    const id = this.find(key);
    if (id >= 0) return id;
    if (newId >= 0) this.entries[key] = this.base + (this.lastId = newId);
    return newId;
  }

  /** Stores an id that need not be the largest. */
  put(key: number, id: number): void {
    this.entries[key] = this.base + id;
    this.lastId = Math.max(this.lastId, id);
  }

  /** Copies the keys below `range` to another index. */
  copyTo(other: FlatIndex, range: number): void {
    for (let key = 0; key < range; key++) {
      const id = this.find(key);
      if (id >= 0) other.put(key, id);
    }
  }

  /** Empties the index, and tells whether it can be used again. */
  wipe(): boolean {
    this.base += this.lastId + 1;
    this.lastId = 0;
    return this.base < MAX_BASE;
  }
}
