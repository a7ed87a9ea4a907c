import type { Closest } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { denoise, isCheaper, isSameCost } from "../space/costs.js";
import { costOverflow } from "../space/misuse.js";
import type { MoveList } from "../space/move-list.js";
import { NONE } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { rejectUnlistedGoal, replayForwards } from "./both-ends.js";
import type { SearchContext } from "./context.js";
import type { Kernel, Outcome } from "./kernel.js";
import { SearchTree } from "./search-tree.js";

/**
 * BAE*. Each side orders its states by b = 2g + h(toward the other end) − h(back to its own). With
 * consistent heuristics, no path that the sides have not yet joined costs less than half the sum of
 * their least b, so the search ends when that bound reaches the best meeting.
 */
export class BidirectionalBestFirst<S> implements Kernel<S> {
  private readonly context: SearchContext<S>;
  private readonly goals: readonly S[];
  private readonly registry: StateRegistry<S>;
  private readonly forward: SearchTree<S>;
  private readonly backward: SearchTree<S>;
  private readonly hasEstimates: boolean;
  private meetingId = NONE;
  private meetingCost = Infinity;
  private pruned = false;

  constructor(context: SearchContext<S>, goals: readonly S[]) {
    const { space } = context;
    this.context = context;
    this.goals = goals;
    this.registry = new StateRegistry(space, context.guard);
    this.forward = new SearchTree(context, this.registry, space.hasHeuristic);
    this.backward = new SearchTree(context, this.registry, space.hasReverseHeuristic);
    this.hasEstimates = space.hasHeuristic || space.hasReverseHeuristic;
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
      const id = (isForward ? this.forward : this.backward).open.pop();
      const moves = this.context.expand(this.registry.get(id), isForward ? "forward" : "backward");
      this.relax(isForward, id, moves);
    }
    return true;
  }

  private isSettled(): boolean {
    const { forward, backward, context } = this;
    if (this.meetingCost === 0 || forward.open.size === 0 || backward.open.size === 0) return true;
    const bound = Math.max(0, (forward.open.topPriority + backward.open.topPriority) / 2);
    // Where every move costs 1, a better path would be better by a whole move.
    const isBest = context.space.hasCosts
      ? !isCheaper(bound, this.meetingCost)
      : isCheaper(this.meetingCost - 1, bound);
    this.pruned = isCheaper(context.maxCost, bound);
    return isBest || this.pruned;
  }

  /** Records each move that is a better route to its state, queues it, and notes any meeting. */
  private relax(isForward: boolean, parent: number, moves: MoveList<S>): void {
    const { registry } = this;
    const tree = isForward ? this.forward : this.backward;
    const other = isForward ? this.backward : this.forward;
    tree.reserve(moves.count);
    other.reserve(moves.count);
    const parentCost = parent === NONE ? 0 : tree.costOf(parent);
    for (let i = 0; i < moves.count; i++) {
      const state = moves.states[i];
      const known = registry.find(state);
      const id = known < 0 ? this.discover(state, isForward) : known;
      if (this.hasEstimates && parent !== NONE) {
        this.checkConsistency(isForward ? parent : id, isForward ? id : parent, moves.costs[i]);
      }
      const g = parentCost + moves.costs[i];
      // The stopping rule adds two priorities, each of which holds g twice.
      if (4 * g === Infinity) throw costOverflow(state);
      if (!isCheaper(g, tree.costOf(id))) continue;

      if (isForward && known >= 0) registry.replace(id, state);
      tree.setRoute(id, parent, g);
      if (g + other.costOf(id) < this.meetingCost) {
        this.meetingCost = g + other.costOf(id);
        this.meetingId = id;
      }
      const toward = tree.estimateOf(id);
      const back = other.estimateOf(id);
      if (toward + back < Infinity) tree.open.offer(id, denoise(2 * g + toward - back), g);
    }
    this.context.noteFrontier(tree.open.size + other.open.size);
  }

  private discover(state: S, isForward: boolean): number {
    const { space, starts } = this.context;
    const id = this.registry.add(state);
    if (isForward) rejectUnlistedGoal(space, state);
    this.forward.introduce(id, space.heuristic(state));
    this.backward.introduce(id, space.reverseHeuristic(state, starts));
    return id;
  }

  private checkConsistency(from: number, to: number, cost: number): void {
    const { forward, backward } = this;
    if (isCheaper(cost + forward.estimateOf(to), forward.estimateOf(from))) {
      throw this.inconsistency("heuristic", forward, from, to, cost);
    }
    if (isCheaper(cost + backward.estimateOf(from), backward.estimateOf(to))) {
      throw this.inconsistency("reverseHeuristic", backward, from, to, cost);
    }
  }

  private inconsistency(
    method: string,
    tree: SearchTree<S>,
    from: number,
    to: number,
    cost: number,
  ): SearchError {
    return new SearchError(
      "inconsistent-heuristic",
      `The ${method} is inconsistent: it goes from ${tree.estimateOf(from)} at ` +
        `${show(this.registry.get(from))} to ${tree.estimateOf(to)} at ${show(this.registry.get(to))}` +
        `, over a move that costs ${cost}. Keep the change within the cost, or use aStar.`,
    );
  }

  outcome(): Outcome<S> {
    const { space, maxCost } = this.context;
    if (this.meetingId === NONE) return this.pruned ? "pruned" : "unreachable";
    if (isCheaper(maxCost, this.meetingCost)) return "pruned";
    const head = this.forward.traceBack(this.meetingId).reverse();
    const path = replayForwards(
      this.context,
      head,
      this.backward.traceBack(this.meetingId).slice(1),
    );
    const cost = space.pathCost(path);
    // Summing from both ends rounds differently from summing forwards, a little for every move.
    const slack = Number.isInteger(cost) ? 0 : cost * path.length * Number.EPSILON;
    if (isSameCost(cost, this.meetingCost) || Math.abs(cost - this.meetingCost) <= slack) {
      return { path, cost };
    }
    throw new SearchError(
      "inconsistent-space",
      `The path from ${show(path[0])} to ${show(path.at(-1))} cost ${this.meetingCost} when ` +
        `searched from both ends, but costs ${cost} forwards. If a move's cost depends on its ` +
        `direction, replace undirected by predecessors; checkSpace finds the move.`,
    );
  }

  closest(): Closest<S> | undefined {
    return this.forward.closest();
  }

  frontier(): S[] {
    return this.forward.frontier().concat(this.backward.frontier());
  }

  release(): void {
    this.backward.release();
    this.forward.release();
    this.registry.release();
  }
}
