import { primePath } from "@statespace/prime-path";
import { randomPairs } from "../inputs.js";
import { explicitPeers } from "../peers/explicit.js";
import { ours, OURS, replayer, type Workload } from "../race/workload.js";
import { byTrialDivision } from "../solo/baselines.js";

/** By three hexadecimal digits, how many are not 0. */
const NONZERO = Uint8Array.from(
  { length: 4096 },
  (_, n) => n.toString(16).replaceAll("0", "").length,
);

/** The peers get the primes numbered from 0, and a heuristic of two table reads. */
export function primeLadders(digits: number, queries: number): Workload {
  const low = 10 ** (digits - 1);
  const primes = Array.from({ length: 9 * low }, (_, i) => low + i).filter(byTrialDivision);
  const ids = new Map(primes.map((prime, id) => [prime, id]));
  const nodes = [...primes.keys()];
  const pairs = randomPairs(nodes, queries);
  const ends = pairs.map(([from, to]) => [primes[from], primes[to]] as const);

  const packed = Int32Array.from(primes, (prime) => parseInt(String(prime), 16));
  const heuristic = (a: number, b: number): number => {
    const difference = packed[a] ^ packed[b];
    return NONZERO[difference & 4095] + NONZERO[difference >> 12];
  };
  const neighbors = (id: number): number[] => {
    const found: number[] = [];
    for (let place = 1; place <= low; place *= 10) {
      const cleared = primes[id] - (Math.floor(primes[id] / place) % 10) * place;
      for (let digit = 0; digit < 10; digit++) found.push(ids.get(cleared + digit * place) ?? id);
    }
    return found.filter((next) => next !== id);
  };
  const replay = replayer(ends, (from, to) =>
    heuristic(ids.get(from) ?? NaN, ids.get(to) ?? NaN) === 1 && ids.has(to) ? 1 : NaN,
  );
  return {
    queries,
    contestants: {
      [`${OURS} primePath`]: () => ours((i) => primePath(ends[i][0], ends[i][1]), replay),
      ...explicitPeers({ nodes, neighbors, heuristic, nudge: 1.001, directed: false }, pairs),
    },
  };
}
