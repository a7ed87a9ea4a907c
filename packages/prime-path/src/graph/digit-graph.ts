import { quote, refuse } from "../arguments.js";
import { isPrime, primesAmong, type Picker } from "../primes/is-prime.js";
import { DigitDistance } from "./digit-distance.js";
import { changesOf, checkBase, countDigits, digitRange, inBase, maxDigits } from "./digit-range.js";
import type { DigitRange } from "./digit-range.js";
import { NeighborTable, ROW_END, ROW_NEIGHBORS } from "./neighbor-table.js";

/** Below this, a number's neighbors are remembered, in at most about 40 MB for a length. */
const MAX_CACHED = 2 ** 21;

const graphs = new Map<number, DigitGraph>();

/** The one-digit changes between primes of one length. All spaces of that length share it. */
export class DigitGraph {
  readonly range: DigitRange;
  readonly distance: DigitDistance;
  /** Only for a length that is short enough. */
  readonly table: NeighborTable | undefined;

  /** The graph for the length of `prime`. Throws unless it is a prime of a supported length. */
  static containing(prime: number, base: number): DigitGraph {
    checkBase(base);
    if (!Number.isInteger(prime) || prime < 0) {
      refuse(`${quote(prime)} is not a whole number of at least 0. Pass a prime, as a number.`);
    }
    const digits = countDigits(prime, base);
    const graph = graphs.get(digits * 64 + base) ?? DigitGraph.create(base, digits);
    if (!isPrime(prime, graph.range.high))
      refuse(`${graph.show(prime)} is not prime. Use a prime.`);
    return graph;
  }

  private static create(base: number, digits: number): DigitGraph {
    if (digits > maxDigits(base)) refuse(tooLong("The number", digits, base));
    const graph = new DigitGraph(digitRange(base, digits, 2 ** 53, "A ladder"));
    graphs.set(digits * 64 + base, graph);
    return graph;
  }

  private constructor(range: DigitRange) {
    this.range = range;
    this.distance = new DigitDistance(range);
    this.table = range.high <= MAX_CACHED ? new NeighborTable(range, this.distance) : undefined;
  }

  show(n: number): string {
    return n.toString(this.range.base) + inBase(this.range.base);
  }

  /**
   * Calls `visit` with each prime that differs from `n` in one digit, and a cost of 1. For a length
   * too long to remember, `pick` says what counts as a prime.
   */
  forEachNeighbor(
    n: number,
    visit: (next: number, cost: number) => void,
    pick: Picker = primesAmong,
  ): void {
    const { table, range } = this;
    if (!(Number.isInteger(n) && n >= range.low && n < range.high)) {
      refuse(
        `${quote(n)} is not a number of ${range.digits} digits${inBase(range.base)}. Start from a ` +
          `prime as long as the target.`,
      );
    }
    if (table === undefined) {
      for (const next of pick(changesOf(n, range), range.high)) visit(next, 1);
      return;
    }
    const row = table.rowOf(n | 0);
    const { cells } = table;
    for (let cell = row + ROW_NEIGHBORS, end = cells[row + ROW_END]; cell < end; cell += 2)
      visit(cells[cell], 1);
  }
}

export function tooLong(subject: string, digits: number, base: number): string {
  return (
    `${subject} has ${digits} digits, but the limit is ${maxDigits(base)} digits${inBase(base)}, ` +
    `which keeps every value below 2^53. Use shorter primes.`
  );
}

/** The graph that holds both ends of a ladder. Throws unless they are primes of one length. */
export function graphOfEnds(from: number, to: number, base: number): DigitGraph {
  const graph = DigitGraph.containing(from, base);
  const other = DigitGraph.containing(to, base);
  if (graph === other) return graph;
  return refuse(
    `${from.toString(base)} and ${graph.show(to)} differ in length (${graph.range.digits} and ` +
      `${other.range.digits} digits). Use two primes of the same length.`,
  );
}
