import type { Closest, FrontierNode } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Kernel, type Outcome } from "../../engine/kernel.js";

export interface FirstPass<S> extends Kernel<S> {
  /** Valid once it has finished: whether `maxCost` may have kept it from the right answer. */
  readonly isInconclusive: boolean;
}

/**
 * For a strategy that keeps the first route to each state. Under `maxCost` that route may be too
 * dear to finish where a later one is not. Following every cheaper route is slow, so that is left to
 * a second pass, which runs only if the limit has in fact got in the way.
 */
export function withSecondPass<S>(
  context: SearchContext<S>,
  first: FirstPass<S>,
  second: () => Kernel<S>,
): Kernel<S> {
  return context.maxCost === Infinity ? first : new TwoPasses(context, first, second);
}

class TwoPasses<S> extends Kernel<S> {
  private readonly first: FirstPass<S>;
  private readonly second: () => Kernel<S>;
  private pass: Kernel<S>;

  constructor(context: SearchContext<S>, first: FirstPass<S>, second: () => Kernel<S>) {
    super(context);
    this.pass = this.first = first;
    this.second = second;
  }

  get stored(): number {
    return Math.max(this.first.stored, this.pass.stored);
  }

  start(): void {
    this.pass.start();
  }

  advance(budget: number): boolean {
    const pauseAt = this.context.expanded + budget;
    if (!this.pass.advance(budget)) return false;
    if (this.pass !== this.first || !this.first.isInconclusive) return true;
    this.pass = this.second();
    this.pass.start();
    return this.pass.advance(pauseAt - this.context.expanded);
  }

  outcome(): Outcome<S> {
    return this.pass.outcome();
  }

  override closest(): Closest<S> | undefined {
    return this.pass.closest();
  }

  upcoming(count: number): S[] {
    return this.pass.upcoming(count);
  }

  frontier(): S[] {
    return this.pass.frontier();
  }

  saveFrontier(): () => FrontierNode<S>[] {
    return this.pass.saveFrontier();
  }
}
