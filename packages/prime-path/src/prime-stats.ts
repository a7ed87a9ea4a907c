import { checkOptions, limitRules, type OptionRule } from "@statespace/core";
import { CHECKED_LATER } from "./arguments.js";
import { Components } from "./graph/components.js";
import { diameter } from "./graph/diameter.js";
import { digitRange } from "./graph/digit-range.js";
import { forEachEdge } from "./graph/for-each-edge.js";
import type { BaseOption } from "./prime-space.js";
import { Sieve } from "./primes/sieve.js";

const MAX_VALUE = 10 ** 8;
const MAX_DIAMETER_VALUE = 10 ** 7;

const RULES: Record<keyof PrimeStatsOptions, OptionRule> = {
  digits: CHECKED_LATER,
  base: CHECKED_LATER,
  diameter: { accepts: (value) => typeof value === "boolean", expected: "true or false" },
  onProgress: limitRules.onProgress,
};

/** The options of {@link primeStats}. */
export interface PrimeStatsOptions extends BaseOption {
  /** The length of the primes. */
  digits: number;
  /** Whether to find the longest shortest ladder too, which takes far longer. */
  diameter?: boolean;
  /** Called now and then with the stage of the work, and the share of it that is done, up to 1. */
  onProgress?: (stage: "components" | "diameter", done: number) => void;
}

/** Facts about the graph of the primes of one length. */
export interface PrimeStats {
  /** How many primes have that length. */
  primes: number;
  /** How many pairs of them differ in one digit. */
  edges: number;
  /** How many groups they form, with no ladder from one group to another. */
  components: number;
  /** How many primes the largest group has. */
  largestComponent: number;
  /** How many primes have no neighbor. */
  isolated: number;
  /** If asked for: the steps of the longest shortest ladder, in any group. */
  diameter?: number;
  /** If asked for: two primes that far apart, the lower first. */
  diameterEnds?: [number, number];
}

/**
 * Counts the primes of one length, their edges and their components, without building the graph.
 *
 * @throws {@link @statespace/core!SearchError} beyond 8 decimal digits, or 7 with `diameter` (in
 * another base, if a value could reach 10^8 or 10^7), or if an option is bad.
 *
 * @example
 * ```ts
 * import { primeStats } from "@statespace/prime-path";
 *
 * const { primes, components, diameter } = primeStats({ digits: 4, diameter: true });
 * console.log(primes, components, diameter); // 1061 1 8
 * ```
 */
export function primeStats(options: PrimeStatsOptions): PrimeStats {
  checkOptions(options, RULES);
  const {
    digits,
    base = 10,
    diameter: wantsDiameter = false,
    onProgress = () => undefined,
  } = { ...options };
  const range = wantsDiameter
    ? digitRange(base, digits, MAX_DIAMETER_VALUE, "The diameter")
    : digitRange(base, digits, MAX_VALUE, "Counting");

  const primes = new Sieve(range.high).primesFrom(range.low);
  const components = new Components(primes.length);
  let edges = 0;
  const join = (a: number, b: number): void => {
    edges++;
    components.join(a, b);
  };
  forEachEdge(primes, range, join, (done) => onProgress("components", done));
  const stats = { primes: primes.length, edges, ...components.summary() };
  if (!wantsDiameter) return stats;

  const { steps, ends } = diameter(primes, range, (done) => onProgress("diameter", done));
  return { ...stats, diameter: steps, ...(ends && { diameterEnds: ends }) };
}
