import { millerRabin } from "./miller-rabin.js";
import { probablePrimes } from "./probable-primes.js";
import { Sieve } from "./sieve.js";

export const MAX_SIEVE = 2 ** 27;
/** Sieving this many numbers takes about as long as testing one. */
const NUMBERS_PER_TEST = 50;

let sieve = new Sieve(0);
let tests = 0;

/**
 * Whether `n`, one of the numbers below `limit`, is prime. It switches from testing to a sieve once
 * the tests so far have cost as much as the sieve will, so no single query waits for a large one.
 */
export function isPrime(n: number, limit: number): boolean {
  if (n < sieve.limit) return sieve.isPrime(n | 0);
  if (limit > MAX_SIEVE || (++tests + 1000) * NUMBERS_PER_TEST < limit) return millerRabin(n);
  sieve = new Sieve(limit);
  tests = 0;
  return sieve.isPrime(n | 0);
}

/** Picks from numbers that all have as many digits as `limit - 1`. */
export type Picker = (numbers: readonly number[], limit: number) => number[];

/** The {@link Picker} of exactly the primes. */
export function primesAmong(numbers: readonly number[], limit: number): number[] {
  const candidates = limit > MAX_SIEVE ? probablePrimes(numbers, limit) : numbers;
  return candidates.filter((n) => isPrime(n, limit));
}
