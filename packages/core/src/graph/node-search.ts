import type { FrontierNode, SearchResult, SearchStats } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { SearchContext } from "../engine/context.js";
import type { Ending, Task } from "../engine/task.js";
import { CLEARLY, CostSum, noiseOf, roundingsAfter } from "../space/cost-sum.js";
import { FloatColumn } from "../store/columns.js";
import { NONE } from "../store/parents.js";
import type { NodeProblem, NodeSearchOptions } from "./node-problem.js";
import type { PagedRoutes } from "./paged-routes.js";

/**
 * A* over numbered nodes, with the loop over a node's moves left to the problem. Costs pass to the
 * longer methods in fields, since V8 would box a float to pass it to a call that it does not inline.
 */
export class NodeSearch implements Task<number, SearchResult<number>> {
  /** Set once another search has taken the table. */
  isReplaced = false;
  private readonly context: SearchContext<number>;
  private readonly routes: PagedRoutes;
  private readonly problem: NodeProblem;
  private readonly weight: number;
  private readonly isExhaustive: boolean;
  /** By slot, the cost of its last move. Only under a weight can a route change behind a node. */
  private readonly lastMoves: FloatColumn | undefined;
  private readonly maxStates: number;
  private isFull = false;
  private held = 0;
  private generated = 0;
  /** The slot being expanded, with its cost and its priority. */
  private parent = NONE;
  private parentCost = 0;
  private parentPriority = NaN;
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
    this.lastMoves = heuristicWeight === 1 ? undefined : new FloatColumn(context.guard);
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
      this.parentPriority = queue.topPriority;
      const slot = (this.parent = queue.pop());
      this.parentCost = table.distances[slot];
      const before = table.parents[slot];
      context.expanded++;
      problem.expand(node, before === NONE ? NONE : routes.nodeIn(before));
      context.noteFrontier(queue.size);
    }
    this.account();
    return isFinished;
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
    const { routes } = this;
    this.generated++;
    if (this.parentCost + cost >= routes.table.distances[routes.slotOf(node)]) return false;
    this.moveCost = cost;
    return this.takeMove(node);
  }

  /** Makes the move the route to a node, unless rounding explains why it seems cheaper. */
  private takeMove(node: number): boolean {
    const { routes, parent, parentCost, moveCost } = this;
    const { table } = routes;
    const sum = parentCost + moveCost;
    if (!(moveCost >= 0 && sum < Infinity && typeof moveCost === "number")) {
      throw new SearchError(
        "invalid-cost",
        `The move to node ${show(node)} costs ${show(moveCost)}. A cost must be a number of at ` +
          `least 0, and a sum of costs must be finite. Leave out a move that cannot be made.`,
      );
    }
    const slot = routes.claim(node, this.context.guard);
    const { roundings } = routes;
    const count = roundingsAfter(parent === NONE ? 0 : roundings[parent], parentCost, moveCost);
    if (table.has(slot)) {
      const isNarrow = sum >= CLEARLY * table.distances[slot];
      if (isNarrow && !new CostSum(sum, count).isBelow(routes.sumIn(slot))) return false;
    } else if (table.reachedCount >= this.maxStates) {
      this.isFull = true;
      return false;
    } else routes.queue.introduce(slot);
    table.reach(slot, parent);
    table.distances[slot] = sum;
    roundings[slot] = count;
    this.lastMoves?.set(slot, moveCost);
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
    if (this.context.maxCost < Infinity && this.isTooDear(slot)) return;
    // As in aStar, a node that a weighted search reopens waits as long as the bound allows.
    const priority =
      (weight > 1 && queue.wasPopped(slot) ? weight * cost : cost) + weight * estimate;
    if (queue.tryBucket(slot, priority)) return;
    const gap = Math.abs(priority - this.parentPriority);
    const isTied = gap > 0 && gap <= (1 - CLEARLY) * priority && gap <= this.noiseIn(slot);
    queue.heapFor(slot, distances).offer(slot, isTied ? this.parentPriority : priority, cost);
  }

  /** Priorities that differ only by rounding must tie, so that the greater cost so far goes first. */
  private noiseIn(slot: number): number {
    return noiseOf(this.routes.sumIn(slot).plus(this.estimate), this.parentPriority);
  }

  private isTooDear(slot: number): boolean {
    const sum = this.routes.sumIn(slot);
    return this.context.isTooDear(sum, this.isExhaustive ? 0 : this.estimate);
  }

  conclude(ending: Ending, stats: SearchStats): SearchResult<number> {
    const { queue } = this.routes;
    if (ending !== "finished") return { status: "stopped", reason: ending, stats };
    if (queue.size > 0) return { status: "found", ...this.routeTo(queue.top), stats };
    if (this.hasPruned()) return { status: "stopped", reason: "maxCost", stats };
    return { status: "unreachable", stats };
  }

  /** Whether `maxCost` has kept a node out of the queue. Those come late, so this looks backwards. */
  private hasPruned(): boolean {
    if (this.context.maxCost === Infinity) return false;
    const { queue } = this.routes;
    const { distances, reached, reachedCount } = this.routes.table;
    for (let i = reachedCount - 1; i >= 0; i--) {
      if (distances[reached[i]] < Infinity && !queue.wasPopped(reached[i])) return true;
    }
    return false;
  }

  routeTo(slot: number): { path: number[]; cost: number } {
    const { routes, lastMoves } = this;
    const slots = routes.table.traceBack(slot).reverse();
    const cost = lastMoves
      ? slots.reduce((sum, each) => sum + lastMoves.values[each], 0)
      : routes.table.distances[slot];
    return { path: slots.map((each) => routes.nodeIn(each)), cost };
  }

  frontier(): number[] {
    this.requireTable();
    return this.routes.queue.sorted().map((slot) => this.routes.nodeIn(slot));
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
