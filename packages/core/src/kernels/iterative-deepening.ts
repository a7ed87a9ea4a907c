import type { Closest } from "../contract/result.js";
import { isCheaper } from "../space/costs.js";
import { costOverflow } from "../space/misuse.js";
import { FloatColumn, IntColumn } from "../store/columns.js";
import { KeyStack } from "../store/key-stack.js";
import { ValueColumn } from "../store/value-column.js";
import { checkPathCost } from "./best-first.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";
import { isCloser } from "./search-tree.js";

/**
 * IDA*: depth-first searches that give up where g + h passes a bound, each with the least bound
 * that the one before exceeded. It stores only the current path and the siblings still to try, and
 * never steps onto its own path, so it ends on every finite space.
 */
export class IterativeDeepening<S> implements Kernel<S> {
  stored = 0;
  private readonly context: SearchContext<S>;
  private readonly path = new ValueColumn<S>();
  private readonly pathKeys = new KeyStack();
  private depth = 0;
  private pathCost = 0;
  /** The stack of states still to try, each with its cost and its depth. */
  private readonly waiting = new ValueColumn<S>();
  private readonly waitingCosts = new FloatColumn();
  private readonly waitingDepths = new IntColumn();
  private waitingCount = 0;
  private nextCheck = 0;
  private bound = -1;
  private nextBound = Infinity;
  private pruned = false;
  private found = false;
  private best: Closest<S> | undefined = undefined;
  /** How many states `best.path` shares with `path`, so that a new best copies only the rest. */
  private sharedDepth = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  start(): void {
    const { space, starts } = this.context;
    for (const start of starts) this.nextBound = Math.min(this.nextBound, space.heuristic(start));
    this.bound = this.nextBound;
    this.beginIteration();
  }

  advance(budget: number): boolean {
    const { context } = this;
    for (let left = budget; ; left--) {
      while (this.waitingCount === 0) {
        if (this.nextBound === Infinity) return true;
        this.bound = this.nextBound;
        this.beginIteration();
      }
      const top = this.waitingCount - 1;
      const state = this.waiting.get(top);
      this.found = context.space.isGoal(state);
      if (left === 0 && !this.found) return false;

      this.waitingCount = top;
      this.backtrackTo(this.waitingDepths.values[top]);
      this.path.set(this.depth++, state);
      this.pathKeys.push(context.space.key(state));
      this.pathCost = this.waitingCosts.values[top];
      if (this.found) return true;
      const { states, costs, count } = context.expand(state, "forward");
      for (let i = 0; i < count; i++) this.consider(states[i], this.pathCost + costs[i]);
      context.noteFrontier(this.waitingCount);
    }
  }

  private beginIteration(): void {
    this.nextBound = Infinity;
    this.pruned = false;
    this.backtrackTo(0);
    for (const start of this.context.starts) this.consider(start, 0);
    this.context.noteFrontier(this.waitingCount);
  }

  private backtrackTo(depth: number): void {
    for (; this.depth > depth; this.depth--) this.pathKeys.pop();
    this.sharedDepth = Math.min(this.sharedDepth, depth);
  }

  private consider(state: S, g: number): void {
    const { space, maxCost } = this.context;
    if (this.pathKeys.indexOf(space.key(state)) >= 0) return;
    if (g === Infinity) throw costOverflow(state);
    const h = space.heuristic(state);
    if (space.hasHeuristic && !isCheaper(maxCost, g)) this.noteIfClosest(state, g, h);

    if (h === Infinity) return;
    if (isCheaper(maxCost, g + h)) this.pruned = true;
    else if (isCheaper(this.bound, g + h)) this.nextBound = Math.min(this.nextBound, g + h);
    else this.push(state, g);
  }

  private push(state: S, g: number): void {
    const held = this.depth + this.waitingCount;
    if (held >= this.nextCheck) this.nextCheck = this.context.guard.admit(held);
    this.stored = Math.max(this.stored, held + 1);
    this.waiting.set(this.waitingCount, state);
    this.waitingCosts.set(this.waitingCount, g);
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
    if (!this.found) return this.pruned ? "pruned" : "unreachable";
    const path = Array.from({ length: this.depth }, (_, depth) => this.path.get(depth));
    const cost = this.context.space.pathCost(path);
    checkPathCost(path, this.pathCost, cost);
    return { path, cost };
  }

  closest(): Closest<S> | undefined {
    return this.best && { ...this.best, cost: this.context.space.pathCost(this.best.path) };
  }

  frontier(): S[] {
    return Array.from({ length: this.waitingCount }, (_, i) => this.waiting.get(i));
  }

  release(): void {
    this.waitingDepths.release();
    this.waitingCosts.release();
    this.pathKeys.release();
  }
}
