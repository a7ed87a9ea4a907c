/**
 * One strategy's line in a comparison. It is plain data, fit for `JSON.stringify`. Over a set of
 * problems, `stored` is the largest value and the other figures are totals. A field that does not
 * apply is absent.
 *
 * @category Comparing
 */
export interface ComparisonRow {
  /** The strategy's name. */
  strategy: string;
  /**
   * - `"found"`: it settled every problem, and at least one has a path.
   * - `"unreachable"`: it says that no problem has one.
   * - `"stopped"`: a limit ended it, or it gave up. Later problems are tried only with `perProblem`.
   *   Its figures then cover other work than those of a row that finished.
   * - `"skipped"`: a space lacks what it needs.
   * - `"failed"`: it proved the space faulty, or returned a path that is not valid.
   */
  status: "found" | "unreachable" | "stopped" | "skipped" | "failed";
  /**
   * Why it was stopped (a {@link StopReason}, or `"incomplete"`), was skipped or failed. With
   * `"found"`, why a search was cut short and gave its best path so far.
   */
  reason?: string;
  /** How many problems there were. */
  problems: number;
  /** How many of them it found a path for. */
  found: number;
  /** The cost of its path. It is absent unless every problem was settled. */
  cost?: number;
  /** The number of moves in its path. */
  moves?: number;
  /**
   * False if another strategy did better on some problem. True if it matched a strategy that
   * promises the least cost, in the problem's own space, on every one. Absent if neither is known.
   */
  optimal?: boolean;
  /** As in {@link SearchStats}. */
  expanded?: number;
  /** As in {@link SearchStats}. */
  generated?: number;
  /** As in {@link SearchStats}. */
  stored?: number;
  /** For an async space: how many requests for moves it made. */
  requests?: number;
  /** For an async space: how many of them it had to wait for one after another. */
  rounds?: number;
  /** The median time after warm-up. For a search that ran until a limit, the time of its only run. */
  medianMs?: number;
  /** Set if another strategy's path contradicts what this one promises, so something is faulty. */
  warning?: string;
  /** What is worth knowing but is no contradiction, such as that its path is only the best so far. */
  note?: string;
  /** With `perProblem`: what it did on each problem, in their order. */
  runs?: ComparisonRun[];
}

/**
 * What one strategy did on one problem. Each field means what it does in a {@link ComparisonRow}.
 *
 * @category Comparing
 */
export type ComparisonRun = Omit<
  ComparisonRow,
  "strategy" | "problems" | "found" | "note" | "runs"
> & {
  /** The name of the problem, if it has one. */
  name?: string;
};
