import type { Closest } from "../contract/result.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { denoise, isCheaper, isSameCost } from "../space/costs.js";
import { costOverflow } from "../space/misuse.js";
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
  private isForward = false;
  private currentId = NONE;
  private current!: S;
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
    for (const goal of this.goals) this.relax(this.idOf(goal), goal, 0);
    this.isForward = true;
    for (const start of this.context.starts) this.relax(this.idOf(start), start, 0);
    this.isForward = false;
    this.context.noteFrontier(this.forward.open.size + this.backward.open.size);
  }

  advance(budget: number): boolean {
    const { context, forward, backward } = this;
    for (let left = budget; !this.isSettled(); left--) {
      if (left === 0) return false;
      // Taking turns keeps either side from starving.
      this.isForward = !this.isForward;
      this.currentId = (this.isForward ? forward : backward).open.pop();
      this.current = this.registry.get(this.currentId);
      context.expand(this.current, this.isForward ? "forward" : "backward", this.visit);
      context.noteFrontier(forward.open.size + backward.open.size);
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

  private readonly visit = (next: S, cost: number): void => {
    this.context.countMove(this.current, next, cost);
    const id = this.idOf(next);
    if (this.hasEstimates) {
      if (this.isForward) this.checkConsistency(this.currentId, id, cost);
      else this.checkConsistency(id, this.currentId, cost);
    }
    const tree = this.isForward ? this.forward : this.backward;
    const g = tree.costOf(this.currentId) + cost;
    // The stopping rule adds two priorities, each of which holds g twice.
    if (4 * g === Infinity) throw costOverflow(next);
    if (isCheaper(g, tree.costOf(id))) this.relax(id, next, g);
  };

  private idOf(state: S): number {
    const known = this.registry.find(state);
    return known >= 0 ? known : this.discover(state);
  }

  private discover(state: S): number {
    const { space, starts } = this.context;
    const id = this.registry.add(state);
    if (this.isForward) rejectUnlistedGoal(space, state);
    this.forward.introduce(id, space.heuristic(state));
    this.backward.introduce(id, space.reverseHeuristic(state, starts));
    return id;
  }

  private relax(id: number, state: S, g: number): void {
    const tree = this.isForward ? this.forward : this.backward;
    const other = this.isForward ? this.backward : this.forward;
    if (this.isForward) this.registry.replace(id, state);
    tree.setRoute(id, this.currentId, g);
    const through = g + other.costOf(id);
    if (through < this.meetingCost) {
      this.meetingCost = through;
      this.meetingId = id;
    }
    const toward = tree.estimateOf(id);
    const back = other.estimateOf(id);
    if (toward < Infinity && back < Infinity)
      tree.open.offer(id, denoise(2 * g + toward - back), g);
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
    const path = replayForwards(space, head, this.backward.traceBack(this.meetingId).slice(1));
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
