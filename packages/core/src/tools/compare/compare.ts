import {
  CALLBACK,
  checkOptions,
  limitRules,
  type OptionRules,
} from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { StrategyName } from "../../strategies/all.js";
import { listEntrants, type ComparisonEntry, type Searcher } from "./entrants.js";
import { checkProblems, type Problem } from "./problem.js";
import type { ComparisonRow } from "./row.js";
import { timeTrial, warmUp } from "./timing.js";
import { rowOf } from "./totals.js";
import { runTrial } from "./trial.js";
import { judgeTrials } from "./verdicts.js";

/**
 * The options of {@link compare}. The limits apply to each search on its own, and `timeoutMs` is
 * 1,000 unless you set it or `maxExpansions`.
 *
 * @category Comparing
 */
export interface CompareOptions<S> extends SearchLimits {
  /**
   * What to run, in this order: strategies or their names, searchers of your own with the same
   * signature, and entries with settings of their own. The default is the eight {@link strategies}.
   */
  strategies?: readonly (
    StrategyName | "anytimeAStar" | "beam" | "dominanceAStar" | Searcher<S> | ComparisonEntry<S>
  )[];
  /** Tries every problem, although an earlier one was stopped, and keeps each in the row's `runs`. */
  perProblem?: boolean;
  /** Called before each search, off the clock, to show how far a long comparison has come. */
  onRun?: (progress: ComparisonProgress) => void;
}

/**
 * How far a comparison has come.
 *
 * @category Comparing
 */
export interface ComparisonProgress {
  /** Every row first searches for its answers. Then those that finished are timed. */
  phase: "searching" | "timing";
  /** The name of the row that is about to run. */
  strategy: string;
  /** How many searches of this phase are done, or were left out. */
  done: number;
  /** How many a phase has: the rows times the problems. */
  total: number;
}

const RULES: OptionRules = {
  ...limitRules,
  strategies: {
    accepts: (value) => Array.isArray(value) && value.length > 0,
    expected: "an array of at least one strategy, such as [bfs, aStar]",
  },
  perProblem: { accepts: (value) => typeof value === "boolean", expected: "true or false" },
  onRun: CALLBACK,
};

/**
 * Runs strategies side by side on one problem, and gives a row for each. One that the space does not
 * support is skipped with the reason, and one that runs away is stopped. A path that another beats
 * is marked, and a broken promise of optimality gets a `warning`.
 *
 * Your own searcher's path is replayed to check it, and the searcher is stopped even if it ignores
 * its options, as long as it keeps asking the space for moves. Each strategy runs once for its
 * answer, warms up for 40 ms, and is then timed five times, or for one second if that is fewer.
 * A search that ran until a limit is timed only once.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract in a way that would
 * stop every strategy, or if a start is changed in place.
 *
 * @example
 * ```ts
 * import { bfs, compare, greedy } from "@statespace/core";
 *
 * const space = { neighbors: (n: number) => [n + 1, n * 2], goal: (n: number) => n === 10, key: String };
 * const rows = compare(space, 1, { strategies: [bfs, greedy] });
 * console.log(rows[0].strategy, rows[0].cost, rows[0].optimal); // bfs 4 true
 * ```
 *
 * @category Comparing
 */
export function compare<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: CompareOptions<NoInfer<S>>,
): ComparisonRow[];
/**
 * Runs strategies side by side on a set of problems, and gives a row of totals for each.
 *
 * @throws {@link SearchError} as for one problem, and if the set is empty.
 *
 * @category Comparing
 */
export function compare<S>(
  problems: readonly Problem<S>[],
  options?: CompareOptions<NoInfer<S>>,
): ComparisonRow[];
export function compare<S>(first: unknown, second?: unknown, third?: unknown): ComparisonRow[] {
  const isSet = Array.isArray(first);
  const problems = (isSet ? first : [{ space: first, start: second }]) as Problem<S>[];
  const options = (isSet ? second : third) as CompareOptions<S> | undefined;
  checkProblems(problems);
  checkOptions(options, RULES);

  const { strategies, perProblem = false, onRun, ...limits } = options ?? {};
  const entrants = listEntrants(strategies, limits);
  const announcer = (phase: ComparisonProgress["phase"], row: number) => (problem: number) =>
    onRun?.({
      phase,
      strategy: entrants[row].name,
      done: row * problems.length + problem,
      total: entrants.length * problems.length,
    });

  const trials = entrants.map((entrant, row) =>
    runTrial(entrant, problems, perProblem, announcer("searching", row)),
  );
  // Strategies share code, so all are warmed up first. Otherwise one would pay for compiling it.
  for (const trial of trials) warmUp(trial);
  for (const [row, trial] of trials.entries()) timeTrial(trial, announcer("timing", row));
  judgeTrials(trials, problems);
  return trials.map((trial) => rowOf(trial, problems.length, perProblem));
}
