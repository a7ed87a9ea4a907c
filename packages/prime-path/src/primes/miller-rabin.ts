const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];

/**
 * Entry k is the least composite that passes the test for each of the first k + 1 primes (OEIS
 * A014233), so below it those witnesses prove primality. The ninth entry is beyond 2^53.
 */
const FIRST_FOOLED = [
  2047,
  1373653,
  25326001,
  3215031751,
  2152302898747,
  3474749660383,
  341550071728321,
  341550071728321,
  Infinity,
];

/** Splits a double into two halves of 26 bits, whose products are exact. */
const SPLITTER = 2 ** 27 + 1;
/** Adding and subtracting this rounds a number below 2^51 to the nearest integer. */
const ROUNDER = 1.5 * 2 ** 52;

const powers = new Float64Array(FIRST_FOOLED.length);

/** Deterministic Miller-Rabin, for any safe integer. It uses doubles, which are faster than BigInt. */
export function millerRabin(n: number): boolean {
  if (n < 2) return false;
  for (let i = 0; i < SMALL_PRIMES.length; i++) {
    const prime = SMALL_PRIMES[i];
    if (Math.floor(n / prime) * prime === n) return n === prime;
  }
  let witnesses = 1;
  while (n >= FIRST_FOOLED[witnesses - 1]) witnesses++;
  // The first witness exposes nearly every composite, so the others are mostly run on primes.
  return passes(n, 0, 1) && (witnesses === 1 || passes(n, 1, witnesses));
}

/**
 * The strong probable prime test for the witnesses `SMALL_PRIMES[from..to)`. They advance together,
 * so that the processor can overlap their multiplications.
 */
function passes(n: number, from: number, to: number): boolean {
  let odd = n - 1;
  let twos = 0;
  for (; Math.floor(odd / 2) * 2 === odd; twos++) odd /= 2;
  let bit = 1;
  while (bit * 2 <= odd) bit *= 2;

  for (let i = from; i < to; i++) powers[i] = SMALL_PRIMES[i];
  let rest = odd - bit;
  for (bit /= 2; bit >= 1; bit /= 2) {
    for (let i = from; i < to; i++) powers[i] = multiply(powers[i], powers[i], n);
    if (rest < bit) continue;
    rest -= bit;
    for (let i = from; i < to; i++) powers[i] = multiply(powers[i], SMALL_PRIMES[i], n);
  }
  for (let i = from; i < to; i++) if (!reachesMinusOne(powers[i], twos, n)) return false;
  return true;
}

function reachesMinusOne(power: number, twos: number, n: number): boolean {
  if (power === 1) return true;
  let square = power;
  for (let i = 1; i < twos && square !== -1; i++) square = multiply(square, square, n);
  return square === -1;
}

/**
 * a·b mod n, with all three residues between -n/2 and n/2. Each large product is held exactly, as
 * its rounded value plus its rounding error (Dekker's two-product). The quotient is off by at most
 * 1, so every difference below is an integer within ±n, and exact too.
 */
function multiply(a: number, b: number, n: number): number {
  const product = a * b;
  const quotient = product / n + ROUNDER - ROUNDER;
  const multiple = quotient * n;
  const rest =
    product - multiple + (productError(a, b, product) - productError(quotient, n, multiple));
  if (rest > n / 2) return rest - n;
  return rest < -n / 2 ? rest + n : rest;
}

function productError(a: number, b: number, product: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function highHalf(value: number): number {
  const scaled = SPLITTER * value;
  return scaled - (scaled - value);
}
