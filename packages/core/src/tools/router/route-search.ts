import type { SearchResult, SearchStats } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending, Task } from "../../engine/task.js";
import { sumOfUpTo } from "../../space/cost-sum.js";
import { NONE } from "../../store/parents.js";
import { RouteTable } from "../../graph/route-table.js";
import type { Snapshot } from "./snapshot.js";
import type { Route } from "./route.js";
import { unpack } from "./unpack.js";

/**
 * Dijkstra's algorithm from both ends, over the nodes of a hierarchy. First each side climbs as far
 * as the core. Then both search the core, from wherever they have entered it, until they meet.
 */
export class RouteSearch<S> implements Task<number, SearchResult<S>> {
  stored = 0;
  private readonly context: SearchContext<number>;
  private readonly snapshot: Snapshot<S>;
  /** The states that the starts stand for. */
  private readonly froms: readonly S[];
  private readonly targets: number[];
  private sides: Snapshot<S>["spare"] = undefined;
  private admitted = 0;
  private isClimbing = true;
  private meeting = NONE;
  private best = Infinity;
  private pruned = false;
  private route: Route | undefined = undefined;

  constructor(
    context: SearchContext<number>,
    snapshot: Snapshot<S>,
    froms: readonly S[],
    targets: number[],
  ) {
    this.context = context;
    this.snapshot = snapshot;
    this.froms = froms;
    this.targets = targets;
  }

  start(): void {
    const { snapshot, targets } = this;
    const { guard, starts } = this.context;
    const { size } = snapshot.graph;
    if (starts.length === 0 || targets.length === 0) return;
    this.sides = snapshot.spare ?? [new RouteTable(guard, size), new RouteTable(guard, size)];
    snapshot.spare = undefined;
    const [forward, backward] = this.sides;
    for (const start of starts) this.reach(forward, backward, start, NONE, 0);
    for (const target of targets) this.reach(backward, forward, target, NONE, 0);
  }

  advance(budget: number): boolean {
    if (this.sides === undefined) return true;
    const { context, snapshot } = this;
    const [forward, backward] = this.sides;
    for (let left = budget, side; (side = this.nextSide(forward, backward)); left--) {
      if (left === 0) return false;
      this.expand(side, side === forward ? backward : forward, side === forward);
      context.noteFrontier(forward.open.size + backward.open.size);
    }
    if (this.meeting === NONE) return true;
    const down = backward.traceBack(this.meeting).slice(1).reverse();
    this.route = unpack(context, snapshot.graph, down.concat(forward.traceBack(this.meeting)));
    return true;
  }

  conclude(ending: Ending, stats: SearchStats): SearchResult<S> {
    const { route, snapshot, sides } = this;
    for (const side of sides ?? []) side.wipe();
    snapshot.spare ??= sides;
    if (ending !== "finished") return { status: "stopped", reason: ending, stats };
    if (route === undefined && !this.pruned) return { status: "unreachable", stats };
    if (route === undefined || this.context.isTooDear(route.sum)) {
      return { status: "stopped", reason: "maxCost", stats };
    }
    const start = this.froms[this.context.starts.indexOf(route.nodes.values[0])];
    return { status: "found", ...snapshot.paths.along(route, start), stats };
  }

  /** The side to expand next, or undefined if no route can beat the best one. */
  private nextSide(forward: RouteTable, backward: RouteTable): RouteTable | undefined {
    const ahead = forward.open;
    const behind = backward.open;
    if (this.isClimbing) {
      // The first meeting need not be the top of the best route, so each side goes on by itself.
      const isForward =
        behind.size === 0 || (ahead.size > 0 && ahead.topPriority <= behind.topPriority);
      const side = isForward ? forward : backward;
      if (side.open.size > 0 && this.isPromising(side.open.topPriority)) return side;
      this.isClimbing = false;
      this.enterCore(forward);
      this.enterCore(backward);
    }
    if (ahead.size === 0 || behind.size === 0) return undefined;
    if (!this.isPromising(ahead.topPriority + behind.topPriority)) return undefined;
    return ahead.size <= behind.size ? forward : backward;
  }

  private isPromising(cost: number): boolean {
    if (cost >= this.best && this.meeting !== NONE) return false;
    const { context, snapshot } = this;
    // A route has fewer moves than there are nodes. Its own sum is held to the limit later.
    if (cost <= context.maxCost || !context.isTooDear(sumOfUpTo(snapshot.graph.size, cost)))
      return true;
    this.pruned = true;
    return false;
  }

  private enterCore({ reached, reachedCount, distances, open }: RouteTable): void {
    const { isContracted } = this.snapshot.graph;
    for (let i = 0; i < reachedCount; i++) {
      if (isContracted[reached[i]] === 0) open.offer(reached[i], distances[reached[i]], 0);
    }
  }

  private expand(side: RouteTable, opposite: RouteTable, isForward: boolean): void {
    const { context } = this;
    const { graph } = this.snapshot;
    const arcs = isForward ? graph.leaving : graph.entering;
    const others = arcs.others.values;
    const costs = arcs.costs.values;
    const { distances } = side;
    const node = side.open.pop();
    context.expanded++;
    context.generated += arcs.counts[node];
    for (let arc = arcs.firsts[node], end = arc + arcs.counts[node]; arc < end; arc++) {
      const distance = distances[node] + costs[arc];
      if (distance >= distances[others[arc]]) continue;
      this.reach(side, opposite, others[arc], node, distance);
    }
  }

  private reach(
    side: RouteTable,
    opposite: RouteTable,
    node: number,
    parent: number,
    cost: number,
  ): void {
    if (!side.has(node) && !opposite.has(node)) {
      if (this.stored >= this.admitted) this.admitted = this.context.guard.admit(this.stored);
      this.stored++;
    }
    side.reach(node, parent);
    side.distances[node] = cost;
    const waitsForCore = this.isClimbing && this.snapshot.graph.isContracted[node] === 0;
    if (!waitsForCore) side.open.offer(node, cost, 0);
    const total = cost + opposite.distances[node];
    if (total < this.best || (total === Infinity && this.meeting === NONE)) {
      this.best = total;
      this.meeting = node;
    }
  }
}
