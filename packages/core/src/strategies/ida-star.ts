import type { SearchOptions } from "../contract/options.js";
import type { Closest, FrontierNode, SearchResult } from "../contract/result.js";
import { isCloser } from "../engine/closest.js";
import { Kernel, type Outcome } from "../engine/kernel.js";
import { strategy } from "../engine/strategy.js";
import { CLEARLY } from "../space/cost-sum.js";
import { inPlaceOf } from "../space/in-place.js";
import { costOverflow, fewerMoves } from "../space/misuse.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { CostColumn } from "../store/cost-column.js";
import { hashKey } from "../store/hash.js";
import { KeyStack } from "../store/key-stack.js";
import { NONE } from "../store/parents.js";
import { ValueColumn } from "../store/value-column.js";
import { InPlaceDeepening } from "./ida-star-in-place.js";
import { DeepeningBound } from "./shared/deepening-bound.js";

/**
 * Iterative-deepening A*: finds a path of the least cost, provided that the heuristic never
 * overestimates, in memory linear in the depth. It repeats work, so it suits puzzles with few
 * distinct costs and few routes to each state. It ends on every finite space, but may need
 * exponential time to prove a goal unreachable. Since memory never stops it, `maxExpansions` is 20
 * million by default.
 *
 * Of the moves within the bound, it follows the last that `neighbors` gives first.
 *
 * If the space has `inPlace`, it changes one copy of the start, follows moves in their order, and
 * allocates nothing for a move. It then looks for no cycles, so it may reach a limit where it would
 * have proven a goal unreachable.
 *
 * @throws {@link SearchError} if the space or an option breaks its contract.
 *
 * @example
 * ```ts
 * import { idaStar } from "@statespace/core";
 *
 * const result = idaStar<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @function
 * @category Strategies
 */
export const idaStar: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "idaStar",
  promises: "leastCost",
  kernel(context) {
    context.maxExpansions ??= 20_000_000;
    const inPlace = inPlaceOf(context.space);
    return inPlace ? new InPlaceDeepening(context, inPlace) : new IterativeDeepening(context);
  },
});

/** Where the cost of the current path is kept. That of the waiting state `i` is at `i + 1`. */
const PATH = 0;

/**
 * IDA*: depth-first searches that give up where g + h passes a bound, each with the least bound
 * that the one before exceeded. It stores only the current path and the siblings still to try, and
 * never steps onto its own path, so it ends on every finite space.
 */
class IterativeDeepening<S> extends Kernel<S> {
  stored = 0;
  private readonly path = new ValueColumn<S>();
  private readonly pathKeys = new KeyStack(this.context.scratch);
  private depth = 0;
  private readonly costs = new CostColumn(this.context.scratch);
  /** The stack of states still to try, each with its depth and its key's hash. */
  private readonly waiting = new ValueColumn<S>();
  private readonly waitingDepths = this.context.scratch.ints();
  private readonly waitingHashes = this.context.scratch.ints();
  private waitingCount = 0;
  private nextCheck = 0;
  private readonly bound = new DeepeningBound(this.context);
  private generatedBefore = 0;
  /** The least count of moves with which this iteration can end. */
  private leastGenerated = 0;
  private found = false;
  private best: Closest<S> | undefined = undefined;
  /** How many states `best.path` shares with `path`, so that a new best copies only the rest. */
  private sharedDepth = 0;

  start(): void {
    this.bound.aimAtStarts();
    this.beginIteration();
  }

  advance(budget: number): boolean {
    const { context } = this;
    for (let left = budget; ; left--) {
      while (this.waitingCount === 0) {
        // Each iteration repeats the one before, so it cannot see fewer moves.
        if (context.generated < this.leastGenerated) throw fewerMoves(context.starts[0]);
        if (this.bound.next === Infinity) return true;
        this.beginIteration();
      }
      const top = this.waitingCount - 1;
      const state = this.waiting.get(top);
      this.found = context.space.isGoal(state);
      if (left === 0 && !this.found) return false;
      if (!this.found) context.ask(state, "forward");

      this.waitingCount = top;
      this.backtrackTo(this.waitingDepths.values[top]);
      this.path.set(this.depth++, state);
      this.pathKeys.push(context.space.uncheckedKey(state), this.waitingHashes.values[top]);
      this.costs.setParts(PATH, this.costs.costOf(top + 1), this.costs.roundingsOf(top + 1));
      if (this.found) return true;
      const { states, costs, count } = context.expand(state, "forward");
      this.costs.reserve(top + count + 1);
      for (let i = 0; i < count; i++) this.consider(states[i], PATH, costs[i]);
      context.noteFrontier(this.waitingCount);
    }
  }

