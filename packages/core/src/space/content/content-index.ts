import { Arena, liesAt } from "./arena.js";
import { encode, encodeBeside, hashOf, hashWords, type Encoding } from "./encoder.js";
import { END } from "./format.js";
import { kindOf } from "./kinds.js";
import { openShapes } from "./shapes.js";
import type { Lender, StateIndex, States, Words } from "./hook.js";

/**
 * A longer encoding is not kept, but made again when it is needed. States that long often share most
 * of their content, such as a map, of which each would then hold a copy.
 */
const MAX_KEPT_WORDS = 16;
const FIRST_BITS = 8;
/** Small tables grow fourfold, since rehashing costs them more than the memory does. */
const QUICK_GROWTH_BITS = 16;
const MAX_LOAD = 3 / 4;

// No encoding begins with the byte 255, so these rows are like none.
/** The row of an id that the registry has given to a known state. */
const SKIPPED = /* @__PURE__ */ Int32Array.of(0xff0000ff);
/** The row of a long encoding is this, and then its hash. */
const LONG = -1;

/**
 * Ids by the content of states. The arena has the encoding of each in the row of its id, so a lookup
 * reads one slot and one row, and none of the stored objects.
 *
 * Hashes can be had again from the arena, so a slot is one word, half as much as in HashSlots. Its low
 * bits are id + 1, and the others are the bits of the hash that its place does not tell.
 */
export class ContentIndex<S> implements StateIndex<S> {
  private readonly states: States<S>;
  private readonly scratch: Lender;
  private readonly arena: Arena;
  private readonly shapes = openShapes();
  private slots: Words;
  private mask = (1 << FIRST_BITS) - 1;
  private capacity = MAX_LOAD * (1 << FIRST_BITS);
  private longRow: Int32Array | undefined = undefined;

  constructor(states: States<S>, scratch: Lender) {
    this.states = states;
    this.scratch = scratch;
    this.slots = scratch.zeros(this.mask + 1);
    this.arena = new Arena(scratch);
  }

  idOf(state: S, newId: number): number {
    if (newId >= this.capacity) this.grow(newId);
    const encoding = encode(state, this.shapes);
    const isLong = encoding.length > MAX_KEPT_WORDS;
    const row = isLong ? this.rowOfLong(encoding) : encoding.words;
    const length = isLong ? 2 : encoding.length;
    const hash = hashWords(row, 0, length);
    const { arena, mask } = this;
    const slots = this.slots.values;
    let at = hash & mask;
    for (; slots[at] !== 0; at = (at + 1) & mask) {
      if (((slots[at] ^ hash) & ~mask) !== 0) continue;
      const id = (slots[at] & mask) - 1;
      if (arena.beginsWith(id, row, length) && (!isLong || this.isStored(state, encoding, id)))
        return id;
    }
    if (newId < 0) return newId;
    while (arena.rows < newId) arena.add(SKIPPED, 1);
    arena.add(row, length);
    slots[at] = (hash & ~mask) | (newId + 1);
    return newId;
  }

  holds(id: number): boolean {
    return id < this.arena.rows && (this.arena.firstWordOf(id) & 255) !== END;
  }

  keep(): void {
    this.scratch.keep(this.slots, this.mask + 1);
    this.arena.keep();
  }

  private rowOfLong(encoding: Encoding): Int32Array {
    const row = (this.longRow ??= Int32Array.of(LONG, 0));
    row[1] = hashOf(encoding);
    return row;
  }

  private isStored(state: S, encoding: Encoding, id: number): boolean {
    const stored = this.states.get(id);
    if (hasSameParts(state as object, stored as object)) return true;
    const { words, length } = encodeBeside(stored, this.shapes);
    return length === encoding.length && liesAt(words, 0, encoding.words, length);
  }

  private grow(id: number): void {
    let size = this.mask + 1;
    while (id >= MAX_LOAD * size) size *= size < 1 << QUICK_GROWTH_BITS ? 4 : 2;
    const { arena, scratch } = this;
    const column = scratch.zeros(size);
    const slots = column.values;
    const mask = (size - 1) | 0;
    for (let row = 0; row < arena.rows; row++) {
      if (arena.firstWordOf(row) === SKIPPED[0]) continue;
      const hash = arena.hashOf(row);
      let at = hash & mask;
      while (slots[at] !== 0) at = (at + 1) & mask;
      slots[at] = (hash & ~mask) | (row + 1);
    }
    scratch.takeBack(this.slots);
    this.slots = column;
    this.mask = mask;
    this.capacity = (MAX_LOAD * size) | 0;
  }
}

/** Whether two arrays, or two records, hold the very same values. That spares encoding them. */
function hasSameParts(a: object, b: object): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
    return a.length === b.length;
  }
  if (kindOf(a) !== "Object" || kindOf(b) !== "Object") return false;
  return (
    hasSameParts(Object.keys(a), Object.keys(b)) && hasSameParts(Object.values(a), Object.values(b))
  );
}

/** True only if two values are sure to differ. Most show that in their first number, unencoded. */
function differPlainly(a: unknown, b: unknown, depth: number): boolean {
  if (typeof b === "number" || typeof b === "string") return a !== b && b === b;
  if (depth === 0 || typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(b)) {
    if (!Array.isArray(a) || a.length !== b.length) return true;
    for (let i = 0; i < b.length; i++) if (differPlainly(a[i], b[i], depth - 1)) return true;
  } else if (b.constructor === Object) {
    const [first, second] = [a, b] as Record<string, unknown>[];
    for (const name in b) if (differPlainly(first[name], second[name], depth - 1)) return true;
  }
  return false;
}

/** Makes a test for having the content of one of these states. */
export function among<S>(states: readonly S[]): (state: S) => boolean {
  const shapes = openShapes();
  const primitives = new Set(states.filter((state) => Object(state) !== state));
  const byHash = new Map<number, Int32Array[]>();
  for (const state of states) {
    if (primitives.has(state)) continue;
    const encoding = encode(state, shapes);
    const hash = hashOf(encoding);
    const words = encoding.words.slice(0, encoding.length);
    if (byHash.get(hash)?.push(words) === undefined) byHash.set(hash, [words]);
  }
  return (state) => {
    if (typeof state !== "object" || state === null) return primitives.has(state);
    if (states.length === 1 && differPlainly(state, states[0], 3)) return false;
    const encoding = encode(state, shapes);
    const candidates = byHash.get(hashOf(encoding));
    if (candidates === undefined) return false;
    return candidates.some((words) => liesAt(words, 0, encoding.words, encoding.length));
  };
}
