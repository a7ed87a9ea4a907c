// The one walk of a state's content. Two values get the same bytes exactly if they have the same
// content, so hashes, equality and the text of a key are all read from the bytes.
import { show } from "../../contract/show.js";
import * as format from "./format.js";
import { kindOf, refusal } from "./kinds.js";
import { reorder, sortByValue, sortSpans } from "./order.js";
import { NO_ID, type Prefix, type Shapes } from "./shapes.js";

const { SHORT_ARRAY } = format;
const MAX_DEPTH = 500;
const FIRST_WORDS = 256;
const MAX_SPARE_WORDS = 2 ** 19;

const symbolIds = /* @__PURE__ */ new Map<symbol, number>();
let current: Encoder | undefined;
let other: Encoder | undefined;

/** The bytes of a value, padded with zeros to whole words. */
export interface Encoding {
  readonly bytes: Uint8Array;
  /** The same memory. */
  readonly words: Int32Array;
  /** How many of the words count. */
  readonly length: number;
}

/**
 * The result is valid until the next call. It throws for anything but plain data. Given `texts`, it
 * adds each text to those and writes its place instead, for a reader that wants it back as it was.
 */
export function encode(value: unknown, shapes: Shapes, texts?: string[]): Encoding {
  // One is busy if a getter of its value asks for a key, or if it has thrown.
  if (current === undefined || current.isBusy) current = new Encoder(shapes);
  const encoder = current;
  encoder.encode(value, shapes, texts);
  if (encoder.words.length > MAX_SPARE_WORDS) current = undefined;
  return encoder;
}

/** Encodes a second value, and leaves the latest encoding valid. */
export function encodeBeside(value: unknown, shapes: Shapes): Encoding {
  const latest = current;
  current = other;
  other = undefined;
  const encoding = encode(value, shapes);
  other = current;
  current = latest;
  return encoding;
}

export function hashOf({ words, length }: Encoding): number {
  return hashWords(words, 0, length);
}

/** It goes backwards from 0, so that zeros at the end make no difference. */
export function hashWords(words: Int32Array, start: number, length: number): number {
  let hash = 0;
  for (let i = start + length - 1; i >= start; i--) {
    hash = Math.imul(hash ^ words[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x2c1b3c6d);
  return hash ^ (hash >>> 16);
}

/** Most values are such, so each loop tests for them before it makes a call. */
function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value & 255) === value && value < SHORT_ARRAY;
}

/** Reading the constructor is several times as fast as asking for the prototype. */
function isPlainArray(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.constructor === Array;
}

/**
 * Each method writes at a position, and gives the next. None looks for room: a typed array ignores
 * writes past its end, so a value that turns out too long is written again into a larger one.
 */
class Encoder implements Encoding {
  words = new Int32Array(FIRST_WORDS);
  bytes = new Uint8Array(this.words.buffer);
  length = 0;
  isBusy = false;
  private shapes: Shapes;
  private texts: string[] | undefined = undefined;
  /** A stack of the positions at which the values of the records that are being written begin. */
  private readonly starts: number[] = [0];
  private startCount = 0;

  constructor(shapes: Shapes) {
    this.shapes = shapes;
  }

  encode(value: unknown, shapes: Shapes, texts: string[] | undefined): void {
    this.isBusy = true;
    if (this.shapes !== shapes) this.shapes = shapes;
    if (texts !== undefined) this.texts = texts;
    let end = this.value(value, 0, 0);
    while (end > this.bytes.length) {
      this.words = new Int32Array(Math.ceil(end / 3));
      this.bytes = new Uint8Array(this.words.buffer);
      end = this.value(value, 0, 0);
    }
    while ((end & 3) !== 0) this.bytes[end++] = 0;
    this.length = end >>> 2;
    this.texts = undefined;
    this.isBusy = false;
  }

  private value(value: unknown, at: number, depth: number): number {
    if (isSmall(value)) return this.tag(value, at);
    if (typeof value === "object" && value !== null) return this.object(value, at, depth + 1);
    return this.primitive(value, at);
  }

  private primitive(value: unknown, at: number): number {
    if (typeof value === "number") return this.number(value, at);
    if (typeof value === "string") return this.text(value, this.tag(format.STRING, at));
    if (typeof value === "boolean") return this.tag(value ? format.TRUE : format.FALSE, at);
    if (typeof value === "bigint") return this.text(String(value), this.tag(format.BIGINT, at));
    if (typeof value === "function") throw refusal("a function");
    if (typeof value !== "symbol")
      return this.tag(value === null ? format.NULL : format.UNDEFINED, at);
    if (!symbolIds.has(value)) symbolIds.set(value, symbolIds.size);
    return this.count(symbolIds.get(value) as number, this.tag(format.SYMBOL, at));
  }

