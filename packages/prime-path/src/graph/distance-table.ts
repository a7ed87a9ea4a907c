import { Sieve } from "../primes/sieve.js";
import type { DigitRange } from "./digit-range.js";
import { adjacency, BATCH, hasSource, sweep, type Adjacency, type Sweep } from "./sweep.js";

/** Answers many queries among short primes, with one sweep for every BATCH different starts. */
export class DistanceTable {
  private readonly graph: Adjacency;
  /** By prime, its index in the graph. */
  private readonly indices: Int32Array;
  /** By prime, its place in `sources` plus 1, or 0 if no query starts there. */
  private readonly places: Int32Array;
  private readonly sources: number[] = [];
  private readonly sweeps: Sweep[] = [];

  constructor(range: DigitRange) {
    const primes = new Sieve(range.high).primesFrom(range.low);
    this.graph = adjacency(primes, range);
    this.indices = new Int32Array(range.high);
    this.places = new Int32Array(range.high);
    for (let index = 0; index < primes.length; index++) this.indices[primes[index]] = index;
  }

  /** Must be called for the start of every query, before the first is asked. */
  expect(from: number): void {
    this.places[from] ||= this.sources.push(this.indices[from]);
  }

  /** The fewest steps, or -1 if there is no ladder. */
  between(from: number, to: number): number {
    const place = this.places[from] - 1;
    const batch = Math.floor(place / BATCH);
    this.sweeps[batch] ??= sweep(
      this.graph,
      this.sources.slice(batch * BATCH, (batch + 1) * BATCH),
    );
    const target = this.indices[to];
    return this.sweeps[batch].levels.findIndex((level) => hasSource(level[target], place % BATCH));
  }
}
