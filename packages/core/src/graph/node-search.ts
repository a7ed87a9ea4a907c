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

const QUEUE_HEADROOM = 256;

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
  private queueRoom = 0;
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
    const { open } = routes.table;
    for (let left = budget; open.size > 0; left--) {
      const node = routes.nodeIn(open.top);
      if (problem.goal?.(node)) return true;
      if (left === 0) return false;
      this.pop();
      context.expanded++;
      problem.expand(node);
      this.account();
    }
    return true;
  }

  private pop(): void {
    const { open, distances } = this.routes.table;
    this.parentPriority = open.topPriority;
    this.parent = open.pop();
    this.parentCost = distances[this.parent];
  }

  private account(): void {
    const { context } = this;
    const { table } = this.routes;
    this.held = table.reachedCount;
    context.generated = this.generated;
    context.noteFrontier(table.open.size);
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
    if (!(typeof moveCost === "number" && moveCost >= 0 && sum < Infinity))
      throw this.badCost(node);
    const slot = routes.claim(node, this.context.guard);
    const { roundings } = routes;
    const count = roundingsAfter(parent === NONE ? 0 : roundings[parent], parentCost, moveCost);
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
    this.lastMoves?.set(slot, moveCost);
    return true;
  }

  queue(node: number, estimate: number): void {
    this.estimate = estimate;
    this.enqueue(node);
  }

  private enqueue(node: number): void {
    const { routes, estimate, weight } = this;
    const { open, distances } = routes.table;
    const slot = routes.slotOf(node);
    const cost = distances[slot];
    if (!(cost < Infinity && estimate >= 0)) throw this.badEntry(node);
    if (estimate === Infinity) return;
    if (this.context.maxCost < Infinity && this.isTooDear(slot)) return;
    if (open.size >= this.queueRoom) {
      open.reserve(0, QUEUE_HEADROOM);
      this.queueRoom = open.size + QUEUE_HEADROOM;
    }
    // As in aStar, a node that a weighted search reopens waits as long as the bound allows.
    const priority =
      (weight > 1 && open.wasPopped(slot) ? weight * cost : cost) + weight * estimate;
    const gap = Math.abs(priority - this.parentPriority);
    const isTied = gap > 0 && gap <= (1 - CLEARLY) * priority && gap <= this.noiseIn(slot);
    open.offer(slot, isTied ? this.parentPriority : priority, cost);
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
    const { open } = this.routes.table;
    if (ending !== "finished") return { status: "stopped", reason: ending, stats };
    if (open.size > 0) return { status: "found", ...this.routeTo(open.top), stats };
    if (this.hasPruned()) return { status: "stopped", reason: "maxCost", stats };
    return { status: "unreachable", stats };
  }

  /** Whether `maxCost` has kept a node out of the queue. Those come late, so this looks backwards. */
  private hasPruned(): boolean {
    if (this.context.maxCost === Infinity) return false;
    const { open, distances, reached, reachedCount } = this.routes.table;
    for (let i = reachedCount - 1; i >= 0; i--) {
      if (distances[reached[i]] < Infinity && !open.wasPopped(reached[i])) return true;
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
    const { open } = this.routes.table;
    return Array.from({ length: open.size }, (_, i) => this.routes.nodeIn(open.at(i)));
  }

  saveFrontier(): () => FrontierNode<number>[] {
    const { routes } = this;
    const { open, distances, parents } = routes.table;
    const order = open.order();
    const nodes = this.frontier().map((state, i) => {
      const node: FrontierNode<number> = { state, cost: distances[open.at(i)] };
      if (parents[open.at(i)] !== NONE) node.parent = routes.nodeIn(parents[open.at(i)]);
      return node;
    });
    return () => [...nodes.keys()].sort(order).map((i) => nodes[i]);
  }

  private requireTable(): void {
    if (!this.isReplaced) return;
    throw new SearchError(
      "invalid-argument",
      "Another search has taken this one's NodeTable. Give each search under way its own table.",
    );
  }

  private badCost(node: number): SearchError {
    return new SearchError(
      "invalid-cost",
      `The move to node ${show(node)} costs ${show(this.moveCost)}. A cost must be a number of at ` +
        `least 0, and a sum of costs must be finite. Leave out a move that cannot be made.`,
    );
  }

  private badEntry(node: number): SearchError {
    return new SearchError(
      "invalid-argument",
      this.estimate >= 0
        ? `The node ${show(node)} was queued, but has no route. Queue it once improve gives true.`
        : `The estimate for node ${show(node)} is ${show(this.estimate)}. It must be at least 0.`,
    );
  }
}
