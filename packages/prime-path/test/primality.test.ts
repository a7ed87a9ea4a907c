import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { primePath, primeSpace } from "@statespace/prime-path";
import { millerRabin } from "../src/primes/miller-rabin.ts";
import { probablePrimes } from "../src/primes/probable-primes.ts";
import { Sieve } from "../src/primes/sieve.ts";
import { isLadder, isPrime, isPrimeBig } from "./support/oracle.ts";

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

test("the probable primes are the primes and some pseudoprimes, at every size up to 2^53", () => {
  const twoTo = (e, n) => (e === 0n ? 1n : ((twoTo(e / 2n, n) ** 2n) << (e % 2n)) % n);
  for (let bits = 28; bits <= 53; bits++) {
    for (const top of [2 ** bits - 1, 2 ** (bits - 1) + 2 ** (bits - 3), 2 ** (bits - 5)]) {
      const run = Array.from({ length: 350 }, (_, i) => top - i);
      const survivors = probablePrimes(run, 2 ** bits);
      expect(survivors.filter(isPrimeBig)).toEqual(run.filter(isPrimeBig));
      expect(survivors.map(BigInt).filter((n) => twoTo(n - 1n, n) !== 1n)).toEqual([]);
    }
  }
});

describe.each([3215031751, 2152302898747, 3474749660383, 341550071728321])(
  "beside the pseudoprime %i",
  (pseudoprime) => {
    const digits = [...String(pseudoprime)];
    const neighbors = digits
      .flatMap((_, i) => [..."0123456789"].map((digit) => Number(digits.with(i, digit).join(""))))
      .filter((n) => String(n).length === digits.length && isPrimeBig(n));
    const [from, ...targets] = neighbors;

    test("no space lists it", () => {
      expect(probablePrimes([pseudoprime], 10 ** digits.length)).toEqual([pseudoprime]);
      expect([...primeSpace(from).neighbors(from)]).not.toContain(pseudoprime);
    });

    test("a ladder goes round it, within the limits", () => {
      // Through the pseudoprime, each of these would take at most two steps.
      const to = targets.find(
        (to) => primePath(from, to, { strategy: "bidirectionalBfs" }).cost > 2,
      );
      const { path, cost, stats } = primePath(from, to);
      expect(isLadder(path)).toBe(true);
      expect(cost).toBe(primePath(from, to, { strategy: "bidirectionalBfs" }).cost);

      for (const maxExpansions of [1, 2, 3, stats.expanded - 1]) {
        const cut = primePath(from, to, { maxExpansions });
        expect([cut.reason, cut.stats.expanded]).toEqual(["maxExpansions", maxExpansions]);
        expect(isLadder(cut.closest.path)).toBe(true);
      }
    });
  },
);
