import type { Key } from "../space/state-space.js";
import { allocate, IntColumn } from "./columns.js";
import { hashKey, slotOf } from "./hash.js";
import { ValueColumn } from "./value-column.js";

/**
 * A stack of distinct keys: those on the current path of a depth-first search. It is a chained hash
 * set in which the newest key always heads its chain, so that a pop is one write.
 */
export class KeyStack {
  private size = 0;
  private bits = 8;
  /** For each bucket, the position of its newest key plus 1. */
  private heads: Int32Array = new Int32Array(2 ** this.bits);
  private readonly links = new IntColumn();
  private readonly hashes = new IntColumn();
  private readonly keys = new ValueColumn<Key>();

  /** How many keys lie below `key`, or -1 if it is absent. */
  indexOf(key: Key): number {
    const hash = hashKey(key);
    for (let at = this.heads[this.bucket(hash)]; at !== 0; at = this.links.values[at - 1]) {
      if (this.hashes.values[at - 1] === hash && this.keys.get(at - 1) === key) return at - 1;
    }
    return -1;
  }

  push(key: Key): void {
    if (2 * this.size === this.heads.length) this.grow();
    this.keys.set(this.size, key);
    this.hashes.set(this.size, hashKey(key));
    this.link(this.size++);
  }

  pop(): void {
    const top = --this.size;
    this.heads[this.bucket(this.hashes.values[top])] = this.links.values[top];
  }

  release(): void {
    this.links.release();
    this.hashes.release();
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
    this.heads = allocate(Int32Array, 2 ** ++this.bits);
    for (let position = 0; position < this.size; position++) this.link(position);
  }
}
