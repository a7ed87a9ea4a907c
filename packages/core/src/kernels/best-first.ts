import type { Closest } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { denoise, isCheaper } from "../space/costs.js";
import { costOverflow } from "../space/misuse.js";
import type { MoveLog } from "../store/move-log.js";
import { NONE } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";
import { SearchTree } from "./search-tree.js";

/** A state's priority is `costWeight * g + heuristicWeight * h`. */
export interface Weights {
  costWeight: 0 | 1;
  heuristicWeight: number;
}

export const UNIFORM_COST: Weights = { costWeight: 1, heuristicWeight: 0 };
export const A_STAR: Weights = { costWeight: 1, heuristicWeight: 1 };

/** What tools add to a best-first search. */
export interface Extras<S> {
  /** Receives every move that the search sees. */
  log?: MoveLog;
  /** Hides the moves for which it returns false. */
  allows?: (fromId: number, next: S) => boolean;
}

/** Dijkstra, A*, weighted A* and greedy search: expand the open state of least priority. */
export class BestFirst<S> implements Kernel<S> {
  readonly registry: StateRegistry<S>;
  readonly tree: SearchTree<S>;
  private readonly context: SearchContext<S>;
  private readonly costWeight: number;
  private readonly heuristicWeight: number;
  private readonly usesHeuristic: boolean;
  private readonly reopens: boolean;
  private readonly log: MoveLog | undefined;
  private readonly allows: Extras<S>["allows"];
  private currentId = NONE;
  private current!: S;

  constructor(context: SearchContext<S>, weights: Weights, extras: Extras<S> = {}) {
    this.context = context;
    this.costWeight = weights.costWeight;
    this.heuristicWeight = weights.heuristicWeight;
    this.usesHeuristic = context.space.hasHeuristic && weights.heuristicWeight > 0;
    // Greedy search promises nothing about cost, so only maxCost makes a cheaper route matter to it.
    this.reopens = weights.costWeight > 0 || context.maxCost < Infinity;
    this.log = extras.log;
    this.allows = extras.allows;
    this.registry = new StateRegistry(context.space, context.guard);
    this.tree = new SearchTree(context, this.registry, this.usesHeuristic);
  }

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    for (const start of this.context.starts) this.addStart(start, 0);
  }

  addStart(start: S, cost: number): void {
    if (this.registry.find(start) < 0) this.relax(this.discover(start), start, cost);
    this.context.noteFrontier(this.tree.open.size);
  }

  /** When this finishes, either the open list is empty or a goal is at its top. */
  advance(budget: number): boolean {
    const { context, registry } = this;
    const { open } = this.tree;
    for (let left = budget; open.size > 0; left--) {
      const state = registry.get(open.top);
      if (context.space.isGoal(state)) return true;
      if (left === 0) return false;
      this.currentId = open.pop();
      this.current = state;
      this.log?.begin(this.currentId);
      context.expand(state, "forward", this.visit);
      context.noteFrontier(open.size);
    }
    return true;
  }

  private readonly visit = (next: S, cost: number): void => {
    const { tree } = this;
    this.context.countMove(this.current, next, cost);
    if (this.allows !== undefined && !this.allows(this.currentId, next)) return;
    let id = this.registry.find(next);
    const g = tree.costOf(this.currentId) + cost;
    if (id < 0) {
      id = this.discover(next);
      this.relax(id, next, g);
    } else if (isCheaper(g, tree.costOf(id)) && (this.reopens || tree.open.has(id))) {
      // States with one key may differ in other ways; keep the one that this route leads to.
      this.registry.replace(id, next);
      this.relax(id, next, g);
    }
    this.log?.add(id, cost);
  };

  private discover(state: S): number {
    const id = this.registry.add(state);
    this.tree.introduce(id, this.usesHeuristic ? this.context.space.heuristic(state) : 0);
    return id;
  }

  /** Records a better route to a state, and queues the state unless that cannot help. */
  private relax(id: number, state: S, g: number): void {
    const h = this.tree.estimateOf(id);
    if (g === Infinity) throw costOverflow(state);
    this.tree.setRoute(id, this.currentId, g);
    if (h === Infinity || isCheaper(this.context.maxCost, g + h)) return;
    // Among equals, A* does best with the state furthest along, and greedy with the cheapest.
    const priority = denoise(this.costWeight * g + this.heuristicWeight * h);
    this.tree.open.offer(id, priority, this.costWeight > 0 ? g : -g);
  }

  /** Whether `maxCost` has kept a state from being expanded. */
  hasPruned(): boolean {
    const { tree, context } = this;
    if (context.maxCost === Infinity) return false;
    for (let id = 0; id < this.registry.size; id++) {
      const bound = tree.costOf(id) + tree.estimateOf(id);
      if (bound < Infinity && isCheaper(context.maxCost, bound)) return true;
    }
    return false;
  }

  outcome(): Outcome<S> {
    const { tree } = this;
    if (tree.open.size === 0) return this.hasPruned() ? "pruned" : "unreachable";
    const path = tree.traceBack(tree.open.top).reverse();
    // The true cost can be below g, if a state on the path was improved after it was expanded.
    const cost = this.context.space.pathCost(path);
    checkPathCost(path, tree.costOf(tree.open.top), cost);
    return { path, cost };
  }

  closest(): Closest<S> | undefined {
    return this.usesHeuristic ? this.tree.closest() : undefined;
  }

  frontier(): S[] {
    return this.tree.frontier();
  }

  release(): void {
    this.tree.release();
    this.registry.release();
  }
}

/** Throws if `cost` finds a path dearer than it was when the search chose it. */
export function checkPathCost(path: readonly unknown[], searched: number, actual: number): void {
  if (!isCheaper(searched, actual)) return;
  throw new SearchError(
    "inconsistent-space",
    `The path from ${show(path[0])} to ${show(path.at(-1))} cost ${searched} during the search, ` +
      `but cost(from, to) sums to ${actual}. Make edges and cost agree, and keep costs fixed ` +
      `while a search runs; checkSpace finds the move.`,
  );
}
