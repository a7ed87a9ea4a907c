// The one rule by which costs are compared. A sum of doubles is off by at most 2^-53 of its size for
// each move whose cost or whose addition was rounded. So every sum goes with a count of such moves,
// and two sums are equal if those roundings can explain their difference. Sums with none, as of
// integers below 2^53 or of eighths, compare exactly.
//
// Only this file reads the counts, and the stores that hold many sums without an object for each.
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

const UNIT_ROUNDOFF = 2 ** -53;
/** A cost with more binary places than this, such as 0.1 or √2, is taken to have been rounded. */
const EXACT_PLACES = 2 ** 20;

/** No number of roundings explains a cost below this share of another, so a hot loop can skip them. */
export const CLEARLY = 1 - 1e-6;

/**
 * A sum of costs that knows how far rounding may have moved it. It compares by the rule that every
 * search uses, under which 0.1 + 0.2 is not above 0.3, and sums of integers compare exactly.
 *
 * @example
 * ```ts
 * import { CostSum } from "@statespace/core";
 *
 * const [direct, legs] = [CostSum.of(0.3), CostSum.of(0.1).plus(0.2)];
 * console.log(direct.value < legs.value, direct.isBelow(legs)); // true false
 * ```
 *
 * @category Writing a strategy
 */
export class CostSum {
  /** The sum, as floating point gives it. */
  readonly value: number;
  /** @internal */
  readonly roundings: number;

  /** @internal */
  constructor(value: number, roundings: number) {
    this.value = value;
    this.roundings = roundings;
  }

  /** The sum of one cost. */
  static of(cost: number): CostSum {
    return NO_COST.plus(cost);
  }

  /** This sum and a cost, or another sum. */
  plus(cost: number | CostSum): CostSum {
    const { value, roundings } = this;
    if (typeof cost === "number")
      return new CostSum(value + cost, roundingsAfter(roundings, value, cost));
    if (typeof cost?.roundings !== "number") {
      throw new SearchError(
        "invalid-cost",
        `${show(cost)} is no cost. Pass a number or a CostSum.`,
      );
    }
    return new CostSum(
      value + cost.value,
      roundingsAfter(roundings + cost.roundings, value, cost.value),
    );
  }

  /** Whether this sum is below a cost, or another sum, by more than rounding can explain. */
  isBelow(cost: number | CostSum): boolean {
    const other = cost instanceof CostSum ? cost : NO_COST.plus(cost);
    return other.value - this.value > toleranceOf(this.value, this.roundings + other.roundings);
  }
}

export const NO_COST: CostSum = /* @__PURE__ */ new CostSum(0, 0);

/** A figure that may have been rounded as often as `sum`, such as a limit that is held against it. */
export function sumLike(sum: CostSum, value: number): CostSum {
  return new CostSum(value, sum.roundings);
}

/** A sum of which it is known only that it has at most so many terms. */
export function sumOfUpTo(terms: number, value: number): CostSum {
  return new CostSum(value, terms);
}

/** How far a figure like `sum` may lie from `value`, and still be equal to it. */
export function noiseOf(sum: CostSum, value: number): number {
  return toleranceOf(value, 2 * sum.roundings);
}

/** The count after adding `cost`. After a first rounding nearly every addition has one. */
export function roundingsAfter(roundings: number, sum: number, cost: number): number {
  return roundings > 0 || !addsExactly(sum, cost) ? roundings + 1 : 0;
}

function addsExactly(sum: number, cost: number): boolean {
  const total = sum + cost;
  return (
    Number.isInteger(cost * EXACT_PLACES) &&
    total - sum === cost &&
    total - cost === sum &&
    Math.abs(total) < 2 ** 53
  );
}

/** How far apart two equal sums of this size can be, if they hold so many roundings together. */
export function toleranceOf(cost: number, roundings: number): number {
  // The 2 stands for the costs themselves, whose errors add up to one rounding in each sum.
  return roundings === 0 ? 0 : (roundings + 2) * UNIT_ROUNDOFF * Math.abs(cost);
}
