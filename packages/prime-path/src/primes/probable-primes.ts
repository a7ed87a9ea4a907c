import { doubleIf, multiply } from "./modular.js";
import { smallFactor } from "./small-primes.js";

/** A number has at most 350 one-digit changes: ten digits in base 36. */
const MAX_NUMBERS = 350;

const moduli = new Float64Array(MAX_NUMBERS);
/** Each is held as a binary fraction, whose bits come out at the top as it doubles. */
const exponents = new Float64Array(MAX_NUMBERS);
const powers = new Float64Array(MAX_NUMBERS);

/**
 * Drops nearly every composite, and no prime, from the one-digit changes of a number. They must be
 * above 71 and below `limit`.
 *
 * It is Fermat's test, that 2^(n-1) mod n is 1. Each squaring waits for the one before, so all
 * the numbers advance together, which lets the processor overlap them.
 */
export function probablePrimes(numbers: readonly number[], limit: number): number[] {
  let scale = 1;
  while (scale < limit) scale *= 2;
  let count = 0;
  for (let i = 0; i < numbers.length; i++) {
    if (smallFactor(numbers[i]) !== 0) continue;
    moduli[count] = numbers[i];
    exponents[count] = (numbers[i] - 1) / scale;
    powers[count++] = 1;
  }
  for (; scale > 1; scale /= 2) advance(count);

  const survivors: number[] = [];
  for (let i = 0; i < count; i++) if (powers[i] === 1) survivors.push(moduli[i]);
  return survivors;
}

/** Takes each power on by one bit of its exponent. */
function advance(count: number): void {
  for (let i = 0; i < count; i++) {
    const n = moduli[i];
    const bit = Math.floor(2 * exponents[i]);
    exponents[i] = 2 * exponents[i] - bit;
    powers[i] = doubleIf(bit, multiply(powers[i], powers[i], n), n);
  }
}
