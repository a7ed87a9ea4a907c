/** A sieve of Eratosthenes over the odd numbers, at one bit each. */
export class Sieve {
  /** It covers the numbers below this. */
  readonly limit: number;
  private readonly composite: Int32Array;

  constructor(limit: number) {
    this.limit = limit;
    const odds = limit >> 1;
    const composite = new Int32Array((odds >> 5) + 1);
    composite[0] = 1;
    for (let p = 3; p * p < limit; p += 2) {
      if ((composite[p >> 6] & (1 << (p >> 1))) !== 0) continue;
      for (let i = (p * p) >> 1; i < odds; i += p) composite[i >> 5] |= 1 << i;
    }
    this.composite = composite;
  }

  isPrime(n: number): boolean {
    return (n & 1) === 0 ? n === 2 : (this.composite[n >> 6] & (1 << (n >> 1))) === 0;
  }

  /** The primes from `low` up to the limit, in order. */
  primesFrom(low: number): Int32Array {
    const forEachPrime = (visit: (prime: number) => void): void => {
      if (low <= 2 && this.limit > 2) visit(2);
      for (let n = low | 1; n < this.limit; n += 2) if (this.isPrime(n)) visit(n);
    };
    let count = 0;
    forEachPrime(() => count++);
    const primes = new Int32Array(count);
    count = 0;
    forEachPrime((prime) => (primes[count++] = prime));
    return primes;
  }
}
