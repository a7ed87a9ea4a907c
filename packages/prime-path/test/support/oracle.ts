// Slow and plain answers that share no code with the package.
export function isPrime(n) {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
  return n > 1;
}

export function primesOfLength(digits, base = 10) {
  const low = base ** (digits - 1);
  return Array.from({ length: low * (base - 1) }, (_, i) => low + i).filter(isPrime);
}

export function changedPositions(a, b, base = 10) {
  const [first, second] = [a.toString(base), b.toString(base)];
  return [...first].flatMap((digit, i) => (digit === second[i] ? [] : [i]));
}

/** Miller-Rabin on BigInt, with witnesses that suffice below 2^64. */
export function isPrimeBig(number) {
  const n = BigInt(number);
  const power = (a, e) => (e === 0n ? 1n : (power((a * a) % n, e / 2n) * (e % 2n ? a : 1n)) % n);
  return [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n].every((a) => {
    if (n < 2n || n % a === 0n) return n === a;
    for (let e = n - 1n; ; e /= 2n) {
      const x = power(a, e);
      if (x !== 1n) return x === n - 1n && e < n - 1n;
      if (e % 2n === 1n) return true;
    }
  });
}

export function isLadder(path, base = 10) {
  const { length } = path[0].toString(base);
  return path.every(
    (n, i) =>
      isPrimeBig(n) &&
      n.toString(base).length === length &&
      (i === 0 || changedPositions(path[i - 1], n, base).length === 1),
  );
}

/** Ordered pairs of four-digit primes at each distance. */
export const FOUR_DIGIT_HISTOGRAM = [1061, 8214, 39664, 147672, 366778, 443334, 117206, 1784, 8];
