import { explore } from "@statespace/core";
import type { DigitGraph } from "../../graph/digit-graph.js";
import { primePath } from "../../prime-path.js";
import { spaceOn } from "../../prime-space.js";
import { Sieve } from "../../primes/sieve.js";
import { stopped } from "../failure.js";

export const IMPOSSIBLE = 255;

/** A table for five digits takes 70 MB at the most; one for six would take gigabytes. */
const MAX_TABLE_DIGITS = 5;
/** One search to every prime takes about as long as a query for each so many primes. */
const PRIMES_PER_QUERY = 100;

/**
 * Answers the queries for one length. A prime that has been asked about often enough to pay for it
 * gets a row of its distances to all others, after which its queries are look-ups.
 */
export class Distances {
  private readonly graph: DigitGraph;
  private readonly primes: Int32Array;
  /** By prime, its index in `primes`. */
  private readonly indices: Uint16Array;
  private readonly queries: Uint16Array;
  private readonly rows: (Uint8Array | undefined)[];

  constructor(graph: DigitGraph) {
    const { digits, low, high } = graph.range;
    const limit = digits <= MAX_TABLE_DIGITS ? high : 0;
    this.graph = graph;
    this.primes = new Sieve(limit).primesFrom(Math.min(low, limit));
    this.indices = new Uint16Array(limit);
    this.primes.forEach((prime, index) => (this.indices[prime] = index));
    this.queries = new Uint16Array(this.primes.length);
    this.rows = Array.from(this.primes, () => undefined);
  }

  between(from: number, to: number): number {
    if (this.primes.length === 0) return search(from, to);
    const index = this.indices[from];
    const row = this.rows[index];
    if (row !== undefined) return row[this.indices[to]];
    if (++this.queries[index] > 2 + this.primes.length / PRIMES_PER_QUERY) {
      const reach = explore(spaceOn(this.graph, from), from);
      this.rows[index] = new Uint8Array(this.primes.map((p) => reach.distanceTo(p) ?? IMPOSSIBLE));
    }
    return search(from, to);
  }
}

function search(from: number, to: number): number {
  const result = primePath(from, to);
  if (result.status === "stopped") throw stopped(result.reason);
  return result.status === "found" ? result.cost : IMPOSSIBLE;
}
