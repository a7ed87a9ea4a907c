import { multiply } from "./modular.js";
import { SMALL_PRIMES, smallFactor } from "./small-primes.js";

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

const powers = new Float64Array(FIRST_FOOLED.length);

/** Deterministic Miller-Rabin, for any safe integer. */
export function millerRabin(n: number): boolean {
  if (n < 2) return false;
  const factor = smallFactor(n);
  if (factor !== 0) return n === factor;
  let witnesses = 1;
  while (n >= FIRST_FOOLED[witnesses - 1]) witnesses++;
  return passes(n, witnesses);
}

/**
 * The strong probable prime test, with the first few primes as witnesses. They advance together, so
 * that the processor can overlap their multiplications.
 */
function passes(n: number, witnesses: number): boolean {
  let odd = n - 1;
  let twos = 0;
  for (; Math.floor(odd / 2) * 2 === odd; twos++) odd /= 2;
  let bit = 1;
  while (bit * 2 <= odd) bit *= 2;

  for (let i = 0; i < witnesses; i++) powers[i] = SMALL_PRIMES[i];
  let rest = odd - bit;
  for (bit /= 2; bit >= 1; bit /= 2) {
    for (let i = 0; i < witnesses; i++) powers[i] = multiply(powers[i], powers[i], n);
    if (rest < bit) continue;
    rest -= bit;
    for (let i = 0; i < witnesses; i++) powers[i] = multiply(powers[i], SMALL_PRIMES[i], n);
  }
  for (let i = 0; i < witnesses; i++) if (!reachesMinusOne(powers[i], twos, n)) return false;
  return true;
}

function reachesMinusOne(power: number, twos: number, n: number): boolean {
  if (power === 1) return true;
  let square = power;
  for (let i = 1; i < twos && square !== -1; i++) square = multiply(square, square, n);
  return square === -1;
}
