/** A library, set up for a workload's queries. */
export interface Solver {
  /** Untimed work before each query. */
  reset?: () => void;
  /**
   * Answers a query. Only this is timed. It gives a function that then replays the path, and gives
   * its cost: Infinity for no path, and NaN for one that is not real.
   */
  solve: (query: number) => () => number;
}

export interface Workload {
  queries: number;
  /**
   * By name, whose first word is the library. Ours come first, and then the likeliest rivals.
   * Calling one does its preparation, which is timed apart.
   */
  contestants: Record<string, () => Solver>;
}

export const OURS = "statespace";

export function isOurs(name: string): boolean {
  return name.startsWith(OURS);
}

/** Gives the true cost of a contestant's path for a query. */
export type Replay<S> = (query: number, path: readonly S[] | undefined) => number;

/** `costOf` must give NaN for two states that no move joins. */
export function replayer<S>(
  pairs: readonly (readonly [S, S])[],
  costOf: (from: S, to: S) => number,
): Replay<S> {
  return (query, path) => {
    if (path === undefined || path.length === 0) return Infinity;
    if (path[0] !== pairs[query][0] || path.at(-1) !== pairs[query][1]) return NaN;
    return path.slice(1).reduce((sum, to, i) => sum + costOf(path[i], to), 0);
  };
}

/** One of our searches as a solver. Its reported cost must be that of its path. */
export function ours<S>(
  search: (query: number) => { status: string; path?: S[]; cost?: number },
  replay: Replay<S>,
): Solver {
  return {
    solve(query): () => number {
      const { status, path, cost = Infinity } = search(query);
      return () => {
        const replayed = replay(query, path);
        return status !== "stopped" && isSame(replayed, cost) ? replayed : NaN;
      };
    },
  };
}

/** For work that gives a count in place of a path. The contestants must agree on it. */
export function answer(count: number): () => number {
  return () => count;
}

export function isSame(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= 1e-10 * Math.min(a, b);
}
