import type { SearchContext } from "../context.js";
import { Slots } from "./slots.js";

/** Counts what a strategy of one's own holds, for its statistics and for `maxStates`. */
export class Holdings<S> {
  /** The nodes in all its queues. */
  queued = 0;
  /** The keys in all its reached sets. */
  reached = 0;
  /** The most states held at once. Queues, sets and a path share them, so the largest counts. */
  peak = 0;
  /** Those of the queues that are not empty. */
  readonly busy = new Set<Slots<S>>();
  /** Those of the queue that the next nodes are likely to come from. */
  lastPopped: Slots<S> | undefined = undefined;
  private readonly spare: Slots<S>[] = [];
  private readonly context: SearchContext<S>;
  private admitted = 0;

  constructor(context: SearchContext<S>) {
    this.context = context;
  }

  borrowSlots(): Slots<S> {
    const slots = this.spare.pop() ?? new Slots<S>(this.context.scratch);
    this.busy.add(slots);
    return slots;
  }

  returnSlots(slots: Slots<S>): void {
    slots.clear();
    if (this.lastPopped === slots) this.lastPopped = undefined;
    this.busy.delete(slots);
    this.spare.push(slots);
  }

  /** Throws unless the strategy may hold so many states. */
  hold(count: number): void {
    if (count <= this.peak) return;
    if (count > this.admitted) this.admitted = this.context.guard.admit(count - 1);
    this.peak = count;
  }
}
