import { checkOptions, limitRules, type OptionRules } from "../contract/option-rules.js";
import type { SearchLimits } from "../contract/options.js";
import { SearchError } from "../contract/search-error.js";
import type { Strategy } from "../engine/strategy.js";
import { checkShape } from "../space/check-shape.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import type { StrategyName } from "../strategies/all.js";
import { listEntrants } from "./compare/entrants.js";
import type { ComparisonRow } from "./compare/row.js";
import { timeTrials } from "./compare/timing.js";
import { runTrial, type Problem } from "./compare/trial.js";
import { judgeRow } from "./compare/verdicts.js";

const DEFAULT_TIMEOUT_MS = 1000;

/**
 * The options of {@link compare}. The limits apply to each search on its own, and `timeoutMs` is
 * 1,000 unless you set it or `maxExpansions`.
 *
 * @category Comparing
 */
export interface CompareOptions<S> extends SearchLimits {
  /**
   * What to run, in this order: strategies of this package or their names, and searchers of your own
   * with the same signature. The default is all eight strategies.
   */
  strategies?: readonly (
    | StrategyName
    | Strategy<S>
    | {
        /** The name for its row. */
        name: string;
        /** The searcher. */
        search: Strategy<S>;
      }
  )[];
}

const RULES: OptionRules = {
  ...limitRules,
  strategies: {
    accepts: (value) => Array.isArray(value) && value.length > 0,
    expected: "an array of at least one strategy, such as [bfs, aStar]",
  },
};

/**
 * Runs strategies side by side on one problem, and gives a row for each. One that the space does not
 * support is skipped with the reason, and one that runs away is stopped. A path that another beats
 * is marked, and a broken promise of optimality gets a `warning`.
 *
 * Your own searcher's path is replayed to check it, and the searcher is stopped even if it ignores
 * its options, as long as it keeps asking the space for moves. Each strategy runs once for its
 * answer, warms up for 40 ms, and is then timed five times, or for one second if that is fewer.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract in a way that would
 * stop every strategy.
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

  const { strategies, ...limits } = options ?? {};
  if (limits.maxExpansions === undefined) limits.timeoutMs ??= DEFAULT_TIMEOUT_MS;
  const trials = listEntrants(strategies).map((entrant) => runTrial(entrant, problems, limits));
  timeTrials(trials, problems, limits);
  return trials.map((trial) => judgeRow(trial, trials, problems));
}

function checkProblems<S>(problems: readonly Problem<S>[]): void {
  const isProblem = (each: unknown): boolean =>
    typeof each === "object" && each !== null && "space" in each && "start" in each;
  if (problems.length === 0 || !problems.every(isProblem)) {
    throw new SearchError(
      "invalid-argument",
      "compare needs a space and a start, or an array of at least one { space, start }.",
    );
  }
  for (const { space } of problems) checkShape(space, true);
}
