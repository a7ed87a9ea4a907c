import type { ComparisonRun } from "./row.js";

/**
 * One strategy's run on one problem, before it is held against the others. It survives
 * `JSON.stringify`, and {@link comparisonRows} turns a list of them into rows.
 *
 * @category Comparing
 */
export interface ComparisonResult extends Omit<ComparisonRun, "optimal" | "warning"> {
  /** The name of its row. */
  strategy: string;
  /** The place of its row among the strategies, from 0. */
  row: number;
  /** The place of its problem, from 0. */
  problem: number;
  /** What the verdicts need to know of a run that settled its problem. Pass it on as it is. */
  claim?: object;
}

/** What a run says of its answer. Journals store it, so a member keeps its name and its meaning. */
export interface Claim {
  /** The measure in which no path is better, by the strategy's word. */
  bestIn?: "cost" | "moves";
  /** What the strategy says that no path costs less than. */
  lowerBound?: number;
  /** Paths that cost more were none of its business. */
  maxCost?: number;
  /** How many of the additions in the path's cost were rounded. */
  roundings?: number;
  /** Set if the row has a space of its own, which proves nothing and may be the one at fault. */
  ownSpace?: true;
  /** Set unless the strategy is one of the eight, so that it may be at fault itself. */
  ownSearch?: true;
}

export function isSettled({ status }: Pick<ComparisonRun, "status">): boolean {
  return status === "found" || status === "unreachable";
}

/** Leaves out the members that do not apply. */
export function known<T extends object>(fields: T): T {
  const kept = {} as T;
  for (const name in fields) {
    if (fields[name] !== undefined && !Number.isNaN(fields[name])) kept[name] = fields[name];
  }
  return kept;
}
