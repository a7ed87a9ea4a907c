/** Two costs are equal if they differ by less than this share of their size, and by less than 1. */
const TOLERANCE = 1e-12;

/** Multiplying by 2^13 + 1 splits off a double's last 13 bits, which stays within TOLERANCE. */
const SPLITTER = 8193;
/** Above this, rounding could blur the difference between two integer costs. */
const MAX_ROUNDED = 2 ** 32;

export function isCost(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** Whether cost `a` is below cost `b` by more than rounding noise. Both must be at least 0. */
export function isCheaper(a: number, b: number): boolean {
  return a < b && (a < b * (1 - TOLERANCE) || b - a >= 1);
}

export function isSameCost(a: number, b: number): boolean {
  return !isCheaper(a, b) && !isCheaper(b, a);
}

/**
 * Rounds the noise off a priority, so that sums such as √2 + 1 + √2 and 1 + √2 + √2 tie in a heap
 * and the tie-break decides between them.
 */
export function denoise(priority: number): number {
  const scaled = priority * SPLITTER;
  return priority < MAX_ROUNDED ? scaled - (scaled - priority) : priority;
}
