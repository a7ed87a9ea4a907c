import { quote, refuse } from "../arguments.js";

const MAX_BASE = 36;

/** The numbers that have `digits` digits in `base`: from `low` up to, but not including, `high`. */
export interface DigitRange {
  readonly base: number;
  readonly digits: number;
  readonly low: number;
  readonly high: number;
}

export function checkBase(base: number): void {
  if (Number.isInteger(base) && base >= 2 && base <= MAX_BASE) return;
  refuse(`The base is ${quote(base)}. Use a whole number from 2 to ${MAX_BASE}.`);
}

/** The most digits for which every number is below `limit`. By default, is a safe integer. */
export function maxDigits(base: number, limit: number = 2 ** 53): number {
  let digits = 0;
  for (let high = base; high <= limit; high *= base) digits++;
  return digits;
}

export function countDigits(n: number, base: number): number {
  let digits = 1;
  for (let high = base; high <= n; high *= base) digits++;
  return digits;
}

/** The numbers of the range that differ from `n` in one digit. */
export function changesOf(n: number, { base, low, high }: DigitRange): number[] {
  const changed: number[] = [];
  for (let place = 1, rest = n; place < high; place *= base) {
    const above = Math.floor(rest / base);
    const zeroed = n - (rest - above * base) * place;
    for (let digit = place === low ? 1 : 0; digit < base; digit++) {
      const next = zeroed + digit * place;
      if (next !== n) changed.push(next);
    }
    rest = above;
  }
  return changed;
}

export function inBase(base: number): string {
  return base === 10 ? "" : ` in base ${base}`;
}

/** Checks a length that a user asked for. `subject` completes "… is limited to n digits". */
export function digitRange(
  base: number,
  digits: number,
  limit: number,
  subject: string,
): DigitRange {
  checkBase(base);
  if (!Number.isInteger(digits) || digits < 1) {
    refuse(`The number of digits is ${quote(digits)}. Use a whole number of at least 1.`);
  }
  const most = maxDigits(base, limit);
  if (digits > most) {
    refuse(
      `${subject} is limited to ${most} digits${inBase(base)}, not ${digits}. Use fewer digits.`,
    );
  }
  let low = 1;
  for (let i = 1; i < digits; i++) low *= base;
  return { base, digits, low, high: low * base };
}
