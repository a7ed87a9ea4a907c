import type { SearchContext } from "../context.js";

/** Counts what a strategy of one's own holds, for its statistics and for `maxStates`. */
export class Holdings<S> {
  /** The nodes in all its queues. */
  queued = 0;
  /** The keys in all its reached sets. */
  reached = 0;
  /** The most states held at once. Queues, sets and a path share them, so the largest counts. */
  peak = 0;
  private readonly context: SearchContext<S>;
  private admitted = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  /** Throws unless the strategy may hold so many states. */
  hold(count: number): void {
    if (count <= this.peak) return;
    if (count > this.admitted) this.admitted = this.context.guard.admit(count - 1);
    this.peak = count;
  }
}
