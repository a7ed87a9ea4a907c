import type { SearchOptions } from "../contract/options.js";
import type { Closest, FrontierNode, SearchResult } from "../contract/result.js";
import type { SearchContext } from "../engine/context.js";
import { Kernel, type Outcome } from "../engine/kernel.js";
import { strategy } from "../engine/strategy.js";
import { disagree, fallsTooFar, isCheaper, roundingOf, withoutSlack } from "../space/costs.js";
import { costOverflow, inconsistentEstimate, oneWayCost } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { NONE } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { checkedGoals, rejectUnlistedGoal, replayForwards } from "./shared/both-ends.js";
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
export const bidirectionalAStar: <S>(
  space: StateSpace<S>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "bidirectionalAStar",
  promises: "leastCost",
  kernel: (context) => new BidirectionalAStar(context),
});

const MAX_ESTIMATED_STARTS = 16;
/** A bound below this share of a cost is not worth counting its roundings for. */
const NEARLY = 0.999;

/**
 * BAE*. Each side orders its states by b = 2g + h(toward the other end) − h(back to its own). With
 * consistent heuristics, no path that the sides have not yet joined costs less than half the sum of
 * their least b, so the search ends when that bound reaches the best meeting.
 */
export class BidirectionalAStar<S> extends Kernel<S> {
  readonly registry: StateRegistry<S>;
  protected readonly forward: SearchTree<S>;
  protected readonly backward: SearchTree<S>;
  protected meetingCost = Infinity;
  protected meetingRoundings = 0;
  private readonly goals = checkedGoals(this.context.space);
  private readonly looksBack =
    this.context.space.hasReverseHeuristic && this.context.starts.length <= MAX_ESTIMATED_STARTS;
  private meetingId = NONE;
  private pruned = false;

  constructor(
    context: SearchContext<S>,
    registry = new StateRegistry(context.space, context.scratch),
  ) {
    super(context);
    this.registry = registry;
    this.forward = this.newTree(context.space.hasHeuristic);
    this.backward = this.newTree(this.looksBack);
  }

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
    for (let left = budget; !this.isSettled(); left--) {
      if (left === 0) return false;
      // Taking turns keeps either side from starving.
      const isForward = this.context.expanded % 2 === 0;
      const id = (isForward ? this.forward : this.backward).pop();
      const moves = this.context.expand(this.registry.get(id), isForward ? "forward" : "backward");
      this.relax(isForward, id, moves);
    }
    return true;
  }

  private isSettled(): boolean {
    const { forward, backward } = this;
    if (forward.open.size === 0 || backward.open.size === 0) return true;
    return (this.meetingId !== NONE || this.context.maxCost < Infinity) && this.isBoundReached();
  }

  private isBoundReached(): boolean {
    const { forward, backward, context } = this;
    const bound = Math.max(0, (forward.open.topPriority + backward.open.topPriority) / 2);
    this.pruned =
      bound > context.maxCost &&
      context.isTooDear(0, 0, bound) &&
      context.isTooDear(bound, this.boundRoundings());
    if (this.pruned || this.meetingId === NONE) return this.pruned;
    return this.isEnough(bound);
  }

  /** Whether the search may end, given a lower bound on every path that is not yet joined. */
  protected isEnough(bound: number): boolean {
    const { context, meetingCost } = this;
    if (meetingCost === 0) return true;
    // Where every move costs 1, a better path would be better by a whole move.
    if (!context.space.hasCosts)
      return meetingCost - 1 < Math.max(bound - 0.5, withoutSlack(bound));
    return (
      bound > meetingCost * NEARLY &&
      !isCheaper(bound, meetingCost, this.boundRoundings() + this.meetingRoundings)
    );
  }

  protected boundRoundings(): number {
    const { forward, backward } = this;
    return (
      forward.roundingsWithEstimate(forward.open.top) +
      backward.roundingsWithEstimate(backward.open.top)
    );
  }

  /** Records each move that is a better route to its state, queues it, and notes any meeting. */
  protected relax(isForward: boolean, parent: number, moves: MoveList<S>): void {
    const { registry } = this;
    const tree = isForward ? this.forward : this.backward;
    const other = isForward ? this.backward : this.forward;
    tree.reserve(moves.count);
    other.reserve(moves.count);
    const best = tree.costs.sums.values;
    const otherBest = other.costs.sums.values;
    const parentCost = tree.costs.costOf(parent);
    const parentToward = parent === NONE ? 0 : tree.estimateOf(parent);
    const parentBack = parent === NONE ? 0 : other.estimateOf(parent);
    for (let i = 0; i < moves.count; i++) {
      const state = moves.states[i];
      const newId = registry.size;
      const id = registry.intern(state);
      if (id === newId) this.introduce(id, state, isForward);
      const toward = tree.estimateOf(id);
      const back = other.estimateOf(id);
      const mayBeInconsistent =
        parentToward > toward + moves.costs[i] || back > parentBack + moves.costs[i];
      if (mayBeInconsistent && parent !== NONE)
        this.checkConsistency(isForward, parent, id, moves.costs, i);
      const g = parentCost + moves.costs[i];
      // The stopping rule adds two priorities, each of which holds g twice.
      if (4 * g === Infinity) throw costOverflow(state);
      if (g >= best[id] || !tree.improve(id, parent, moves.costs, i)) continue;

      if (isForward && id !== newId) registry.replace(id, state);
      if (g + otherBest[id] < this.meetingCost) this.meetAt(id);
      if (toward + back < Infinity) tree.open.offer(id, tree.denoise(2 * g + toward - back), g);
    }
    this.context.noteFrontier(tree.open.size + other.open.size);
  }

  private introduce(id: number, state: S, isForward: boolean): void {
    const { space, starts } = this.context;
    if (isForward) rejectUnlistedGoal(space, state);
    this.forward.introduce(id, space.heuristic(state));
    this.backward.introduce(id, this.looksBack ? space.reverseHeuristic(state, starts) : 0);
  }

  private meetAt(id: number): void {
    const [there, back] = [this.forward.costs, this.backward.costs];
    this.meetingId = id;
    this.meetingCost = there.costOf(id) + back.costOf(id);
    this.meetingRoundings =
      there.roundingsOf(id) + back.roundingsOf(id) + roundingOf(there.costOf(id), back.costOf(id));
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
    const { context, meetingId, meetingCost, meetingRoundings } = this;
    if (meetingId === NONE) return this.pruned ? "maxCost" : "unreachable";
    if (context.isTooDear(meetingCost, meetingRoundings)) return "maxCost";
    const head = this.forward.traceBack(meetingId).reverse();
    const path = replayForwards(context, head, this.backward.traceBack(meetingId).slice(1));
    const cost = context.space.pathCost(path);
    // Summing from both ends rounds differently from summing forwards.
    const isOff =
      disagree(cost, meetingCost, meetingRoundings) &&
      disagree(cost, meetingCost, meetingRoundings + context.space.pathRoundings(path));
    if (isOff) throw oneWayCost(path, meetingCost, cost);
    return { path, cost };
  }

  override closest(): Closest<S> | undefined {
    return this.forward.closest();
  }

  frontier(): S[] {
    return this.forward.frontier().concat(this.backward.frontier());
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const sides = [this.forward.saveFrontier(), this.backward.saveFrontier()];
    if (this.context.expanded % 2 === 1) sides.reverse();
    return () => sides.flatMap((nodes) => nodes());
  }
}
