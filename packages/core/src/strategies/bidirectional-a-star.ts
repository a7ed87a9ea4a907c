import type { SearchOptions } from "../contract/options.js";
import type { Closest, FrontierNode, SearchResult } from "../contract/result.js";
import { Kernel, type Outcome } from "../engine/kernel.js";
import { strategy } from "../engine/strategy.js";
import { CLEARLY, CostSum, NO_COST, sumLike } from "../space/cost-sum.js";
import { fallsTooFar, misstates, withoutSlack } from "../space/costs.js";
import { costOverflow, inconsistentEstimate, oneWayCost } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import { pathOf } from "../space/replay.js";
import { reverseEstimate } from "../space/resolved-space.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { NONE } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { checkedGoals, joinHalves, rejectUnlistedGoal } from "./shared/both-ends.js";
import { SearchTree } from "./shared/search-tree.js";

/**
 * A* from both ends (BAE*): finds a path of the least cost, provided that `heuristic` and
 * `reverseHeuristic` are consistent, which means that no move changes them by more than it costs.
 * Without them it is bidirectional Dijkstra. The space needs `goals`, and `predecessors` or
 * `undirected`.
 *
 * The sides take turns, and each breaks ties towards the greatest g. With more than 16 starts it
 * leaves `reverseHeuristic` out, since it would have to ask about every start at every state.
 *
 * @throws {@link SearchError} if the space lacks those members, a listed goal fails `goal`, the
 * forward side meets an unlisted goal, or the path found does not replay forwards at its cost; if
 * a move that it sees proves a heuristic inconsistent; and on any other breach of contract.
 *
 * @example
 * ```ts
 * import { bidirectionalAStar } from "@statespace/core";
 *
 * const result = bidirectionalAStar<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
 *     heuristic: (n) => Math.abs(10 - n) / 3,
 *     reverseHeuristic: (n, start) => Math.abs(n - start) / 3,
 *     goals: [10],
 *     undirected: true,
 *   },
 *   0,
 * );
 * if (result.status === "found") console.log(result.cost); // 4
 * ```
 *
 * @function
 * @category Strategies
 */
export const bidirectionalAStar: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "bidirectionalAStar",
  promises: "leastCost",
  kernel: (context) => new BidirectionalAStar(context),
});

const MAX_ESTIMATED_STARTS = 16;

/**
 * BAE*. Each side orders its states by b = 2g + h(toward the other end) − h(back to its own). With
 * consistent heuristics, no path that the sides have not yet joined costs less than half the sum of
 * their least b, so the search ends when that bound reaches the best meeting.
 */
export class BidirectionalAStar<S> extends Kernel<S> {
  readonly registry = new StateRegistry(this.context.space, this.context.scratch);
  private readonly goals = checkedGoals(this.context.space);
  private readonly looksBack =
    this.context.space.members.reverseHeuristic !== undefined &&
    this.context.starts.length <= MAX_ESTIMATED_STARTS;
  private readonly hasEstimates = this.looksBack || this.context.space.hasHeuristic;
  readonly forward = this.newTree(this.context.space.hasHeuristic);
  readonly backward = this.newTree(this.looksBack);
  /** The cost of the best path that the sides have joined. */
  meeting = CostSum.of(Infinity);
  private meetingId = NONE;
  private pruned = false;

