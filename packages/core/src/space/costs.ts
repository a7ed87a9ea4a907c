// What a cost may be, and how much noise the formulas of a space are allowed. Sums of costs are
// compared by the rule in cost-sum.ts.
import { noiseOf, type CostSum } from "./cost-sum.js";

/** The share of a cost by which a heuristic may overshoot, since formulas such as acos are noisy. */
const HEURISTIC_SLACK = 1e-3;
/** The share by which two formulas of a space, such as `edges` and `cost`, may differ. */
const FORMULA_SLACK = 1e-12;

export function isCost(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** Whether two of the space's own answers, which should be one number, differ by more than noise. */
export function disagree(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  return gap >= 1 || gap > FORMULA_SLACK * Math.abs(Math.min(a, b));
}

/** The same for a sum and a figure that should be that sum, added up in any order. */
export function misstates(figure: number, sum: CostSum): boolean {
  return disagree(figure, sum.value) && Math.abs(figure - sum.value) > noiseOf(sum, sum.value);
}

/** An estimate less the heuristic's slack. An integer held `against` another is free of noise. */
export function withoutSlack(estimate: number, against = 0): number {
  const isExact = Number.isInteger(estimate) && Number.isInteger(against);
  return isExact ? estimate : estimate * (1 - HEURISTIC_SLACK);
}

/** Noise does not grow with the distance, so the slack is also held to a share of the `largest` estimate. */
export function overestimates(estimate: number, cost: number, largest: number): boolean {
  return fallsTooFar(estimate, 0, cost) || estimate - cost > (HEURISTIC_SLACK / 10) * largest;
}

/** Whether an estimate falls by more than the `cost` of getting from one state to the other. */
export function fallsTooFar(from: number, to: number, cost: number): boolean {
  if (!(from > to + cost)) return false;
  if (Number.isSafeInteger(from) && Number.isInteger(to) && Number.isInteger(cost)) return true;
  return from * (1 - FORMULA_SLACK) > to + cost * (1 + HEURISTIC_SLACK);
}
