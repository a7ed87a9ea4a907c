import type { Key } from "../space/state-space.js";

const GOLDEN_RATIO = 0x9e3779b1 | 0;
const WORD = 2 ** 32;
/** The largest prime below 2^53. A remainder by it depends on every bit of a bigint. */
const BIGINT_MODULUS = 9007199254740881n;

/** Spreads 32 bits over the whole word. No two inputs give the same output. */
function mix(word: number): number {
  const product = Math.imul(word, GOLDEN_RATIO);
  return Math.imul(product ^ (product >>> 15), 0x2c1b3c6d);
}

/** The bits of a safe integer that `integer | 0` drops. */
export function highWord(integer: number): number {
  return (integer | 0) === integer ? 0 : (integer - (integer | 0)) / WORD;
}

/** Two integers with the same hash and the same high word are equal. */
export function hashInteger(integer: number, high: number): number {
  return mix((integer | 0) ^ Math.imul(high, 0x85ebca6b));
}

export function hashString(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ text.charCodeAt(i), GOLDEN_RATIO);
  }
  return mix(hash);
}

/** A hash whose top bits are the best ones. */
export function hashKey(key: Key): number {
  if (typeof key === "string") return hashString(key);
  const number = typeof key === "bigint" ? Number(key % BIGINT_MODULUS) : key;
  return Number.isInteger(number)
    ? hashInteger(number, highWord(number))
    : hashString(String(number));
}