  private newTree(hasEstimates: boolean): SearchTree<S> {
    return new SearchTree(this.context, this.context.scratch, this.registry, hasEstimates);
  }

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    const { moves, starts } = this.context;
    for (const goal of this.goals) this.relax(false, NONE, moves.hold(goal));
    for (const start of starts) this.relax(true, NONE, moves.hold(start));
  }

  advance(budget: number): boolean {
    for (let left = budget; !this.isExhausted() && !this.isOptimal(); left--) {
      if (left === 0) return false;
      this.expandNext();
    }
    return true;
  }

  /** Taking turns keeps either side from starving. */
  get isForwardsNext(): boolean {
    return this.context.expanded % 2 === 0;
  }

  /** Gives the id of the state that it has expanded. */
  expandNext(): number {
    const isForward = this.isForwardsNext;
    const tree = isForward ? this.forward : this.backward;
    const side = isForward ? "forward" : "backward";
    const state = this.registry.get(tree.open.top);
    this.context.ask(state, side);
    const id = tree.pop();
    this.relax(isForward, id, this.context.expand(state, side));
    return id;
  }

  /** Whether no further path can be joined, or none within `maxCost`. */
  isExhausted(): boolean {
    const { context } = this;
    if (this.forward.open.size === 0 || this.backward.open.size === 0) return true;
    return (this.pruned =
      context.maxCost < Infinity &&
      context.isTooDear(NO_COST, this.bound()) &&
      context.isTooDear(this.asSum(this.bound())));
  }

  private isOptimal(): boolean {
    if (this.meetingId === NONE) return false;
    const bound = this.bound();
    const { value } = this.meeting;
    // Where every move costs 1, a better path would be better by a whole move.
    if (!this.context.space.hasCosts) return value - 1 < Math.max(bound - 0.5, withoutSlack(bound));
    return bound >= value * CLEARLY && !this.asSum(bound).isBelow(this.meeting);
  }

  /** A lower bound on every path that is not yet joined. */
  bound(): number {
    return Math.max(0, (this.forward.open.topPriority + this.backward.open.topPriority) / 2);
  }

  /** A figure that comes from the bound, with the rounding of that. */
  asSum(figure: number): CostSum {
    const { forward, backward } = this;
    const there = forward.estimatedTotal(forward.open.top);
    return sumLike(there.plus(backward.estimatedTotal(backward.open.top)), figure);
  }

  /** The cost of the best path through a state, by the routes known. */
  costThrough(id: number): CostSum {
    return this.forward.costs.get(id).plus(this.backward.costs.get(id));
  }

  /** Records each move that is a better route to its state, queues it, and notes any meeting. */
  private relax(isForward: boolean, parent: number, moves: MoveList<S>): void {
    const { registry } = this;
    const tree = isForward ? this.forward : this.backward;
    const other = isForward ? this.backward : this.forward;
    tree.reserve(moves.count);
    other.reserve(moves.count);
    const best = tree.costs.sums.values;
    const parentCost = tree.costs.costOf(parent);
    const checksEstimates = this.hasEstimates && parent !== NONE;
    const { count, states, costs, ids } = moves;
    for (let i = 0; i < count; i++) {
      const newId = registry.size;
      const id = (ids[i] = registry.intern(states[i]));
      if (id === newId) this.introduce(id, states[i], isForward);
      if (checksEstimates) this.checkConsistency(isForward, parent, id, costs, i);
      const g = parentCost + costs[i];
      // The stopping rule adds two priorities, each of which holds g twice.
      if (4 * g === Infinity) throw costOverflow(states[i]);
      if (g >= best[id] || !tree.improve(id, parent, costs, i)) continue;
      if (isForward && id !== newId) registry.replace(id, states[i]);
      this.enqueue(id, tree, other);
    }
    this.context.noteFrontier(tree.open.size + other.open.size);
  }

  private enqueue(id: number, tree: SearchTree<S>, other: SearchTree<S>): void {
    const g = tree.costOf(id);
    if (g + other.costOf(id) < this.meeting.value) this.meetAt(id);
    if (!this.hasEstimates) return tree.open.offer(id, 2 * g, g);
    const toward = tree.estimateOf(id);
    const back = other.estimateOf(id);
    if (toward + back < Infinity) tree.open.offer(id, tree.noise.remove(2 * g + toward - back), g);
  }

  private meetAt(id: number): void {
    this.meetingId = id;
    this.meeting = this.costThrough(id);
  }

  private introduce(id: number, state: S, isForward: boolean): void {
    const { space, starts } = this.context;
    if (isForward) rejectUnlistedGoal(space, state);
    this.forward.introduce(id, space.heuristic(state));
    this.backward.introduce(id, this.looksBack ? reverseEstimate(space, state, starts) : 0);
  }

  private checkConsistency(
    isForward: boolean,
    parent: number,
    id: number,
    costs: Float64Array,
    move: number,
  ): void {
    const { forward, backward } = this;
    const from = isForward ? parent : id;
    const to = isForward ? id : parent;
    const cost = costs[move];
    if (fallsTooFar(forward.estimateOf(from), forward.estimateOf(to), cost)) {
      this.reject("heuristic", forward, [from, to], cost);
    }
    if (fallsTooFar(backward.estimateOf(to), backward.estimateOf(from), cost)) {
      this.reject("reverseHeuristic", backward, [from, to], cost);
    }
  }

  private reject(method: string, tree: SearchTree<S>, move: number[], cost: number): never {
    const states = move.map((id) => this.registry.get(id));
    throw inconsistentEstimate(
      method,
      states,
      move.map((id) => tree.estimateOf(id)),
      cost,
    );
  }

  outcome(): Outcome<S> {
    const { context, meetingId, meeting } = this;
    if (meetingId === NONE) return this.pruned ? "maxCost" : "unreachable";
    if (context.isTooDear(meeting)) return "maxCost";
    const head = this.forward.traceBack(meetingId).reverse();
    const tail = this.backward.traceBack(meetingId).slice(1);
    const joined = joinHalves(context, head, tail, this.registry.hasReplaced ? 1 : head.length);
    const { path, sum } = joined;
    // Summing from both ends rounds differently from summing forwards.
    if (misstates(sum.value, meeting) && misstates(meeting.value, sum)) {
      throw oneWayCost(path, meeting.value, sum.value);
    }
    return pathOf(joined);
  }

  override closest(): Closest<S> | undefined {
    return this.forward.closest();
  }

  upcoming(count: number): S[] {
    return (this.isForwardsNext ? this.forward : this.backward).upcoming(count);
  }

  frontier(): S[] {
    return this.forward.frontier().concat(this.backward.frontier());
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const sides = [this.forward.saveFrontier(), this.backward.saveFrontier()];
    if (!this.isForwardsNext) sides.reverse();
    return () => sides.flatMap((nodes) => nodes());
  }
}
