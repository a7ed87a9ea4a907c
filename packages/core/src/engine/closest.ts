import { sumOfUpTo } from "../space/cost-sum.js";

/** A heuristic's formula, or a short sum, is taken to have so many terms. */
const TERMS = 8;

/** The order of `closest`: the least estimate, then the least cost. */
export function isCloser(
  estimate: number,
  cost: number,
  otherEstimate: number,
  otherCost: number,
): boolean {
  if (isBelow(otherEstimate, estimate)) return false;
  return isBelow(estimate, otherEstimate) || isBelow(cost, otherCost);
}

function isBelow(a: number, b: number): boolean {
  return a < b && sumOfUpTo(TERMS, a).isBelow(sumOfUpTo(TERMS, b));
}
