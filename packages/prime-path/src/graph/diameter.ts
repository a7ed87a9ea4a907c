// The diameter is the greatest eccentricity: the distance from a prime to the farthest that it can
// reach. Two things spare a search from every prime. One sweep searches from 32 at once, with a bit
// for each. And a prime d steps from one of eccentricity e has at most e + d, so it needs no search
// if that cannot beat the best so far.
import type { DigitRange } from "./digit-range.js";
import { adjacency, BATCH, hasSource, sweep, type Adjacency } from "./sweep.js";

const UNKNOWN = 2 ** 16 - 1;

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
    if (sources.length === 0) break;
    const { levels, eccentricities } = sweep(graph, sources);
    const longest = Math.max(...eccentricities);
    if (longest > steps) {
      steps = longest;
      const source = eccentricities.indexOf(longest);
      const [last, before] = [levels[longest], levels[longest - 1] as Int32Array | undefined];
      const far = last.findIndex((bits, v) => hasSource(bits ^ (before?.[v] ?? 0), source));
      ends = [primes[Math.min(sources[source], far)], primes[Math.max(sources[source], far)]];
    }
    sources.forEach((source, i) => spreadBound(graph, bounds, source, eccentricities[i], steps));
    onProgress(next / order.length);
  }
  return { steps: Math.max(0, steps), ends };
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
