import fc from "fast-check";
import { expect, test } from "vitest";
import { millerRabin } from "../src/primes/miller-rabin.ts";
import { Sieve } from "../src/primes/sieve.ts";
import { isPrime, isPrimeBig } from "./support/oracle.ts";

test("the sieve and Miller-Rabin agree with trial division below 100,000", () => {
  const all = [...Array(100_000).keys()];
  const primes = all.filter(isPrime);
  expect([...new Sieve(100_000).primesFrom(0)]).toEqual(primes);
  expect(all.filter(millerRabin)).toEqual(primes);
});

// The least strong pseudoprimes to the first k primes (OEIS A014233), others to base 2 (A001262),
// and the square of a prime.
test.each([
  2047,
  1373653,
  25326001,
  3215031751,
  2152302898747,
  3474749660383,
  341550071728321,
  42799,
  49141,
  88357,
  90751,
  1093 ** 2,
  3511 ** 2,
  94906249 ** 2,
])("%i is composite", (n) => {
  expect([millerRabin(n), isPrimeBig(n)]).toEqual([false, false]);
});

test("Miller-Rabin on doubles agrees with BigInt at every size, up to 2^53", () => {
  const starts = fc.tuple(fc.integer({ min: 10, max: 53 }), fc.noBias(fc.maxSafeNat()));
  const agree = (top) => {
    const run = Array.from({ length: 200 }, (_, i) => top - i);
    expect(run.filter(millerRabin)).toEqual(run.filter(isPrimeBig));
  };
  fc.assert(
    fc.property(starts, ([bits, n]) => agree(2 ** bits - 1 - (n % 2 ** (bits - 1)))),
    { seed: 7, numRuns: 400 },
  );
  for (let i = 0; i < 50; i++) agree(Number.MAX_SAFE_INTEGER - 200 * i);
});