  private number(value: number, at: number): number {
    if ((value | 0) === value) {
      if (value < 0) return this.count(~value, this.tag(format.NEGATIVE_INTEGER, at));
      return this.count(value, this.tag(format.INTEGER, at));
    }
    // There are many patterns of bits that mean NaN.
    format.floatCell[0] = value === value ? value : NaN;
    this.bytes[at] = format.FLOAT;
    for (let i = 0; i < 8; i++) this.bytes[at + 1 + i] = format.floatBytes[i];
    return at + 9;
  }

  private object(value: object, at: number, depth: number): number {
    if (depth > MAX_DEPTH) throw refusal(`a cycle, or data nested more than ${MAX_DEPTH} deep`);
    if (isPlainArray(value)) return this.array(value, at, depth);
    const kind = kindOf(value);
    if (kind === "Object") return this.record(value, at, depth);
    if (kind === "Array") return this.array(value as unknown[], at, depth);
    if (kind === "Set" || kind === "Map") {
      const tag = kind === "Set" ? format.SET : format.MAP;
      return this.members([...(value as Iterable<unknown>)], tag, at, depth);
    }
    if (kind !== undefined && ArrayBuffer.isView(value) && kind !== "DataView") {
      return this.typedArray(value as Uint8Array, kind, at);
    }
    throw refusal(`${show(value)}, an instance of ${value.constructor?.name || "a class"}`);
  }

  private array(items: readonly unknown[], from: number, depth: number): number {
    const { length } = items;
    const tag = format.SHORT_ARRAY + length;
    let at =
      tag < format.ARRAY ? this.tag(tag, from) : this.count(length, this.tag(format.ARRAY, from));
    const { bytes } = this;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (isSmall(item)) bytes[at++] = item;
      else if (depth < MAX_DEPTH && isPlainArray(item)) at = this.array(item, at, depth + 1);
      else at = this.value(item, at, depth);
    }
    return at;
  }

  private typedArray(items: Uint8Array, kind: string, from: number): number {
    const { length } = items;
    let id = format.typedKinds.indexOf(kind);
    if (id < 0) id = format.typedKinds.push(kind) - 1;
    let at = this.count(length, this.count(id, this.tag(format.TYPED_ARRAY, from)));
    const { bytes } = this;
    for (let i = 0; i < length; i++) {
      const item: unknown = items[i];
      if (isSmall(item)) bytes[at++] = item;
      else at = this.primitive(item, at);
    }
    return at;
  }

  private record(record: object, from: number, depth: number): number {
    const { bytes, starts, startCount: first } = this;
    let prefix: Prefix | undefined = this.shapes.root;
    let at = this.tag(format.RECORD, from);
    let last = first;
    // V8 compiles this loop, with just this test, to plain reads that allocate nothing.
    for (const name in record) {
      if (!Object.prototype.hasOwnProperty.call(record, name)) continue;
      prefix = prefix?.after(name);
      starts[last++] = at;
      const field = (record as Record<string, unknown>)[name];
      if (isSmall(field)) bytes[at++] = field;
      else {
        this.startCount = last;
        at = this.value(field, at, depth);
      }
    }
    this.startCount = first;
    const { id, order, text } = prefix?.shape ?? this.shapes.describe(Object.keys(record));
    if (order !== undefined && at <= bytes.length) {
      reorder(bytes, starts.slice(first, last).concat(at), order);
    }
    bytes[at++] = format.END;
    if (id !== NO_ID) return this.count(id, at);
    bytes[from] = format.SPELLED_RECORD;
    return this.text(text, at);
  }

  /** Members that have no order of their own are put in the order of their bytes. */
  private members(members: unknown[], tag: number, from: number, depth: number): number {
    let at = this.count(members.length, this.tag(tag, from));
    if (sortByValue(members, tag === format.MAP)) {
      for (let i = 0; i < members.length; i++) at = this.value(members[i], at, depth);
      return at;
    }
    const bounds = [at];
    for (const member of members) bounds.push((at = this.value(member, at, depth)));
    if (at <= this.bytes.length) sortSpans(this.bytes, bounds);
    return at;
  }

  private text(text: string, from: number): number {
    const { bytes, texts } = this;
    if (texts !== undefined) return this.count(texts.push(text) - 1, from);
    let at = this.count(text.length, from);
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (unit < 128) bytes[at++] = unit;
      else at = this.count(unit, at);
    }
    return at;
  }

  private count(count: number, from: number): number {
    const { bytes } = this;
    let at = from;
    let rest = count;
    for (; rest > 127; rest >>>= 7) bytes[at++] = rest | 128;
    bytes[at] = rest;
    return at + 1;
  }

  private tag(tag: number, at: number): number {
    this.bytes[at] = tag;
    return at + 1;
  }
}
