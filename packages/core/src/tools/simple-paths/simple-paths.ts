import type { SearchLimits } from "../../contract/options.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending } from "../../engine/task.js";
import { NO_COST, type CostSum } from "../../space/cost-sum.js";
import { requireStart, type Starts } from "../../space/starts.js";
import type { Key, StateSpace } from "../../space/state-space.js";
import type { IntColumn } from "../../store/columns.js";
import { KeyStack } from "../../store/key-stack.js";
import { ValueColumn } from "../../store/value-column.js";
import {
  listLazily,
  type CheapestPaths,
  type PathTask,
  type PricedPath,
} from "../shared/path-list.js";
import { coverage, type Coverage } from "../shared/coverage.js";

/**
 * Every path to a goal that repeats no state, each found only when you ask for it, depth first in
 * the order of `neighbors`. A path ends at the first goal that it meets, and parallel moves count
 * once, at the least cost. The dearest of them is the longest path.
 *
 * Memory is linear in the length of a path, besides a bounded record of dead ends, which it walks at
 * most once for each path. There can be exponentially many paths, and `maxCost` bounds their length.
 * The heuristic is ignored.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { simplePaths } from "@statespace/core";
 *
 * const stairs = { neighbors: (n: number) => (n < 3 ? [n + 1, n + 2] : []), goal: (n: number) => n === 3, key: String };
 * console.log([...simplePaths(stairs, 0)].map(({ path }) => path.join("")).join()); // 0123,013,023
 * ```
 *
 * @category Tools
 */
export function simplePaths<S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options: SearchLimits = {},
): CheapestPaths<S> {
  requireStart("simplePaths", arguments.length);
  return listLazily((context) => new Backtracking(context), space, start, options);
}

/** An endless space has endless dead ends, so only so many are remembered. */
const MAX_DEAD_ENDS = 2 ** 16;

/** A way to go on from the first `depth` states of the path. */
interface Step<S> {
  state: S;
  key: Key;
  depth: number;
  sum: CostSum;
}

/**
 * As in Tarjan's listing of cycles, a state that led to no goal stays barred until the search leaves
 * a state before it that did lead to one. Only then can a way out of the dead end have opened.
 */
class Backtracking<S> implements PathTask<S> {
  stored = 0;
  latest: PricedPath<S> | undefined = undefined;
  private readonly context: SearchContext<S>;
  private readonly path = new ValueColumn<S>();
  /** The keys of the path, each followed by those of the dead ends that lie off it. */
  private readonly barred: KeyStack;
  /** By depth, the place of the path's key among them. */
  private readonly places: IntColumn;
  /** How many states of the path have led to a goal, or to a move that `maxCost` hides. */
  private fruitful = 0;
  private depth = 0;
  private readonly waiting = new ValueColumn<Step<S>>();
  private waitingCount = 0;
  private admitted = 0;
  private pruned = false;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.barred = new KeyStack(context.scratch);
    this.places = context.scratch.ints();
  }

  start(): void {
    const { starts } = this.context;
    this.queue(starts, new Float64Array(starts.length), starts.length, NO_COST);
  }

  advance(budget: number): boolean {
    const { context } = this;
    this.latest = undefined;
    for (let left = budget; this.waitingCount > 0;) {
      const step = this.waiting.get(this.waitingCount - 1);
      while (this.depth > step.depth) this.retreat();
      if (this.barred.indexOf(step.key) >= 0) {
        this.waitingCount--;
        continue;
      }
      const isGoal = context.space.isGoal(step.state);
      if (left === 0 && !isGoal) return false;
      this.waitingCount--;
      this.places.set(this.depth, this.barred.size);
      this.path.set(this.depth++, step.state);
      this.barred.push(step.key);
      if (isGoal) return this.accept(step.sum.value);
      left--;
      const { states, costs, count } = context.expand(step.state, "forward");
      this.queue(states, costs, count, step.sum);
    }
    return true;
  }

  private retreat(): void {
    const { barred } = this;
    const place = this.places.values[--this.depth];
    if (this.fruitful <= this.depth && barred.size - this.depth <= MAX_DEAD_ENDS) return;
    this.fruitful = Math.min(this.fruitful, this.depth);
    while (barred.size > place) barred.pop();
  }

  private accept(cost: number): true {
    this.fruitful = this.depth;
    const path = Array.from({ length: this.depth }, (_, depth) => this.path.get(depth));
    this.latest = { path, cost: this.context.vouchForPath(path, cost) };
    return true;
  }

  private queue(states: readonly S[], costs: Float64Array, count: number, from: CostSum): void {
    const { context, depth } = this;
    const steps = new Map<Key, Step<S>>();
    for (let i = 0; i < count; i++) {
      const key = context.space.key(states[i]);
      const sum = from.plus(costs[i]);
      if (this.barred.indexOf(key) >= 0 || sum.value >= (steps.get(key)?.sum.value ?? NaN))
        continue;
      steps.set(key, { state: states[i], key, depth, sum });
    }
    for (const step of [...steps.values()].reverse()) {
      if (context.isTooDear(step.sum)) {
        this.pruned = true;
        this.fruitful = depth;
      } else this.push(step);
    }
    context.noteFrontier(this.waitingCount);
  }

  private push(step: Step<S>): void {
    const held = this.depth + this.waitingCount;
    if (held >= this.admitted) this.admitted = this.context.guard.admit(held);
    this.stored = Math.max(this.stored, held + 1);
    this.waiting.set(this.waitingCount++, step);
  }

  conclude(ending: Ending): Coverage {
    if (ending === "finished") this.context.vouchForAll();
    return coverage(ending, this.pruned);
  }
}
