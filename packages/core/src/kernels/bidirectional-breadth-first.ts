import type { SearchSide } from "../contract/options.js";
import { IntColumn } from "../store/columns.js";
import { NONE, traceBack } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { rejectUnlistedGoal, replayForwards } from "./both-ends.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";

/** One side's deepest layer: the ids from `next` up to `end` are still to be expanded. */
interface Front {
  readonly side: SearchSide;
  readonly mark: 0 | 1;
  next: number;
  end: number;
  /** How many states this side has found. */
  found: number;
}

/**
 * Breadth-first search from both ends, a whole layer at a time, which makes the first meeting a
 * shortest one. The sides share one registry, so a layer is a range of ids and one lookup tells
 * whether a state is new, known, or a meeting.
 */
export class BidirectionalBreadthFirst<S> implements Kernel<S> {
  private readonly context: SearchContext<S>;
  private readonly goals: readonly S[];
  private readonly registry: StateRegistry<S>;
  private readonly parents = new IntColumn();
  private readonly marks = new IntColumn();
  private readonly forward: Front = { side: "forward", mark: 0, next: 0, end: 0, found: 0 };
  private readonly backward: Front = { side: "backward", mark: 1, next: 0, end: 0, found: 0 };
  private active: Front = this.backward;
  /** The first id of the layer that the active side is building. */
  private building = 0;
  private currentId = NONE;
  private current!: S;
  /** The id, on the other side, that the current state has a move to or from. */
  private metId = NONE;
  /** The length of the shortest path that could still exist. */
  private leastMoves = 0;
  private pruned = false;

  /** `maxCost` counts moves here, so the space must not have both it and costs. */
  constructor(context: SearchContext<S>, goals: readonly S[]) {
    this.context = context;
    this.goals = goals;
    this.registry = new StateRegistry(context.space, context.guard);
  }

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    for (const goal of this.goals) this.reach(goal);
    this.closeLayer();
    this.active = this.forward;
    for (const start of this.context.starts) this.reach(start);
    this.context.noteFrontier(this.registry.size);
  }

  advance(budget: number): boolean {
    const { context, registry, forward, backward } = this;
    for (let left = budget; this.metId === NONE; left--) {
      if (this.active.next === this.active.end && !this.beginLayer()) return true;
      if (left === 0) return false;
      this.currentId = this.active.next++;
      this.current = registry.get(this.currentId);
      context.expand(this.current, this.active.side, this.visit);
      const waiting = forward.end - forward.next + backward.end - backward.next;
      context.noteFrontier(waiting + registry.size - this.building);
    }
    return true;
  }

  private closeLayer(): void {
    const { active } = this;
    active.next = this.building;
    active.end = this.building = this.registry.size;
    active.found += active.end - active.next;
  }

  /** Chooses the side to expand next, and returns false if the search is over. */
  private beginLayer(): boolean {
    const { forward, backward } = this;
    this.closeLayer();
    if (forward.next === forward.end || backward.next === backward.end) return false;
    this.pruned = ++this.leastMoves > this.context.maxCost;
    // Going by all states found, not by the last layer, a narrow endless side cannot starve the other.
    this.active = forward.found <= backward.found ? forward : backward;
    return !this.pruned;
  }

  private readonly visit = (next: S, cost: number): void => {
    this.context.countMove(this.current, next, cost);
    if (this.metId === NONE) this.reach(next);
  };

  private reach(state: S): void {
    const { mark } = this.active;
    const known = this.registry.find(state);
    if (known >= 0) {
      if (this.marks.values[known] !== mark) this.metId = known;
      return;
    }
    const id = this.registry.add(state);
    this.parents.set(id, this.currentId);
    this.marks.set(id, mark);
    if (this.active === this.forward) rejectUnlistedGoal(this.context.space, state);
  }

  outcome(): Outcome<S> {
    if (this.metId === NONE) return this.pruned ? "pruned" : "unreachable";
    const { space, starts } = this.context;
    const trace = (id: number): S[] => traceBack(this.registry, this.parents, id);
    if (this.currentId === NONE) {
      return { path: starts.filter((start) => space.isGoal(start)).slice(0, 1), cost: 0 };
    }
    const isForward = this.active === this.forward;
    const head = trace(isForward ? this.currentId : this.metId).reverse();
    const path = replayForwards(space, head, trace(isForward ? this.metId : this.currentId));
    return { path, cost: space.pathCost(path) };
  }

  frontier(): S[] {
    const states: S[] = [];
    const newest = { next: this.building, end: this.registry.size };
    for (const { next, end } of [this.forward, this.backward, newest]) {
      for (let id = next; id < end; id++) states.push(this.registry.get(id));
    }
    return states;
  }

  release(): void {
    this.registry.release();
    this.marks.release();
    this.parents.release();
  }
}
