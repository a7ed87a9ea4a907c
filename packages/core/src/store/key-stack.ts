import type { Key } from "../space/state-space.js";
import type { IntColumn } from "./columns.js";
import { hashKey, slotOf } from "./hash.js";
import type { Scratch } from "./scratch.js";
import { ValueColumn } from "./value-column.js";

/**
 * A stack of distinct keys: those on the current path of a depth-first search. It is a chained hash
 * set in which the newest key always heads its chain, so that a pop is one write.
 */
export class KeyStack {
  size = 0;
  private bits = 8;
  /** For each bucket, the position of its newest key plus 1. */
  private heads: Int32Array;
  private readonly buckets: IntColumn;
  private readonly links: IntColumn;
  private readonly hashes: IntColumn;
  private readonly keys = new ValueColumn<Key>();

  constructor(scratch: Scratch) {
    this.buckets = scratch.ints();
    this.links = scratch.ints();
    this.hashes = scratch.ints();
    this.heads = this.emptyHeads();
  }

  /** How many keys lie below `key`, or -1 if it is absent. */
  indexOf(key: Key, hash = hashKey(key)): number {
    for (let at = this.heads[this.bucket(hash)]; at !== 0; at = this.links.values[at - 1]) {
      if (this.hashes.values[at - 1] === hash && this.keys.get(at - 1) === key) return at - 1;
    }
    return -1;
  }

  push(key: Key, hash = hashKey(key)): void {
    if (2 * this.size === 1 << this.bits) this.grow();
    this.keys.set(this.size, key);
    this.hashes.set(this.size, hash);
    this.link(this.size++);
  }

  pop(): void {
    const top = --this.size;
    this.heads[this.bucket(this.hashes.values[top])] = this.links.values[top];
  }

  private emptyHeads(): Int32Array {
    this.buckets.reserve((1 << this.bits) - 1);
    return this.buckets.values.fill(0, 0, 1 << this.bits);
  }

  private bucket(hash: number): number {
    return slotOf(hash, this.bits);
  }

  private link(position: number): void {
    const bucket = this.bucket(this.hashes.values[position]);
    this.links.set(position, this.heads[bucket]);
    this.heads[bucket] = position + 1;
  }

  private grow(): void {
    this.bits++;
    this.heads = this.emptyHeads();
    for (let position = 0; position < this.size; position++) this.link(position);
  }
}
