import { Sieve } from "../primes/sieve.js";
import { digitRange } from "./digit-range.js";
import { forEachEdge } from "./for-each-edge.js";

/** The next length up takes graphology gigabytes. */
const MAX_VALUE = 2 ** 21;

/** The explicit graph of one length. Its nodes and edges are made as they are read. */
export interface ListedGraph {
  digits: number;
  base: number;
  nodes: () => Iterable<{ key: string; attributes: { label: string } }>;
  edges: () => Iterable<{
    key: string;
    source: string;
    target: string;
    attributes: { position: number };
  }>;
}

export function listGraph(base: number, digits: number): ListedGraph {
  const range = digitRange(base, digits, MAX_VALUE, "To fit in memory, an explicit graph");
  const primes = new Sieve(range.high).primesFrom(range.low);
  const keys = Array.from(primes, String);
  let size = 0;
  forEachEdge(primes, range, () => size++);
  const [lowers, highers, positions] = [1, 2, 3].map(() => new Int32Array(size));
  size = 0;
  forEachEdge(primes, range, (lower, higher, position) => {
    lowers[size] = lower;
    highers[size] = higher;
    positions[size++] = position;
  });
  return {
    digits,
    base,
    *nodes() {
      for (const [i, key] of keys.entries())
        yield { key, attributes: { label: primes[i].toString(base) } };
    },
    *edges() {
      for (const [i, position] of positions.entries()) {
        const [source, target] = [keys[lowers[i]], keys[highers[i]]];
        yield { key: `${source}-${target}`, source, target, attributes: { position } };
      }
    },
  };
}
