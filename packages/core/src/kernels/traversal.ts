import { isCheaper } from "../space/costs.js";
import { FloatColumn, IntColumn } from "../store/columns.js";
import { NONE, traceBack } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";

/**
 * Breadth-first and depth-first search. Each keeps the first route that it finds to a state, and
 * tests for a goal as states are discovered. Ids rise in order of discovery, so the breadth-first
 * queue is just a cursor.
 */
export class Traversal<S> implements Kernel<S> {
  readonly registry: StateRegistry<S>;
  readonly parents = new IntColumn();
  pruned = false;
  private readonly context: SearchContext<S>;
  private readonly stack: IntColumn | undefined;
  /** Kept only under `maxCost`: by id, the cost of its route, and the least cost of its state. */
  private readonly costs: { route: FloatColumn; least: FloatColumn } | undefined;
  /** How many ids have been expanded. The others are waiting. */
  private closed = 0;
  private currentId = NONE;
  private goalId = NONE;

  constructor(context: SearchContext<S>, order: "breadth" | "depth") {
    this.context = context;
    this.registry = new StateRegistry(context.space, context.guard);
    this.stack = order === "depth" ? new IntColumn() : undefined;
    this.costs =
      context.maxCost < Infinity
        ? { route: new FloatColumn(), least: new FloatColumn() }
        : undefined;
  }

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    for (const start of this.context.starts) this.reach(start, 0);
    this.enqueueFrom(0);
  }

  advance(budget: number): boolean {
    const { context, registry, stack } = this;
    for (let left = budget; this.goalId === NONE && this.closed < registry.size; left--) {
      if (left === 0) return false;
      const firstNew = registry.size;
      this.currentId = stack === undefined ? this.closed : stack.values[firstNew - this.closed - 1];
      this.closed++;
      const moves = context.expand(registry.get(this.currentId), "forward");
      for (let i = 0; i < moves.count && this.goalId === NONE; i++) {
        this.reach(moves.states[i], moves.costs[i]);
      }
      this.enqueueFrom(firstNew);
    }
    return true;
  }

  private reach(state: S, cost: number): void {
    const known = this.registry.find(state);
    if (this.costs !== undefined) this.reachWithinMaxCost(state, known, cost, this.costs);
    else if (known < 0) this.discover(this.registry.add(state), state);
  }

  /**
   * Under `maxCost` the first route to a state may be too dear to finish, so a later, cheaper route
   * gets an id of its own. Breadth-first order then still gives the fewest moves within the limit.
   */
  private reachWithinMaxCost(
    state: S,
    known: number,
    moveCost: number,
    { route, least }: { route: FloatColumn; least: FloatColumn },
  ): void {
    const cost = this.currentId === NONE ? 0 : route.values[this.currentId] + moveCost;
    if (known >= 0 && !isCheaper(cost, least.values[known])) return;
    if (isCheaper(this.context.maxCost, cost)) {
      this.pruned = true;
      return;
    }
    const id = known < 0 ? this.registry.add(state) : this.registry.addAgain(state);
    route.set(id, cost);
    least.set(known < 0 ? id : known, cost);
    this.discover(id, state);
  }

  private discover(id: number, state: S): void {
    this.parents.set(id, this.currentId);
    if (this.goalId === NONE && this.context.space.isGoal(state)) this.goalId = id;
  }

  /** Stacks new ids in reverse, so that the first neighbor is the first to be followed. */
  private enqueueFrom(firstNew: number): void {
    const { size } = this.registry;
    this.context.noteFrontier(size - this.closed);
    if (this.stack === undefined) return;
    for (let id = firstNew; id < size; id++) {
      this.stack.set(firstNew - this.closed + (size - 1 - id), id);
    }
  }

  pathTo(id: number): S[] {
    return traceBack(this.registry, this.parents, id).reverse();
  }

  outcome(): Outcome<S> {
    if (this.goalId === NONE) return this.pruned ? "pruned" : "unreachable";
    const path = this.pathTo(this.goalId);
    return { path, cost: this.context.space.pathCost(path) };
  }

  frontier(): S[] {
    const { registry, stack, closed } = this;
    if (stack === undefined) {
      return Array.from({ length: registry.size - closed }, (_, i) => registry.get(closed + i));
    }
    // A limit can interrupt an expansion, whose new states are then not yet stacked.
    const isNew = (id: number): boolean => this.parents.values[id] === this.currentId;
    const waiting: S[] = [];
    for (let id = registry.size - 1; id >= 0 && isNew(id); id--) waiting.push(registry.get(id));
    const older = registry.size - closed - waiting.length;
    for (let i = 0; i < older; i++) waiting.push(registry.get(stack.values[i]));
    return waiting;
  }

  release(): void {
    this.costs?.least.release();
    this.costs?.route.release();
    this.stack?.release();
    this.registry.release();
    this.parents.release();
  }
}
