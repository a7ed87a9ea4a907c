import type { FloatColumn, IntColumn } from "./columns.js";
import type { Scratch } from "./scratch.js";

/** Ends a list. No entry has this index. */
export const END = 0;
/** The id of an entry that has been given up, and stays in its list until that is read. */
export const DEAD = -1;

/** Linked lists of ranked ids. An entry that has been read is used again. */
export class EntryLists {
  /** Two for each entry: its id, and the next entry of its list. */
  readonly links: IntColumn;
  /** Two for each entry: its priority and its tie-break. */
  readonly ranks: FloatColumn;
  /** The last entry that has ever been taken. */
  count = 0;
  private room = 0;
  private free = END;

  constructor(scratch: Scratch) {
    this.links = scratch.ints();
    this.ranks = scratch.floats();
  }

  /** An entry for the caller to fill in. */
  take(): number {
    const entry = this.free;
    if (entry === END) {
      if (this.count === this.room) this.grow();
      return ++this.count;
    }
    this.free = this.links.values[2 * entry + 1];
    return entry;
  }

  /** Takes back the first entry of a list, and gives the next. */
  release(entry: number): number {
    const links = this.links.values;
    const next = links[2 * entry + 1];
    links[2 * entry] = DEAD;
    links[2 * entry + 1] = this.free;
    this.free = entry;
    return next;
  }

  clear(): void {
    this.count = 0;
    this.free = END;
  }

  private grow(): void {
    const room = this.room + 256;
    this.links.reserve(2 * room + 1);
    this.ranks.reserve(2 * room + 1);
    this.room = room;
  }
}
