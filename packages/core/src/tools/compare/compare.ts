import {
  CALLBACK,
  checkOptions,
  FLAG,
  limitRules,
  type OptionRules,
} from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import { callableFrom, type Awaiter } from "../../engine/callable.js";
import { StepRun, type Steps } from "../../engine/step-run.js";
import type { Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";
import type { StrategyName } from "../../strategies/all.js";
import { attempt, type Attempt } from "./attempt.js";
import { rowsOf } from "./comparison-rows.js";
import { listEntrants, type ComparisonEntry, type Searcher } from "./entrants.js";
import { checkProblems, type Problem } from "./problem.js";
import { isSettled, type ComparisonResult } from "./result.js";
import type { ComparisonRow } from "./row.js";
import { timeRow, warmUp } from "./timing.js";

/**
 * The options of {@link compare}. The limits apply to each search on its own, and `timeoutMs` is
 * 1,000 unless you set it or `maxExpansions`.
 *
 * @category Comparing
 */
export interface CompareOptions<S> extends SearchLimits {
  /**
   * What to run, in this order: strategies or their names, searchers of your own with the same
   * signature, and entries with settings of their own. The default is all {@link strategies} but
   * `anytimeAStar`, `beam` and `dominanceAStar`, which want options.
   */
  strategies?: readonly (StrategyName | Searcher<S> | ComparisonEntry<S>)[];
  /** Tries every problem, although an earlier one was stopped, and keeps each in the row's `runs`. */
  perProblem?: boolean;
  /** Called before each search, off the clock, to show how far a long comparison has come. */
  onRun?: (progress: ComparisonProgress) => void;
  /**
   * Called as soon as a strategy has its answer to a problem. Its `medianMs` is the time of that one
   * search, since timing comes later.
   */
  onResult?: (result: ComparisonResult) => void;
  /** How many times each search is timed. The default is five, or fewer if a row's take over a second. */
  repeat?: number;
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

/** The options that decide what a run does, besides the limits. */
export const RUN_RULES: OptionRules = {
  strategies: {
    accepts: (value) => Array.isArray(value) && value.length > 0,
    expected: "an array of at least one strategy, such as [bfs, aStar]",
  },
  repeat: {
    accepts: (value) => Number.isInteger(value) && (value as number) >= 1,
    expected: "a whole number of at least 1",
  },
};

const RULES: OptionRules = {
  ...limitRules,
  ...RUN_RULES,
  perProblem: FLAG,
  onRun: CALLBACK,
  onResult: CALLBACK,
};

/**
 * Runs strategies side by side on one problem or on a set, and gives a row for each. One that the
 * space does not support is skipped with the reason, and one that runs away is stopped. A path that
 * another beats is marked, and a broken promise of optimality gets a `warning`.
 *
 * Your own searcher's path is replayed to check it. It is stopped if it keeps asking for moves
 * well past a limit. Each strategy runs once for its answer, warms up for 40 ms, and is then timed
 * five times, or for one second if that is fewer.
 * A search that ran until a limit, or that made requests, is timed only once.
 *
 * Under {@link createSearch} and {@link searchAsync}, a step is one whole search.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract in a way that would
 * stop every strategy, if a start is changed in place, or if the set is empty.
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
 * @function
 * @category Comparing
 */
export const compare = /* @__PURE__ */ callableFrom(
  "compare",
  function (first: unknown, second?: unknown, third?: unknown) {
    const [problems, options] = Array.isArray(first)
      ? [first, second]
      : [[{ space: first, start: second }], third];
    return new StepRun(
      comparing(problems as Problem<unknown>[], options as CompareOptions<unknown>, this?.awaiter),
    );
  },
) as {
  /** Compares strategies on one problem. */
  <S>(
    space: StateSpace<S>,
    start: S | Starts<S>,
    options?: CompareOptions<NoInfer<S>>,
  ): ComparisonRow[];
  /** Compares strategies on a set of problems, and gives a row of totals for each. */
  <S>(problems: readonly Problem<S>[], options?: CompareOptions<NoInfer<S>>): ComparisonRow[];
};

/** Yields before each search, with the work that the answers so far have taken. */
function* comparing<S>(
  problems: readonly Problem<S>[],
  options: CompareOptions<S> | undefined,
  awaiter: Awaiter | undefined,
): Steps<ComparisonRow[]> {
  checkProblems(problems);
  checkOptions(options, RULES);
  const { strategies, perProblem = false, onRun, onResult, repeat, ...limits } = options ?? {};
  const entrants = listEntrants(strategies, limits);
  const announce = (phase: ComparisonProgress["phase"], row: number, problem: number): void =>
    onRun?.({
      phase,
      strategy: entrants[row].name,
      done: row * problems.length + problem,
      total: entrants.length * problems.length,
    });

  const work = { expanded: 0, generated: 0, stored: 0, peakFrontier: 0 };
  const rows = entrants.map((): Attempt<S>[] => []);
  const finished = new Set(entrants);
  for (const entrant of entrants) {
    for (let problem = 0; problem < problems.length && finished.has(entrant); problem++) {
      yield work;
      announce("searching", entrant.row, problem);
      const made = yield* attempt(entrant, problems, problem, awaiter);
      const { result } = made;
      rows[entrant.row].push(made);
      work.expanded += result.expanded ?? 0;
      work.generated += result.generated ?? 0;
      work.stored = Math.max(work.stored, result.stored ?? 0);
      if (!perProblem && !isSettled(result)) finished.delete(entrant);
      onResult?.({ ...result });
    }
  }

  // Strategies share code, so all are warmed up first. Otherwise one would pay for compiling it.
  const timings = [
    ...Array.from(finished, (entrant) => warmUp(entrant, rows[entrant.row])),
    ...Array.from(finished, (entrant) =>
      timeRow(entrant, rows[entrant.row], repeat, (problem) =>
        announce("timing", entrant.row, problem),
      ),
    ),
  ];
  for (const searches of timings) while (!searches.next().done) yield work;
  const results = rows.map((attempts) => attempts.map(({ result }) => result));
  return rowsOf(results, problems.length, perProblem);
}
