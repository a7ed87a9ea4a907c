// Exact arithmetic modulo any safe integer. It uses doubles, which are faster than BigInt.

/** Splits a double into two halves of 26 bits, whose products are exact. */
const SPLITTER = 2 ** 27 + 1;
/** Adding and subtracting this rounds a number below 2^51 to the nearest integer. */
const ROUNDER = 1.5 * 2 ** 52;

/**
 * a·b mod n, with all three residues between -n/2 and n/2. Each large product is held exactly, as
 * its rounded value plus its rounding error (Dekker's two-product). The quotient is off by at most
 * 1, so every difference below is an integer within ±n, and exact too.
 */
export function multiply(a: number, b: number, n: number): number {
  const product = a * b;
  const quotient = product / n + ROUNDER - ROUNDER;
  const multiple = quotient * n;
  const rest =
    product - multiple + (productError(a, b, product) - productError(quotient, n, multiple));
  if (rest > n / 2) return rest - n;
  return rest < -n / 2 ? rest + n : rest;
}

function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** 2a mod n if `bit` is 1, and a if it is 0, without a branch that the processor would mispredict. */
export function doubleIf(bit: number, a: number, n: number): number {
  const sum = a + bit * a;
  return sum - (sum / n + ROUNDER - ROUNDER) * n;
}
