import type { DigitRange } from "./digit-range.js";

/**
 * Calls `visit` for each edge among `primes`, which must be all those of the range, in order. It
 * gives the indices of the two primes, the lower first, and the digit that differs, counted from
 * the left. Primes that agree on all digits but one are linked as they go by, so no number is
 * tested and the time is linear in the edges.
 */
export function forEachEdge(
  primes: Int32Array,
  { base, digits, low }: DigitRange,
  visit: (lower: number, higher: number, position: number) => void,
  onProgress?: (done: number) => void,
): void {
  /** By the digits right of the position, the latest prime that ends so. */
  const latest = new Int32Array(low);
  /** By prime, the one before it that ends the same. */
  const previous = new Int32Array(primes.length);
  for (let position = digits - 1, place = 1; position >= 0; position--, place *= base) {
    latest.fill(-1, 0, place);
    // A block is a run of primes that share the digits left of the position.
    let blockStart = 0;
    let blockEnd = 0;
    for (let i = 0; i < primes.length; i++) {
      const prime = primes[i];
      if (prime >= blockEnd) {
        blockStart = i;
        blockEnd = prime - (prime % (place * base)) + place * base;
      }
      const suffix = prime % place;
      previous[i] = latest[suffix];
      latest[suffix] = i;
      for (let j = previous[i]; j >= blockStart; j = previous[j]) visit(j, i, position);
    }
    onProgress?.((digits - position) / digits);
  }
}
