/** A library, set up for a workload's queries. */
export interface Solver {
  /** Untimed work before each query. */
  reset?: () => void;
  /** Answers a query. Only this is timed; it gives a function that then works out the path's cost. */
  solve: (query: number) => () => number;
}

export interface Workload {
  queries: number;
  /** By name, whose first word is the library. Calling one does its untimed set-up. */
  contestants: Record<string, () => Solver>;
}

export const OURS = "statespace";

/** Marks a contestant that is shown, but runs another algorithm than the one being raced. */
export const UNRANKED = "(not ranked)";

export function ourAnswer(result: { status: string; cost?: number }): () => number {
  return () => result.cost ?? Infinity;
}
