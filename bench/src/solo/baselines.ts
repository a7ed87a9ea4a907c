// What a user would write without this project, for the command's speed to be measured against.
import { aStar } from "@statespace/core";
import { primeGraph } from "@statespace/prime-path";

export function byTrialDivision(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n];

export function byBigIntMillerRabin(number: number): boolean {
  const n = BigInt(number);
  for (const witness of WITNESSES) if (n % witness === 0n) return n === witness;
  let odd = n - 1n;
  let twos = 0;
  for (; odd % 2n === 0n; odd /= 2n) twos++;
  return WITNESSES.every((witness) => {
    let power = 1n;
    for (let square = witness, rest = odd; rest > 0n; rest >>= 1n, square = (square * square) % n) {
      if (rest & 1n) power = (power * square) % n;
    }
    if (power === 1n) return true;
    for (let i = 1; i < twos && power !== n - 1n; i++) power = (power * power) % n;
    return power === n - 1n;
  });
}

function neighborsOf(prime: number, isPrime: (n: number) => boolean): number[] {
  const found: number[] = [];
  for (let position = 0; position < String(prime).length; position++) {
    const digits = String(prime).split("");
    for (let digit = position === 0 ? 1 : 0; digit <= 9; digit++) {
      digits[position] = String(digit);
      const next = Number(digits.join(""));
      if (next !== prime && isPrime(next)) found.push(next);
    }
  }
  return found;
}

/** A search for each pair, with digits split as strings and primes found by trial division. */
export function textbookLadder(from: number, to: number): number {
  const steps = new Map([[from, 0]]);
  for (const [prime, distance] of steps) {
    if (prime === to) return distance;
    for (const next of neighborsOf(prime, byTrialDivision))
      if (!steps.has(next)) steps.set(next, distance + 1);
  }
  return -1;
}

export function bigIntLadder(from: number, to: number): number {
  const target = String(to);
  const result = aStar<number>(
    {
      neighbors: (n) => neighborsOf(n, byBigIntMillerRabin),
      heuristic: (n) => [...String(n)].filter((digit, i) => digit !== target[i]).length,
      goal: (n) => n === to,
      key: (n) => n,
    },
    from,
  );
  return result.status === "found" ? result.cost : -1;
}

/** A breadth-first search on prebuilt typed arrays, which gives the number of primes reached. */
export function plainBfs(digits: number): {
  primes: number;
  searchFrom: (source: number) => number;
} {
  const graph = primeGraph({ digits });
  const ids = new Map(graph.nodes().map((node, id) => [node, id]));
  const lists = graph.mapNodes((node) => graph.neighbors(node).map((next) => ids.get(next) ?? -1));
  const targets = Int32Array.from(lists.flat());
  const firsts = new Int32Array(lists.length + 1);
  lists.forEach((list, id) => (firsts[id + 1] = firsts[id] + list.length));
  const queue = new Int32Array(lists.length);
  const depths = new Int8Array(lists.length);
  const searchFrom = (source: number): number => {
    depths.fill(-1)[source] = 0;
    queue[0] = source;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const at = queue[head];
      for (let i = firsts[at]; i < firsts[at + 1]; i++) {
        if (depths[targets[i]] >= 0) continue;
        depths[targets[i]] = depths[at] + 1;
        queue[tail++] = targets[i];
      }
    }
    return tail;
  };
  return { primes: lists.length, searchFrom };
}
