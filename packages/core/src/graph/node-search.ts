import type { FrontierNode, SearchResult, SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { CLEARLY, CostSum, roundingsAfter } from "../space/cost-sum.js";
import { NONE } from "../store/parents.js";
import { PriorityNoise } from "../store/priority-noise.js";
import type { NodeProblem, NodeSearchOptions } from "./node-problem.js";
import type { PagedRoutes } from "./paged-routes.js";

/** Beside an estimate of this size, fractions of a priority matter little to a weighted search. */
const LARGE_ESTIMATE = 32;
const HEADROOM = 256;
const NO_PROBLEM: NodeProblem = { start(): void {}, expand(): void {} };

/**
 * A* over numbered nodes, with the loop over a node's moves left to the problem. Costs pass to the
 * longer methods in fields, since V8 would box a float to pass it to a call that it does not inline.
 */
export class NodeSearch implements Task<number, SearchResult<number>> {
  /** Set once another search has taken the table. */
  isReplaced = false;
  private readonly context: SearchContext<number>;
  private readonly routes: PagedRoutes;
  private problem: NodeProblem;
  private readonly weight: number;
  private readonly isExhaustive: boolean;
  private readonly maxStates: number;
  private readonly noise = new PriorityNoise();
  /** Only an exact search with estimates meets many priorities that should be equal. */
  private needsTies = false;
  /** Whether weighted priorities lose their fractions. The first estimate decides. */
  private roundsOff: boolean | undefined = undefined;
  private room = 0;
  private isFull = false;
  private held = 0;
  private generated = 0;
  /** The slot being expanded, and the sum of its route. */
  private parent = NONE;
  private parentCost = 0;
  private parentRoundings = 0;
  private moveCost = NaN;
  private estimate = NaN;

  constructor(
    context: SearchContext<number>,
    routes: PagedRoutes,
    problem: NodeProblem,
    { heuristicWeight = 1, exhaustive = false }: NodeSearchOptions,
  ) {
    this.context = context;
    this.routes = routes;
    this.problem = problem;
    this.weight = heuristicWeight;
    this.isExhaustive = exhaustive;
    if (heuristicWeight > 1) routes.keepLastMoves();
    this.maxStates = context.guard.maxStates;
  }

  get stored(): number {
    return this.held;
  }

  start(): void {
    this.requireTable();
    this.problem.start();
    this.generated = 0;
    this.account();
  }

  advance(budget: number): boolean {
    this.requireTable();
    const { context, problem, routes } = this;
    const { table, queue } = routes;
    let isFinished = true;
    for (let left = budget; queue.size > 0 && !this.isFull; left--) {
      const node = routes.nodeIn(queue.top);
      if (problem.goal?.(node)) break;
      if (left === 0) {
        isFinished = false;
        break;
      }
      if (this.needsTies) this.measureNoise();
      const slot = (this.parent = queue.pop());
      this.parentCost = table.distances[slot];
      this.parentRoundings = routes.roundings[slot];
      const before = table.parents[slot];
      context.expanded++;
      problem.expand(node, before === NONE ? NONE : routes.nodeIn(before));
      context.noteFrontier(queue.size);
    }
    this.account();
    return isFinished;
  }

  private measureNoise(): void {
    const { routes } = this;
    const { top, topPriority } = routes.queue;
    this.noise.measure(routes, top, topPriority - routes.costOf(top), topPriority);
  }

  private account(): void {
    const { context } = this;
    const { table, queue } = this.routes;
    this.held = table.reachedCount;
    context.generated = this.generated;
    context.noteFrontier(queue.size);
    if (this.isFull) context.guard.admit(this.maxStates);
  }

  improve(node: number, cost: number): boolean {
    this.generated++;
    if (this.parentCost + cost >= this.routes.distanceOf(node)) return false;
    this.moveCost = cost;
    return this.takeMove(node);
  }

  /** Makes the move the route to a node, unless rounding explains why it seems cheaper. */
  private takeMove(node: number): boolean {
    const { routes, parent, parentCost, moveCost } = this;
    const { table } = routes;
    const sum = parentCost + moveCost;
    if (moveCost === Infinity) return false;
    if (!(moveCost >= 0 && sum < Infinity && typeof moveCost === "number")) {
      throw new SearchError(
        "invalid-cost",
        `The move to node ${show(node)} costs ${show(moveCost)}. A cost must be a number of at ` +
          `least 0, and a sum of costs must be finite.`,
      );
    }
    let slot = routes.slotOf(node);
    if (!routes.isWritable(node, slot)) slot = routes.claim(node, this.context.guard);
    const { roundings } = routes;
    // Small whole costs, the usual ones, need no closer look.
    const isWhole = this.parentRoundings === 0 && (sum | 0) === sum && (moveCost | 0) === moveCost;
    const count = isWhole ? 0 : roundingsAfter(this.parentRoundings, parentCost, moveCost);
    if (table.has(slot)) {
      const isNarrow = sum >= CLEARLY * table.distances[slot];
      if (isNarrow && !new CostSum(sum, count).isBelow(routes.sumIn(slot))) return false;
    } else if (table.reachedCount >= this.maxStates) {
      this.isFull = true;
      return false;
    }
    table.reach(slot, parent);
    table.distances[slot] = sum;
    roundings[slot] = count;
    if (this.weight > 1) routes.lastMoves[slot] = moveCost;
    return true;
  }

  queue(node: number, estimate: number): void {
    this.estimate = estimate;
    this.enqueue(node);
  }

  private enqueue(node: number): void {
    const { routes, estimate, weight } = this;
    const { queue } = routes;
    const { distances } = routes.table;
    const slot = routes.slotOf(node);
    const cost = distances[slot];
    if (!(cost < Infinity && estimate >= 0)) {
      throw new SearchError(
        "invalid-argument",
        estimate >= 0
          ? `The node ${show(node)} was queued, but has no route. Queue it once improve gives true.`
          : `The estimate for node ${show(node)} is ${show(estimate)}. It must be at least 0.`,
      );
    }
    if (estimate === Infinity) return;
    if (this.context.maxCost < Infinity && this.isTooDear(slot))
      return void routes.pruned.add(slot);
    const priority = weight === 1 ? cost + estimate : this.weightedPriority(slot);
    if (queue.size >= this.room) queue.reserve(0, (this.room = queue.size + HEADROOM) - queue.size);
    // In buckets the newest goes first, which is about as good as the greatest cost first.
    if (!queue.usesHeap && (priority | 0) === priority)
      return queue.offer(slot, priority, priority);
    if (estimate > 0 && weight === 1) this.needsTies = true;
    queue.offer(slot, this.noise.remove(priority), cost);
  }

  /**
   * As in aStar, a node that is reopened waits as long as the bound allows. The bound also allows a whole
   * priority, which the queue is faster with: a lower one, or for what may be a goal a higher one.
   */
  private weightedPriority(slot: number): number {
    const { routes, estimate, weight } = this;
    const cost = routes.costOf(slot);
    this.roundsOff ??= estimate >= LARGE_ESTIMATE;
    if (estimate === 0) return this.roundsOff ? Math.min(Math.ceil(cost), weight * cost) : cost;
    const priority = (routes.queue.wasPopped(slot) ? weight * cost : cost) + weight * estimate;
    return this.roundsOff ? Math.floor(priority) : priority;
  }

  private isTooDear(slot: number): boolean {
    const sum = this.routes.sumIn(slot);
    return this.context.isTooDear(sum, this.isExhaustive ? 0 : this.estimate);
  }

  conclude(ending: Ending, stats: SearchStats): SearchResult<number> {
    const { queue } = this.routes;
    // A table that is kept must not keep the plugin's data alive.
    this.problem = NO_PROBLEM;
    if (ending !== "finished") return { status: "stopped", reason: ending, stats };
    if (queue.size > 0) return { status: "found", ...this.routeTo(queue.top), stats };
    if (this.hasPruned()) return { status: "stopped", reason: "maxCost", stats };
    return { status: "unreachable", stats };
  }

  /** Whether `maxCost` has kept a node out of the queue, which no cheaper route has then put in. */
  private hasPruned(): boolean {
    const { queue, table, pruned } = this.routes;
    for (const slot of pruned) {
      if (table.distances[slot] < Infinity && !queue.wasPopped(slot)) return true;
    }
    return false;
  }

  routeTo(slot: number): { path: number[]; cost: number } {
    const { routes } = this;
    const slots = routes.table.traceBack(slot).reverse();
    // Under a weight, a route can become cheaper behind a node.
    const cost =
      this.weight > 1
        ? slots.reduce((sum, each) => sum + routes.lastMoves[each], 0)
        : routes.table.distances[slot];
    return { path: slots.map((each) => routes.nodeIn(each)), cost };
  }

  frontier(): number[] {
    this.requireTable();
    return this.routes.queue.all().map((slot) => this.routes.nodeIn(slot));
  }

  saveFrontier(): () => FrontierNode<number>[] {
    this.requireTable();
    const { routes } = this;
    const { distances, parents } = routes.table;
    const nodes = routes.queue.sorted().map((slot) => {
      const node: FrontierNode<number> = { state: routes.nodeIn(slot), cost: distances[slot] };
      if (parents[slot] !== NONE) node.parent = routes.nodeIn(parents[slot]);
      return node;
    });
    return () => [...nodes];
  }

  private requireTable(): void {
    if (!this.isReplaced) return;
    throw new SearchError(
      "invalid-argument",
      "Another search has taken this one's NodeTable. Give each search under way its own table.",
    );
  }
}
