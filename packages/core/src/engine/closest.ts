import { isCheaper } from "../space/costs.js";

/** What a heuristic's formula, or a short sum, is allowed in telling two near misses apart. */
const ROUNDINGS = 16;

/** The order of `closest`: the least estimate, then the least cost. */
export function isCloser(
  estimate: number,
  cost: number,
  otherEstimate: number,
  otherCost: number,
): boolean {
  if (isCheaper(otherEstimate, estimate, ROUNDINGS)) return false;
  return isCheaper(estimate, otherEstimate, ROUNDINGS) || isCheaper(cost, otherCost, ROUNDINGS);
}
