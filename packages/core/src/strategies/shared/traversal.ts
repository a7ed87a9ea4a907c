import type { FrontierNode } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import { Kernel, type Outcome } from "../../engine/kernel.js";
import type { CostSum } from "../../space/cost-sum.js";
import type { MoveList } from "../../space/move-list.js";
import type { IntColumn } from "../../store/columns.js";
import { CostColumn } from "../../store/cost-column.js";
import { NONE, replayTo, traceBack } from "../../store/parents.js";
import { StateRegistry } from "../../store/state-registry.js";
import { describeRoute } from "./frontier.js";

/**
 * What breadth-first and depth-first search share. Each keeps the first route that it finds to a
 * state, and tests for a goal as states are discovered. Ids rise in order of discovery.
 */
export abstract class Traversal<S> extends Kernel<S> {
  readonly registry: StateRegistry<S>;
  readonly parents: IntColumn;
  /** Whether `maxCost` has hidden a state. */
  pruned = false;
  protected goalId = NONE;
  /** Kept only under `maxCost`. */
  protected readonly costs: CostColumn | undefined;
  private ignoredCheaperRoute = false;

  constructor(context: SearchContext<S>) {
    super(context);
    const { space, scratch, maxCost } = context;
    this.registry = new StateRegistry(space, scratch);
    this.parents = scratch.ints();
    this.costs = maxCost < Infinity ? new CostColumn(scratch) : undefined;
  }

  /** The ids that wait to be expanded, or up to so many, the next first. */
  protected abstract waiting(most: number): number[];

  get stored(): number {
    return this.registry.size;
  }

  /** Whether a state that `maxCost` has hidden may lie within it, by a route that was ignored. */
  protected get mayHaveMissed(): boolean {
    return this.pruned && this.ignoredCheaperRoute;
  }

  start(): void {
    for (const start of this.context.starts) this.discover(NONE, this.context.moves.hold(start));
    this.context.noteFrontier(this.registry.size);
  }

  /** Stores the states that these moves are the first to reach, up to the first goal. */
  protected discover(parent: number, moves: MoveList<S>): void {
    if (this.costs !== undefined) return this.discoverWithinLimit(parent, moves, this.costs);
    const { registry } = this;
    const { count, states } = moves;
    this.parents.reserve(registry.size + count);
    for (let i = 0; i < count; i++) {
      const id = registry.size;
      if (registry.intern(states[i]) === id && this.adopt(id, parent, states[i])) return;
    }
  }

  private discoverWithinLimit(parent: number, moves: MoveList<S>, costs: CostColumn): void {
    const { context, registry } = this;
    const paid = costs.get(parent);
    this.parents.reserve(registry.size + moves.count);
    costs.reserve(registry.size + moves.count);
    for (let i = 0; i < moves.count; i++) {
      const state = moves.states[i];
      const sum = paid.plus(moves.costs[i]);
      const id = registry.size;
      if (context.isTooDear(sum)) {
        this.pruned ||= registry.find(state) < 0;
        continue;
      }
      const known = registry.intern(state);
      if (known !== id && !this.takesRoute(known, state, sum)) continue;
      costs.set(id, sum);
      if (this.adopt(id, parent, state)) return;
    }
  }

  /** Whether a further route to a known state gets an id of its own. Here none does. */
  protected takesRoute(known: number, _state: S, sum: CostSum): boolean {
    this.ignoredCheaperRoute ||= sum.isBelow((this.costs as CostColumn).get(known));
    return false;
  }

  /** Links a new id to its parent, and tells whether a goal has been found. */
  private adopt(id: number, parent: number, state: S): boolean {
    this.parents.values[id] = parent;
    if (this.goalId === NONE && this.context.space.isGoal(state)) this.goalId = id;
    return this.goalId !== NONE;
  }

  outcome(): Outcome<S> {
    if (this.goalId === NONE) return this.pruned ? "maxCost" : "unreachable";
    const { registry, parents, goalId } = this;
    const path = traceBack(registry, parents.values, goalId).reverse();
    const setup = replayTo(registry, parents.values, goalId);
    return this.context.pathThrough(path, this.costs?.costOf(goalId), setup);
  }

  upcoming(count: number): S[] {
    return this.waiting(count).map((id) => this.registry.get(id));
  }

  frontier(): S[] {
    return this.upcoming(Infinity);
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { context, registry } = this;
    const ids = this.waiting(Infinity);
    const parents = this.parents.values.slice(0, registry.size);
    return () => ids.map((id) => describeRoute(context.space, registry, parents, id));
  }
}
