import type { SearchContext } from "../../engine/context.js";
import type { MoveList } from "../../space/move-list.js";
import { StateRegistry } from "../../store/state-registry.js";
import type { Layers } from "./task.js";

/** Stores every state. Ids rise in order of discovery, so a layer is a range of them. */
export class StoredLayers<S> implements Layers<S> {
  private readonly context: SearchContext<S>;
  private readonly registry: StateRegistry<S>;
  private first = 0;
  private next = 0;
  private end = 0;

  constructor(context: SearchContext<S>) {
    context.moves.allowsNegativeCosts = true;
    this.context = context;
    this.registry = new StateRegistry(context.space, context.scratch);
  }

  get count(): number {
    return this.registry.size;
  }

  start(): void {
    for (const start of this.context.starts) this.store(this.context.moves.hold(start));
  }

  advance(budget: number): boolean {
    for (let left = budget; left > 0 && this.next < this.end; left--) {
      this.context.ask(this.registry.get(this.next), "forward");
      this.store(this.context.expand(this.registry.get(this.next++), "forward"));
    }
    return this.next === this.end;
  }

  descend(): void {
    this.first = this.end;
    this.end = this.registry.size;
  }

  sample(most: number): S[] {
    const length = Math.min(most, this.end - this.first);
    return Array.from({ length }, (_, i) => this.registry.get(this.first + i));
  }

  upcoming(count: number): S[] {
    const length = Math.min(count, this.count - this.next);
    return Array.from({ length }, (_, i) => this.registry.get(this.next + i));
  }

  private store({ states, count }: MoveList<S>): void {
    for (let i = 0; i < count; i++) this.registry.intern(states[i]);
  }
}
