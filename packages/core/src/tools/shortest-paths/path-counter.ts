import type { SearchContext } from "../../engine/context.js";
import { strongComponents } from "../../graph/strong-components.js";
import { ValueColumn } from "../../store/value-column.js";
import { BackWalk } from "./back-walk.js";
import type { OptimalGraph } from "./optimal-graph.js";

/**
 * Counts loop-free paths, a strongly connected part at a time from the starts on. A path never comes
 * back to a part, so only the routes within one have to be walked one by one. Those steps count as
 * expansions once they repeat a state, which puts them under the limits.
 */
export class PathCounter<S> {
  count = 0n;
  /** By id, 1 if some path goes through it. */
  readonly isUsed: Uint8Array;
  readonly order: Int32Array;
  private readonly context: SearchContext<S>;
  private readonly graph: OptimalGraph;
  private readonly parts: Int32Array;
  /** By id, how many later states still need its count. Counts are long, so each is dropped at 0. */
  private readonly readers: Int32Array;
  private readonly counts = new ValueColumn<bigint | undefined>();
  private readonly walk: BackWalk;
  /** For the part in hand, by id, the paths that enter the part there. */
  private readonly arrivals = new ValueColumn<bigint | undefined>();
  private readonly steps = this.countAll();
  private isWaiting = false;

  constructor(context: SearchContext<S>, graph: OptimalGraph) {
    const { guard } = context;
    const { order, parts } = strongComponents(graph.back, graph.goals, guard);
    this.context = context;
    this.graph = graph;
    this.order = order;
    this.parts = parts;
    this.isUsed = guard.allocate(Uint8Array, graph.back.size);
    this.readers = guard.allocate(Int32Array, graph.back.size);
    for (const id of order) this.forEachEntry(id, (source) => this.readers[source]++);
    for (const goal of graph.goals) this.readers[goal]++;
    this.walk = new BackWalk(
      graph.back,
      (id) => this.arrivals.get(id) !== 0n,
      (from, to) => parts[from] === parts[to],
    );
  }

  advance(budget: number): boolean {
    for (let left = budget; ; left--) {
      if (!this.isWaiting && this.steps.next().done === true) return true;
      this.isWaiting = left === 0;
      if (this.isWaiting) return false;
      this.context.expanded++;
    }
  }

  /** Yields before each step that counts as an expansion. */
  private *countAll(): Generator<void, void, undefined> {
    const { order, parts, arrivals } = this;
    for (let first = 0, end = 0; first < order.length; first = end) {
      for (; end < order.length && parts[order[end]] === parts[order[first]]; end++) {
        arrivals.set(order[end], this.arrivalsAt(order[end]));
      }
      for (let i = first; i < end; i++) {
        const id = order[i];
        if (this.readers[id] === 0) continue;
        const count = end - first === 1 ? (arrivals.get(id) as bigint) : yield* this.countTo(id);
        if (count > 0n) this.isUsed[id] = 1;
        this.counts.set(id, count);
      }
      for (let i = first; i < end; i++) arrivals.set(order[i], undefined);
    }
    for (const goal of this.graph.goals) this.count += this.counts.get(goal) as bigint;
  }

  private arrivalsAt(id: number): bigint {
    this.context.guard.tick();
    let count = this.graph.starts.has(id) ? 1n : 0n;
    this.forEachEntry(id, (source) => {
      const before = this.counts.get(source) as bigint;
      count = count === 0n ? before : count + before;
      if (--this.readers[source] === 0) this.counts.set(source, undefined);
    });
    return count;
  }

  private *countTo(exit: number): Generator<void, bigint, undefined> {
    const { walk, isUsed } = this;
    const seen = new Set<number>();
    let count = 0n;
    walk.begin(exit);
    // The states of the route below this many have been marked as used.
    for (let marked = 0, goesOn = true; goesOn; goesOn = walk.step()) {
      const { route } = walk;
      const id = route[route.length - 1];
      this.context.guard.tick();
      if (seen.has(id)) yield;
      seen.add(id);
      marked = Math.min(marked, route.length - 1);
      if (!walk.hasArrived) continue;
      count += this.arrivals.get(id) as bigint;
      while (marked < route.length) isUsed[route[marked++]] = 1;
    }
    return count;
  }

  /** Visits the predecessors that lie in another part. */
  private forEachEntry(id: number, visit: (source: number) => void): void {
    const { firsts, ends, targets } = this.graph.back;
    for (let move = firsts.values[id]; move < ends.values[id]; move++) {
      if (this.parts[targets.values[move]] !== this.parts[id]) visit(targets.values[move]);
    }
  }
}
