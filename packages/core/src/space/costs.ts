// The one rule by which costs are compared. A sum of doubles is off by at most 2^-53 of its size for
// each move whose cost or whose addition was rounded. So every sum goes with a count of such moves,
// and two sums are equal if those roundings can explain their difference. Sums with none, as of
// integers below 2^53 or of eighths, compare exactly.
const UNIT_ROUNDOFF = 2 ** -53;
/** A cost with more binary places than this, such as 0.1 or √2, is taken to have been rounded. */
const EXACT_PLACES = 2 ** 20;

/** The share of a cost by which a heuristic may overshoot, since formulas such as acos are noisy. */
const HEURISTIC_SLACK = 1e-3;
/** The share by which two formulas of a space, such as `edges` and `cost`, may differ. */
const FORMULA_SLACK = 1e-12;

/** No number of roundings explains a cost below this share of another. */
export const CLEARLY = 1 - 1e-6;

export function isCost(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** How many roundings, 0 or 1, it takes to add `cost` to `sum`. */
export function roundingOf(sum: number, cost: number): number {
  const total = sum + cost;
  const isExact =
    Number.isInteger(cost * EXACT_PLACES) &&
    total - sum === cost &&
    total - cost === sum &&
    total < 2 ** 53;
  return isExact ? 0 : 1;
}

/** A quick sign that adding `cost` to a sum without roundings has given `total` without any. */
export function addsExactly(cost: number, total: number): boolean {
  return (cost | 0) === cost && total < 2 ** 32;
}

/** How far apart two equal sums of this size can be, if they hold so many roundings together. */
export function toleranceOf(cost: number, roundings: number): number {
  // The 2 stands for the costs themselves, whose errors add up to one rounding in each sum.
  return roundings === 0 ? 0 : (roundings + 2) * UNIT_ROUNDOFF * cost;
}

/** Whether `a` is below `b` by more than the `roundings` of both sums together can explain. */
export function isCheaper(a: number, b: number, roundings: number): boolean {
  return b - a > toleranceOf(a, roundings);
}

function isSameCost(a: number, b: number, roundings: number): boolean {
  return !isCheaper(a, b, roundings) && !isCheaper(b, a, roundings);
}

/** Whether two of the space's own answers, which should be one number, differ by more than noise. */
export function disagree(a: number, b: number, roundings = 0): boolean {
  const gap = Math.abs(a - b);
  return (gap >= 1 || gap > FORMULA_SLACK * Math.min(a, b)) && !isSameCost(a, b, roundings);
}

/** An estimate less the heuristic's slack. An integer held `against` another is free of noise. */
export function withoutSlack(estimate: number, against = 0): number {
  const isExact = Number.isInteger(estimate) && Number.isInteger(against);
  return isExact ? estimate : estimate * (1 - HEURISTIC_SLACK);
}

/** Whether an estimate falls by more than the `cost` of getting from one state to the other. */
export function fallsTooFar(from: number, to: number, cost: number): boolean {
  if (!(from > to + cost)) return false;
  if (Number.isSafeInteger(from) && Number.isInteger(to) && Number.isInteger(cost)) return true;
  return from * (1 - FORMULA_SLACK) > to + cost * (1 + HEURISTIC_SLACK);
}