  private beginIteration(): void {
    const { generated } = this.context;
    this.leastGenerated = generated + (generated - this.generatedBefore);
    this.generatedBefore = generated;
    this.bound.raise();
    this.backtrackTo(0);
    this.costs.reserve(this.context.starts.length);
    for (const start of this.context.starts) this.consider(start, NONE, 0);
    this.context.noteFrontier(this.waitingCount);
  }

  private backtrackTo(depth: number): void {
    for (; this.depth > depth; this.depth--) this.pathKeys.pop();
    this.sharedDepth = Math.min(this.sharedDepth, depth);
  }

  private consider(state: S, parent: number, step: number): void {
    const { context, costs, best } = this;
    const { space } = context;
    const key = space.key(state);
    const hash = hashKey(key);
    if (this.pathKeys.indexOf(key, hash) >= 0) return;
    const id = this.waitingCount + 1;
    costs.extend(id, parent, step);
    const g = costs.costOf(id);
    if (g === Infinity) throw costOverflow(state);
    const h = space.heuristic(state);
    const mayBeClosest = best === undefined ? space.hasHeuristic : h * CLEARLY <= best.heuristic;
    if (mayBeClosest && !context.isTooDear(costs.get(id))) this.noteIfClosest(state, g, h);
    if (this.bound.admits(costs, id, h)) this.push(state, hash);
  }

  private push(state: S, hash: number): void {
    const held = this.depth + this.waitingCount;
    if (held >= this.nextCheck) this.nextCheck = this.context.guard.admit(held);
    this.stored = Math.max(this.stored, held + 1);
    this.waiting.set(this.waitingCount, state);
    this.waitingHashes.set(this.waitingCount, hash);
    this.waitingDepths.set(this.waitingCount++, this.depth);
  }

  private noteIfClosest(state: S, cost: number, heuristic: number): void {
    const { best } = this;
    if (best !== undefined && !isCloser(heuristic, cost, best.heuristic, best.cost)) return;
    const path = best?.path ?? [];
    path.length = this.sharedDepth;
    for (; this.sharedDepth < this.depth; this.sharedDepth++) {
      path.push(this.path.get(this.sharedDepth));
    }
    path.push(state);
    this.best = { path, cost, heuristic };
  }

  outcome(): Outcome<S> {
    if (!this.found) return this.bound.pruned ? "maxCost" : "unreachable";
    const path = Array.from({ length: this.depth }, (_, depth) => this.path.get(depth));
    return this.context.pathThrough(path, this.costs.costOf(PATH));
  }

  override closest(): Closest<S> | undefined {
    return this.best && this.context.closestThrough(this.best.path, this.best.heuristic);
  }

  upcoming(count: number): S[] {
    const length = Math.min(count, this.waitingCount);
    return Array.from({ length }, (_, i) => this.waiting.get(this.waitingCount - 1 - i));
  }

  frontier(): S[] {
    return Array.from({ length: this.waitingCount }, (_, i) => this.waiting.get(i));
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { space } = this.context;
    const nodes = this.frontier().map((state, i): FrontierNode<S> => {
      const depth = this.waitingDepths.values[i];
      return {
        state,
        cost: this.costs.costOf(i + 1),
        ...(depth > 0 && { parent: this.path.get(depth - 1) }),
      };
    });
    return () =>
      nodes
        .toReversed()
        .map((node) =>
          space.hasHeuristic ? { ...node, heuristic: space.heuristic(node.state) } : node,
        );
  }
}
