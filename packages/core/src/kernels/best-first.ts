import type { Closest } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { denoise, isCheaper } from "../space/costs.js";
import { costOverflow } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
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
    this.relax(NONE, cost, this.context.moves.hold(start));
  }

  /** When this finishes, either the open list is empty or a goal is at its top. */
  advance(budget: number): boolean {
    const { context, registry, tree } = this;
    for (let left = budget; tree.open.size > 0; left--) {
      const state = registry.get(tree.open.top);
      if (context.space.isGoal(state)) return true;
      if (left === 0) return false;
      const id = tree.open.pop();
      this.log?.begin(id);
      this.relax(id, tree.costOf(id), context.expand(state, "forward"));
    }
    return true;
  }

  /** Records each move that is a better route to its state, and queues that state. */
  private relax(parent: number, parentCost: number, moves: MoveList<S>): void {
    const { context, registry, tree, log, allows } = this;
    const { count, states, costs } = moves;
    tree.reserve(count);
    const best = tree.costs.values;
    for (let i = 0; i < count; i++) {
      const state = states[i];
      if (allows !== undefined && parent !== NONE && !allows(parent, state)) continue;
      const g = parentCost + costs[i];
      const known = registry.find(state);
      const id = known < 0 ? registry.add(state) : known;
      if (log !== undefined && parent !== NONE) log.add(id, costs[i]);

      if (known < 0) {
        if (g === Infinity) throw costOverflow(state);
        tree.introduce(id, this.usesHeuristic ? context.space.heuristic(state) : 0);
      } else if (isCheaper(g, best[id]) && (this.reopens || tree.open.has(id))) {
        // States with one key may differ in other ways; keep the one that this route leads to.
        registry.replace(id, state);
      } else continue;

      tree.setRoute(id, parent, g);
      const h = tree.estimateOf(id);
      if (h === Infinity || isCheaper(context.maxCost, g + h)) continue;
      // Among equals, A* does best with the state furthest along, and greedy with the cheapest.
      const priority = denoise(this.costWeight * g + this.heuristicWeight * h);
      tree.open.offer(id, priority, this.costWeight > 0 ? g : -g);
    }
    context.noteFrontier(tree.open.size);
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
