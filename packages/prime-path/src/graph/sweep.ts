// Distances from many primes at once, for the questions that are about a whole length.
import type { DigitRange } from "./digit-range.js";
import { forEachEdge } from "./for-each-edge.js";

/** How many sources one sweep takes: a bit for each. */
export const BATCH = 32;

/** The neighbors of `v` are `targets[firsts[v]]` up to `targets[firsts[v + 1]]`. */
export interface Adjacency {
  firsts: Int32Array;
  targets: Int32Array;
}

export interface Sweep {
  /** Bit i of `levels[d][v]` says that `v` is at most d steps from source i. */
  levels: Int32Array[];
  /** By source, the distance to the farthest prime that it can reach. */
  eccentricities: number[];
}

export function adjacency(primes: Int32Array, range: DigitRange): Adjacency {
  const firsts = new Int32Array(primes.length + 1);
  forEachEdge(primes, range, (a, b) => {
    firsts[a]++;
    firsts[b]++;
  });
  for (let v = 1; v < firsts.length; v++) firsts[v] += firsts[v - 1];
  const targets = new Int32Array(firsts[primes.length]);
  forEachEdge(primes, range, (a, b) => {
    targets[--firsts[a]] = b;
    targets[--firsts[b]] = a;
  });
  return { firsts, targets };
}

/** A breadth-first search from up to BATCH sources, which share each pass over the edges. */
export function sweep(graph: Adjacency, sources: readonly number[]): Sweep {
  const levels = [new Int32Array(graph.firsts.length - 1)];
  const eccentricities = sources.map(() => 0);
  sources.forEach((source, i) => (levels[0][source] |= 1 << i));
  const everyone = (-1 >>> (BATCH - sources.length)) | 0;
  for (let distance = 1; ; distance++) {
    const level = levels[distance - 1].slice();
    const advanced = step(graph, levels[distance - 1], level, everyone);
    if (advanced === 0) return { levels, eccentricities };
    levels.push(level);
    for (let i = 0; i < sources.length; i++)
      if (hasSource(advanced, i)) eccentricities[i] = distance;
  }
}

/** Gives the bits of the sources that have reached something new. */
function step(
  { firsts, targets }: Adjacency,
  before: Int32Array,
  after: Int32Array,
  everyone: number,
): number {
  let advanced = 0;
  for (let v = 0, count = before.length; v < count; v++) {
    const known = before[v];
    if (known === everyone) continue;
    let bits = known;
    for (let i = firsts[v], end = firsts[v + 1]; i < end; i++) bits |= before[targets[i]];
    after[v] = bits;
    advanced |= bits ^ known;
  }
  return advanced;
}

export function hasSource(bits: number, source: number): boolean {
  return ((bits >>> source) & 1) === 1;
}
