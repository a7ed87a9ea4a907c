import { checkOptions, limitRules } from "../../contract/option-rules.js";
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { awaitRun, CONCURRENCY_RULES } from "../../engine/async/awaited-run.js";
import type { AsyncOptions } from "../../engine/async/search-async.js";
import type { Awaiter } from "../../engine/callable.js";
import type { AsyncSpace } from "../../space/async-space.js";
import { attempt, type Waiting } from "./attempt.js";
import { RUN_RULES, type CompareOptions } from "./compare.js";
import { listEntrants } from "./entrants.js";
import { checkProblems, type Problem } from "./problem.js";
import type { ComparisonResult } from "./result.js";
import { timeAlone } from "./timing.js";

/**
 * The runs of a comparison, to be made one at a time, in any order.
 *
 * @category Comparing
 */
export interface ComparisonPlan {
  /** The names of the rows. */
  readonly strategies: readonly string[];
  /**
   * Runs the strategy of one row on one problem, and times it. Both count from 0.
   *
   * @param beforeSearch - Called before each search of the run with its time limit, which may be
   * `Infinity`, so that a supervisor can end one that never returns.
   * @throws What {@link compare} would throw for this run. The plan can still be used.
   */
  run(row: number, problem: number, beforeSearch?: (timeoutMs: number) => void): ComparisonResult;
  /** The same for a space that may be async. It takes the plan's `concurrency`. */
  runAsync(
    row: number,
    problem: number,
    beforeSearch?: (timeoutMs: number) => void,
  ): Promise<ComparisonResult>;
}

/**
 * Prepares a comparison whose runs you hand out yourself, to workers or to other machines.
 * {@link comparisonRows} turns their results into the rows that {@link compare} would give.
 *
 * A strategy warms up on its first run. Without `repeat`, a search is then timed five times, or for
 * 10 ms if that is fewer, so a longer one is made only once.
 *
 * @throws {@link SearchError} if a problem or an option is bad.
 *
 * @example
 * ```ts
 * import { comparisonRows, planComparison } from "@statespace/core";
 * import { primeSpace } from "@statespace/prime-path";
 *
 * const plan = planComparison([{ space: primeSpace(8179), start: 1033 }], { strategies: ["bfs", "dfs"] });
 * const rows = comparisonRows([plan.run(1, 0), plan.run(0, 0)]);
 * console.log(rows[0].strategy, rows[0].cost, rows[1].optimal); // bfs 6 false
 * ```
 *
 * @category Comparing
 */
export function planComparison<S>(
  given: readonly (Omit<Problem<S>, "space"> & { space: AsyncSpace<S> })[],
  options?: Omit<CompareOptions<NoInfer<S>>, "perProblem" | "onRun" | "onResult"> & AsyncOptions,
): ComparisonPlan {
  const problems = given as readonly Problem<S>[];
  checkProblems(problems);
  checkOptions(options, { ...limitRules, ...RUN_RULES, ...CONCURRENCY_RULES });
  const { strategies, repeat, concurrency, ...limits } = options ?? {};
  const entrants = listEntrants(strategies, limits);
  const timers = entrants.map((entrant) => timeAlone(entrant, repeat));
  const awaiter: Awaiter = (search, space, start, own) =>
    awaitRun([search, space, start, { concurrency, ...(own as object) }], true);

  function* running(
    row: number,
    problem: number,
    beforeSearch?: (timeoutMs: number) => void,
    waits?: Awaiter,
  ): Waiting<ComparisonResult> {
    checkPlace("row", row, entrants.length);
    checkPlace("problem", problem, problems.length);
    const announce = (): void => beforeSearch?.(entrants[row].options.timeoutMs ?? Infinity);
    const made = yield* attempt(entrants[row], problems, problem, waits, announce);
    for (const searches = timers[row](made); !searches.next().done;) announce();
    return made.result;
  }
  return {
    strategies: entrants.map(({ name }) => name),
    run: (...args) => running(...args).next().value as ComparisonResult,
    async runAsync(row, problem, beforeSearch): Promise<ComparisonResult> {
      const steps = running(row, problem, beforeSearch, awaiter);
      let step = steps.next();
      while (!step.done)
        step = await step.value.then(
          (value) => steps.next(value),
          (error) => steps.throw(error),
        );
      return step.value;
    },
  };
}

function checkPlace(what: string, place: number, count: number): void {
  if (Number.isInteger(place) && place >= 0 && place < count) return;
  throw new SearchError(
    "invalid-argument",
    `The plan has no ${what} ${show(place)}. Pass a number from 0 to ${count - 1}.`,
  );
}
