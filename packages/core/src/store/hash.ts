import type { Key } from "../space/state-space.js";

const LOW_BITS = 7;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
const SCRAMBLER = 0x2c1b3c6d;
/** Multiplying by these undoes multiplying by the two above. */
const GOLDEN_INVERSE = 0xe8b2f51;
const SCRAMBLER_INVERSE = 0x64ea2d65;
const WORD = 2 ** 32;
/** The largest prime below 2^53. A remainder by it depends on every bit of a bigint. */
const BIGINT_MODULUS = 9007199254740881n;

/** Spreads bits over the word, but for the last three. No two inputs give the same output. */
function mix(word: number): number {
  return Math.imul(fold(Math.imul(word, GOLDEN_RATIO)), SCRAMBLER);
}

/** It is its own inverse. */
function fold(word: number): number {
  return word ^ ((word >>> 15) & ~LOW_BITS);
}

/** The bits of a safe integer that `integer | 0` drops. */
export function highWord(integer: number): number {
  return ((integer - (integer | 0)) / WORD) | 0;
}

/**
 * Two integers with the same hash and the same high word are equal. The last three bits are left as
 * they are, so that a table can keep nearby keys, which searches tend to meet together, nearby.
 */
export function hashInteger(low: number, high: number): number {
  const word = low ^ Math.imul(high, 0x85ebca6b);
  return mix(word & ~LOW_BITS) | (word & LOW_BITS);
}

/** The 32-bit integer that has this hash. */
export function unhashInteger(hash: number): number {
  const folded = Math.imul(hash & ~LOW_BITS, SCRAMBLER_INVERSE);
  return Math.imul(fold(folded), GOLDEN_INVERSE) | (hash & LOW_BITS);
}

export function hashString(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ text.charCodeAt(i), GOLDEN_RATIO);
  }
  return mix(hash);
}

export function hashKey(key: Key): number {
  if (typeof key === "string") return hashString(key);
  const number = typeof key === "bigint" ? Number(key % BIGINT_MODULUS) : key;
  return Number.isInteger(number)
    ? hashInteger(number | 0, highWord(number))
    : hashString(String(number));
}

/** Where a hash belongs in a table of 2^bits slots. */
export function slotOf(hash: number, bits: number): number {
  return (hash >>> (32 - bits)) ^ (hash & LOW_BITS);
}
