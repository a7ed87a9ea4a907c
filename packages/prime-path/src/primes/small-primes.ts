export const SMALL_PRIMES = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71,
];

/** The least of the small primes that divides `n`, or 0 if none does. */
export function smallFactor(n: number): number {
  for (let i = 0; i < SMALL_PRIMES.length; i++) {
    const prime = SMALL_PRIMES[i];
    if (Math.floor(n / prime) * prime === n) return prime;
  }
  return 0;
}
