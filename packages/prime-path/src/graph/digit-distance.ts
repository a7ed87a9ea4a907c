import type { DigitRange } from "./digit-range.js";

/** The largest table worth building, which reaches 8 decimal digits. */
const MAX_TABLE = 10_000;

/** Counts the digits in which two numbers of one length differ. A search does little else. */
export class DigitDistance {
  private readonly range: DigitRange;
  /** By the value of half a number, its digits in bit fields. Only if a whole number fits 32 bits. */
  private readonly fields: Int32Array | undefined;
  private readonly half: number;
  private readonly halfBits: number;
  /** The top bit of each field. */
  private readonly topBits: number;

  constructor(range: DigitRange) {
    const { base, digits } = range;
    const width = 32 - Math.clz32(base - 1);
    const halfDigits = Math.ceil(digits / 2);
    const toFields = (value: number): number =>
      value === 0 ? 0 : (toFields(Math.floor(value / base)) << width) | (value % base);
    this.range = range;
    this.half = Math.min(base ** halfDigits, MAX_TABLE + 1) | 0;
    this.halfBits = width * halfDigits;
    this.topBits = 0;
    for (let i = 1; i <= digits; i++) this.topBits |= 1 << (i * width - 1);
    const fits = width * digits <= 32 && this.half <= MAX_TABLE;
    this.fields = fits ? new Int32Array(this.half).map((_, value) => toFields(value)) : undefined;
  }

  between(a: number, b: number): number {
    if (this.fields === undefined) return this.digitByDigit(a, b);
    return this.betweenPacked(this.pack(a), this.pack(b));
  }

  /** A number's digits in bit fields. In any base, that works for the lengths below 2^21. */
  pack(n: number): number {
    const fields = this.fields as Int32Array;
    const high = ((n | 0) / this.half) | 0;
    return (fields[high] << this.halfBits) | fields[(n | 0) - high * this.half];
  }

  betweenPacked(a: number, b: number): number {
    const { topBits } = this;
    const differences = a ^ b;
    // Adding all ones to the rest of a field carries into its top bit unless the rest is zero.
    return countBits((((differences & ~topBits) + ~topBits) | differences) & topBits);
  }

  private digitByDigit(a: number, b: number): number {
    const { base, digits } = this.range;
    let count = 0;
    for (let i = 0, x = a, y = b; i < digits; i++) {
      const restOfX = Math.floor(x / base);
      const restOfY = Math.floor(y / base);
      if (x - restOfX * base !== y - restOfY * base) count++;
      x = restOfX;
      y = restOfY;
    }
    return count;
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
