// Numbers and keys as little-endian bytes.
import type { Key } from "../../space/state-space.js";

const KEY_TYPES = ["number", "string", "bigint"];

export class Writer {
  length = 0;
  private readonly view: DataView | undefined;

  /** Without `bytes`, it only measures. */
  constructor(bytes?: Uint8Array) {
    this.view = bytes && new DataView(bytes.buffer);
  }

  word(value: number): void {
    this.view?.setUint32(this.length, value, true);
    this.length += 4;
  }

  float(value: number): void {
    this.view?.setFloat64(this.length, value, true);
    this.length += 8;
  }

  bytes(values: Uint8Array): void {
    if (this.view) new Uint8Array(this.view.buffer).set(values, this.length);
    this.length += values.length;
  }

  /** Text goes as UTF-16, since UTF-8 would merge keys that hold half of a surrogate pair. */
  key(key: Key): void {
    const text = typeof key === "number" ? "" : String(key);
    this.word(4 * text.length + KEY_TYPES.indexOf(typeof key));
    if (typeof key === "number") this.float(key);
    for (let i = 0; i < text.length; i++, this.length += 2) {
      this.view?.setUint16(this.length, text.charCodeAt(i), true);
    }
  }
}

/** It throws a RangeError at the end of its bytes, before it allocates anything for what is missing. */
export class Reader {
  private position = 0;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Gives a count, once it is sure that so many items of at least `size` bytes can follow. */
  count(size: number): number {
    const count = this.word();
    this.expect(count * size);
    return count;
  }

  /** Throws unless so many bytes follow. */
  expect(length: number): void {
    if (length > this.view.byteLength - this.position) throw new RangeError("Too many items");
  }

  word(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  float(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  /** A copy. */
  bytes(length: number): Uint8Array {
    const { buffer, byteOffset } = this.view;
    return new Uint8Array(buffer, byteOffset + this.skip(length), length).slice();
  }

  key(): Key {
    const tag = this.word();
    const type = KEY_TYPES[tag % 4];
    if (type === "number") return this.float();
    const units: string[] = [];
    while (units.length < tag >>> 2) {
      units.push(String.fromCharCode(this.view.getUint16(this.skip(2), true)));
    }
    return type === "string" ? units.join("") : BigInt(units.join(""));
  }

  private skip(length: number): number {
    return (this.position += length) - length;
  }
}

/** The CRC-32 of zip and PNG. */
export function checksumOf(bytes: Uint8Array): number {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ table[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}
