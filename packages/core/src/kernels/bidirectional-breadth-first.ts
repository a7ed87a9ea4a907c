import type { SearchSide } from "../contract/options.js";
import type { MoveList } from "../space/move-list.js";
import { IntColumn } from "../store/columns.js";
import { NONE, traceBack } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { rejectUnlistedGoal, replayForwards } from "./both-ends.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";

const FORWARD = 0;
const BACKWARD = 1;

/** One side's deepest layer: the ids from `next` up to `end` are still to be expanded. */
interface Front {
  readonly side: SearchSide;
  readonly mark: typeof FORWARD | typeof BACKWARD;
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
  private readonly forward: Front = { side: "forward", mark: FORWARD, next: 0, end: 0, found: 0 };
  private readonly backward: Front = {
    side: "backward",
    mark: BACKWARD,
    next: 0,
    end: 0,
    found: 0,
  };
  private active: Front = this.backward;
  /** The first id of the layer that the active side is building. */
  private building = 0;
  private currentId = NONE;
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
    const { moves, starts } = this.context;
    for (const goal of this.goals) this.reach(moves.hold(goal));
    this.closeLayer();
    this.active = this.forward;
    for (const start of starts) this.reach(moves.hold(start));
    this.context.noteFrontier(this.registry.size);
  }

  advance(budget: number): boolean {
    const { context, registry, forward, backward } = this;
    for (let left = budget; this.metId === NONE; left--) {
      if (this.active.next === this.active.end && !this.beginLayer()) return true;
      if (left === 0) return false;
      this.currentId = this.active.next++;
      this.reach(context.expand(registry.get(this.currentId), this.active.side));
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
    // The starts go first, which is right even for one that no move leads back to. After that, going
    // by all states found, not by the last layer, a narrow endless side cannot starve the other.
    this.active = this.leastMoves === 1 || forward.found <= backward.found ? forward : backward;
    return !this.pruned;
  }

  private reach(moves: MoveList<S>): void {
    const { registry, currentId } = this;
    const { mark } = this.active;
    this.parents.reserve(registry.size + moves.count);
    this.marks.reserve(registry.size + moves.count);
    const parents = this.parents.values;
    const marks = this.marks.values;
    for (let i = 0; i < moves.count; i++) {
      const state = moves.states[i];
      const known = registry.find(state);
      if (known < 0) {
        const id = registry.add(state);
        parents[id] = currentId;
        marks[id] = mark;
        if (mark === FORWARD) rejectUnlistedGoal(this.context.space, state);
      } else if (marks[known] !== mark) {
        this.metId = known;
        return;
      }
    }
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
    const path = replayForwards(this.context, head, trace(isForward ? this.metId : this.currentId));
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
