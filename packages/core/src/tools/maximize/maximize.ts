import { CALLBACK, limitRules } from "../../contract/option-rules.js";
import type { SearchStats } from "../../contract/result.js";
import { callable } from "../../engine/callable.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { NO_COST } from "../../space/cost-sum.js";
import { replay } from "../../space/replay.js";
import type { Starts } from "../../space/starts.js";
import type { ExplorableSpace } from "../../space/state-space.js";
import { BranchAndBound } from "./branch-and-bound.js";
import { gainOverflow, mergedStates } from "./misuse.js";
import type { Step } from "./steps.js";
import type { MaximizeOptions, MaximumResult, MaximumSolution } from "./types.js";

/**
 * Finds the path of the greatest total gain, in a space without cycles. A path ends at the first
 * goal that it meets or, if the space has no `goal`, anywhere. Costs and gains may be negative, and
 * each of any parallel moves has its own.
 *
 * Without a `bound` it works out each state once, in time and memory linear in the moves. With one it
 * follows the most promising move first, and leaves out what cannot beat its best path. At a limit of
 * yours it gives its best path so far as `"found"`, with the limit's `reason` and a proven
 * `upperBound`. At any other it is `"stopped"`, with that path as `best`.
 *
 * @throws {@link SearchError} if it meets a cycle, if a path proves the bound too low, or if the
 * space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { defineSpace, maximize } from "@statespace/core";
 *
 * // Cut a rod of length 8 into pieces, which sell at these prices by length.
 * const prices = [1, 5, 8, 9, 10, 17, 17, 20];
 * const rod = defineSpace({
 *   moves: (left: number) => prices.slice(0, left).map((cost, i) => ({ to: left - i - 1, cost, move: i + 1 })),
 * });
 * const best = maximize(rod, 8);
 * if (best.status === "found") console.log(best.total, best.moves); // 22 [ 2, 6 ]
 * ```
 *
 * @function
 * @category Tools
 */
export const maximize = /* @__PURE__ */ callable<MaximizeOptions<unknown>>("maximize", {
  rules: /* @__PURE__ */ Object.assign({}, limitRules, {
    gain: CALLBACK,
    bound: CALLBACK,
    onSolution: CALLBACK,
  }),
  canWait: true,
  goal: "optional",
  task: (context, options) => new Maximizing(context, options),
}) as <S, M = unknown>(
  space: ExplorableSpace<S, M>,
  start: S | Starts<S>,
  options?: MaximizeOptions<NoInfer<S>, NoInfer<M>>,
) => MaximumResult<S, M>;

/**
 * Under `maxCost`, the best way on from a state depends on what it has cost to get there. Telling
 * those costs apart is slow, so that is left to a second pass, if the limit gets in the first one's way.
 */
class Maximizing<S> implements Task<S, MaximumResult<S>> {
  private readonly context: SearchContext<S>;
  private readonly options: MaximizeOptions<S>;
  private search: BranchAndBound<S>;
  private isSecondPass = false;
  private storedBefore = 0;
  /** The latest that `onSolution` has had, and the greatest gain that was considered for it. */
  private reported: MaximumSolution<S> | undefined = undefined;
  private considered = -Infinity;

  constructor(context: SearchContext<S>, options: MaximizeOptions<S>) {
    context.moves.allowsNegativeCosts = true;
    this.context = context;
    this.options = options;
    context.keepNames();
    this.search = this.newSearch();
  }

  private newSearch(): BranchAndBound<S> {
    return new BranchAndBound(this.context, this.options, this.isSecondPass, (total) => {
      if (this.options.onSolution === undefined || total <= this.considered) return;
      this.considered = total;
      this.report(this.solution());
      this.context.guard.check();
    });
  }

  get stored(): number {
    return Math.max(this.storedBefore, this.search.prospects.registry.size);
  }

  start(): void {
    this.search.start();
  }

  advance(budget: number): boolean {
    const { context, search } = this;
    if (!search.advance(budget)) return false;
    if (this.isSecondPass || context.maxCost === Infinity) return true;
    if (!search.pruned && this.isAffordable(search.bestSteps())) return true;
    this.storedBefore = this.stored;
    this.isSecondPass = true;
    this.considered = this.reported?.total ?? -Infinity;
    this.search = this.newSearch();
    this.search.start();
    return false;
  }

  upcoming(count: number): S[] {
    return this.search.frontier(count);
  }

  frontier(): S[] {
    return this.search.frontier();
  }

  conclude(ending: Ending, stats: SearchStats): MaximumResult<S> {
    const { context, search } = this;
    search.unwind();
    const latest = this.solution();
    this.report(latest);
    const best = this.reported;
    if (best === undefined) {
      if (ending !== "finished") return { status: "stopped", reason: ending, stats };
      return search.pruned
        ? { status: "stopped", reason: "maxCost", stats }
        : { status: "unreachable", stats };
    }
    if (ending === "finished") return { status: "found", ...best, upperBound: best.total, stats };
    const upperBound = Math.max(best.total, search.upperBound());
    if (context.isCallersLimit(ending)) {
      return { status: "found", ...best, upperBound, reason: ending, stats };
    }
    return { status: "stopped", reason: ending, best: { ...best, upperBound }, stats };
  }

  private report(solution: MaximumSolution<S> | undefined): void {
    if (solution === undefined || solution.total <= (this.reported?.total ?? -Infinity)) return;
    this.reported = solution;
    this.options.onSolution?.({
      ...solution,
      path: [...solution.path],
      moves: [...solution.moves],
    });
  }

  private solution(): MaximumSolution<S> | undefined {
    const { search } = this;
    const steps = search.bestSteps();
    if (steps.length === 0 || !this.isAffordable(steps)) return undefined;
    const { path, moves } = this.pathOf(steps);
    const total = steps.reduce((sum, { gain }) => sum + gain, 0);
    if (!Number.isFinite(total)) throw gainOverflow(path.at(-1));
    return { total, path, moves, upperBound: Math.max(total, search.upperBound()) };
  }

  /** The search has expanded only the first state of each key. Where it has met others, it replays. */
  /** Only the states that were released are made again, since the path may fill memory. */
  private pathOf(steps: readonly Step[]): { path: S[]; moves: unknown[] } {
    const { context, search } = this;
    const { registry, variants } = search.prospects;
    const path = steps.map(({ to }) => registry.get(to));
    for (let step = 1; registry.hasReplaced && step < path.length; step++) {
      if (path[step] !== undefined) continue;
      const matcher = () => (state: S) => registry.find(state) === steps[step].to;
      const move = path.slice(step - 1, step + 1);
      [, path[step]] = replay(context.space, move, { list: context.moves, matcher }).path;
    }
    const names = steps.slice(1).map(({ name }) => name);
    if (!variants.hasSeenOne) return { path, moves: names };
    const { moves = names } = replay(context.space, path, {
      list: context.moves,
      rank: ({ costs }, move, step) =>
        search.gainOf(path[step - 1], move, context.nameOf(move)) === steps[step].gain
          ? costs[move]
          : Infinity,
      refuse: (from, _to, step) => mergedStates(from, registry.get(steps[step - 1].to)),
    });
    return { path, moves };
  }

  private isAffordable(steps: readonly Step[]): boolean {
    let paid = NO_COST;
    return steps.every(({ cost }) => !this.context.isTooDear((paid = paid.plus(cost))));
  }
}
