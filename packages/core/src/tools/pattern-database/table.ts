import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { isKey, ResolvedSpace } from "../../space/resolved-space.js";
import type { Key } from "../../space/state-space.js";
import type { Guard } from "../../store/guard.js";
import { NONE } from "../../store/parents.js";
import type { Scratch } from "../../store/scratch.js";
import { StateRegistry } from "../../store/state-registry.js";

const MAX_IN_BYTE = 254;
const FIRST_LENGTH = 1024;

/** A byte holds a distance plus 1, so that new memory, which is 0, means a pattern not reached. */
export type Entries = Uint8Array | Float64Array;

/**
 * The distance of each pattern. A pattern's slot is the pattern itself if there is a range, and else
 * its id in a registry. An entry takes a byte until some distance does not fit one.
 */
export class Table {
  entries: Entries;
  /** 0 if slots come from `patterns`. */
  readonly range: number;
  readonly patterns: StateRegistry<Key> | undefined;
  /** No pattern whose distance is unknown is nearer than this. It is Infinity once all are known. */
  horizon = 0;

  constructor(entries: Entries, patterns?: StateRegistry<Key>) {
    this.entries = entries;
    this.patterns = patterns;
    this.range = patterns === undefined ? entries.length : 0;
  }

  /** The slot of a pattern, which gets one if it is new. */
  slotFor(pattern: Key, guard: Guard): number {
    if (this.patterns === undefined) return this.checked(pattern);
    if (this.patterns.size === this.entries.length) {
      this.resize(Math.max(FIRST_LENGTH, 2 * this.entries.length), this.isWide, guard);
    }
    return this.patterns.intern(checkPattern(pattern));
  }

  /** The slot of a pattern, or NONE. */
  find(pattern: Key): number {
    return this.patterns?.find(checkPattern(pattern)) ?? this.checked(pattern);
  }

  /** What the table answers for a slot that `find` gave. */
  distance(slot: number): number {
    return slot === NONE ? this.horizon : Math.min(this.get(slot), this.horizon);
  }

  get isWide(): boolean {
    return this.entries.BYTES_PER_ELEMENT > 1;
  }

  get(slot: number): number {
    const entry = this.entries[slot];
    if (this.isWide) return entry;
    return entry === 0 ? Infinity : entry - 1;
  }

  set(slot: number, distance: number, guard: Guard): void {
    const fitsByte = (distance | 0) === distance && distance <= MAX_IN_BYTE;
    if (!fitsByte && !this.isWide) this.resize(this.entries.length, true, guard);
    this.entries[slot] = this.isWide ? distance : distance + 1;
  }

  /** The function that a search calls for every state, so it is made for the table as it stands. */
  reader(): (pattern: Key) => number {
    const { entries, patterns, horizon } = this;
    if (patterns === undefined && entries instanceof Uint8Array) {
      return (pattern) => {
        const entry = entries[this.checked(pattern)] - 1;
        return entry < 0 || entry > horizon ? horizon : entry;
      };
    }
    return (pattern) => this.distance(this.find(pattern));
  }

  private checked(pattern: Key): number {
    if (typeof pattern === "number" && (pattern | 0) === pattern) {
      if (pattern >= 0 && pattern < this.range) return pattern | 0;
    }
    throw outOfRange(pattern, this.range);
  }

  private resize(length: number, isWide: boolean, guard: Guard): void {
    const old = this.entries;
    const entries = isWide
      ? guard.allocate(Float64Array, length).fill(Infinity)
      : guard.allocate(Uint8Array, length);
    if (isWide === this.isWide) entries.set(old);
    else for (let slot = 0; slot < old.length; slot++) entries[slot] = this.get(slot);
    this.entries = entries;
  }
}

export function patternRegistry(scratch: Scratch): StateRegistry<Key> {
  const patterns = { neighbors: () => [], key: (pattern: Key) => pattern };
  return new StateRegistry(new ResolvedSpace<Key>(patterns, "ignored"), scratch);
}

function checkPattern(pattern: Key): Key {
  if (isKey(pattern)) return pattern;
  throw new SearchError(
    "invalid-key",
    `${show(pattern)} cannot be a pattern. Return a string, a safe number or a bigint, such as ` +
      `structuralKey gives.`,
  );
}

function outOfRange(pattern: Key, range: number): SearchError {
  return new SearchError(
    "key-out-of-range",
    `A pattern is ${show(pattern)}, but patternRange promises an integer from 0 to ${range - 1}. ` +
      `Raise patternRange, or remove it.`,
  );
}
