// The diameter is the greatest eccentricity: the distance from a prime to the farthest that it can
// reach. Two things spare a search from every prime. One sweep searches from 32 at once, with a bit
// for each. And a prime d steps from one of eccentricity e has at most e + d, so it needs no search
// if that cannot beat the best so far.
import type { DigitRange } from "./digit-range.js";
import { forEachEdge } from "./for-each-edge.js";

const BATCH = 32;
const UNKNOWN = 2 ** 16 - 1;

/** The neighbors of `v` are `targets[firsts[v]]` up to `targets[firsts[v + 1]]`. */
interface Adjacency {
  firsts: Int32Array;
  targets: Int32Array;
}

export function diameter(
  primes: Int32Array,
  range: DigitRange,
  onProgress: (done: number) => void,
): { steps: number; ends: [number, number] | undefined } {
  const graph = adjacency(primes, range);
  const degree = (v: number): number => graph.firsts[v + 1] - graph.firsts[v];
  // Well-connected primes are central, and so rule out the most others. One batch of poorly
  // connected ones goes first, since those find a long ladder early.
  const byDegree = Array.from(primes.keys()).sort((a, b) => degree(b) - degree(a));
  const order = byDegree
    .filter((v) => degree(v) > 0)
    .slice(-BATCH)
    .concat(byDegree);

  const bounds = new Uint16Array(primes.length).fill(UNKNOWN);
  let steps = -1;
  let ends: [number, number] | undefined;
  for (let next = 0; next < order.length;) {
    const sources: number[] = [];
    for (; next < order.length && sources.length < BATCH; next++) {
      if (bounds[order[next]] > steps) sources.push(order[next]);
    }
    const { eccentricities, farthest } = sweep(graph, sources);
    const longest = Math.max(...eccentricities);
    if (longest > steps) {
      steps = longest;
      ends = [primes[Math.min(...farthest)], primes[Math.max(...farthest)]];
    }
    sources.forEach((source, i) => spreadBound(graph, bounds, source, eccentricities[i], steps));
    onProgress(next / order.length);
  }
  return { steps: Math.max(0, steps), ends };
}

function adjacency(primes: Int32Array, range: DigitRange): Adjacency {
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

/** Gives each source's eccentricity, and a pair as far apart as the greatest of them. */
function sweep(
  { firsts, targets }: Adjacency,
  sources: number[],
): { eccentricities: number[]; farthest: [number, number] } {
  const eccentricities = sources.map(() => 0);
  let farthest: [number, number] = [sources[0], sources[0]];
  // Bit i of an entry says that source i has reached that prime.
  let reached = new Int32Array(firsts.length - 1);
  let reachedNext = new Int32Array(firsts.length - 1);
  sources.forEach((source, i) => (reached[source] |= 1 << i));
  for (let distance = 1; ; distance++) {
    let advanced = 0;
    let last = 0;
    for (let v = 0; v < reached.length; v++) {
      let bits = reached[v];
      if (bits !== -1) {
        for (let i = firsts[v], end = firsts[v + 1]; i < end; i++) bits |= reached[targets[i]];
        if (bits !== reached[v]) last = v;
        advanced |= bits ^ reached[v];
      }
      reachedNext[v] = bits;
    }
    if (advanced === 0) return { eccentricities, farthest };
    for (let i = 0; i < sources.length; i++) if ((advanced >>> i) & 1) eccentricities[i] = distance;
    farthest = [sources[31 - Math.clz32(reachedNext[last] ^ reached[last])], last];
    [reached, reachedNext] = [reachedNext, reached];
  }
}

function spreadBound(
  graph: Adjacency,
  bounds: Uint16Array,
  v: number,
  bound: number,
  best: number,
): void {
  const pending = [[v, bound]];
  for (const [at, atBound] of pending) {
    if (atBound >= bounds[at]) continue;
    bounds[at] = atBound;
    if (atBound >= best) continue;
    for (let i = graph.firsts[at]; i < graph.firsts[at + 1]; i++) {
      pending.push([graph.targets[i], atBound + 1]);
    }
  }
}
