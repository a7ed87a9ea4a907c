import type { SearchOptions, SearchSide } from "../contract/options.js";
import type { FrontierNode, SearchResult } from "../contract/result.js";
import { Kernel, type Outcome } from "../engine/kernel.js";
import { strategy } from "../engine/strategy.js";
import type { MoveList } from "../space/move-list.js";
import { pathOf, type Replayed } from "../space/replay.js";
import type { Starts } from "../space/starts.js";
import type { StateSpace } from "../space/state-space.js";
import { CostColumn } from "../store/cost-column.js";
import { NONE, traceBack } from "../store/parents.js";
import { StateRegistry } from "../store/state-registry.js";
import { fewestMoves } from "./bfs.js";
import { checkedGoals, joinHalves, rejectUnlistedGoal } from "./shared/both-ends.js";
import { describeRoute } from "./shared/frontier.js";
import { withSecondPass } from "./shared/two-passes.js";

/**
 * Breadth-first search from both ends: finds a path of the fewest moves, typically after about the
 * square root of the work of {@link bfs}. The space needs `goals`, and `predecessors` or
 * `undirected`. In a space with costs, it starts again as {@link bfs} if a route that it follows
 * costs more than `maxCost`.
 *
 * @throws {@link SearchError} if the space lacks those members, a listed goal fails `goal`, the
 * forward side meets an unlisted goal, or the path found does not replay forwards; and on any
 * other breach of the space's or an option's contract.
 *
 * @example
 * ```ts
 * import { bidirectionalBfs } from "@statespace/core";
 *
 * const result = bidirectionalBfs<number>(
 *   {
 *     neighbors: (n) => [n - 3, n - 1, n + 1, n + 3],
 *     goal: (n) => n === 10,
 *     key: (n) => n,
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
export const bidirectionalBfs: <S, M = unknown>(
  space: StateSpace<S, M>,
  start: S | Starts<S>,
  options?: SearchOptions<S>,
) => SearchResult<S, M> = /* @__PURE__ */ strategy<SearchOptions<unknown>>({
  name: "bidirectionalBfs",
  promises: "fewestMoves",
  kernel: (context) =>
    context.space.hasCosts && context.maxCost < Infinity
      ? withSecondPass(context, new WhileWithinLimit(context), () => fewestMoves(context))
      : new BidirectionalBreadthFirst(context),
});

const FORWARD = 0;
const BACKWARD = 1;

/** One side's deepest layer: the ids from `next` up to `end` are still to be expanded. */
interface Front {
  readonly side: SearchSide;
  readonly mark: typeof FORWARD | typeof BACKWARD;
  next: number;
  end: number;
  /** How many states this side has found. */
  found: number;
}

/**
 * Breadth-first search from both ends, a whole layer at a time, which makes the first meeting a
 * shortest one. The sides share one registry, so a layer is a range of ids and one lookup tells
 * whether a state is new, known, or a meeting.
 */
class BidirectionalBreadthFirst<S> extends Kernel<S> {
  private readonly goals = checkedGoals(this.context.space);
  protected readonly registry = new StateRegistry(this.context.space, this.context.scratch);
  private readonly parents = this.context.scratch.ints();
  private readonly marks = this.context.scratch.ints();
  private readonly forward: Front = { side: "forward", mark: FORWARD, next: 0, end: 0, found: 0 };
  private readonly backward: Front = {
    side: "backward",
    mark: BACKWARD,
    next: 0,
    end: 0,
    found: 0,
  };
  private active: Front = this.backward;
  /** The first id of the layer that the active side is building. */
  private building = 0;
  protected currentId = NONE;
  /** The id, on the other side, that the current state has a move to or from. */
  protected metId = NONE;
  /** The length of the shortest path that could still exist. */
  private leastMoves = 0;
  protected pruned = false;

  get stored(): number {
    return this.registry.size;
  }

  start(): void {
    const { moves, starts } = this.context;
    for (const goal of this.goals) this.reach(moves.hold(goal));
    this.closeLayer();
    this.active = this.forward;
    for (const start of starts) this.reach(moves.hold(start));
    this.context.noteFrontier(this.registry.size);
  }

  advance(budget: number): boolean {
    const { context, registry, forward, backward } = this;
    for (let left = budget; this.metId === NONE; left--) {
      if (this.active.next === this.active.end && !this.beginLayer()) return true;
      if (left === 0) return false;
      const state = registry.get(this.active.next);
      context.ask(state, this.active.side);
      this.currentId = this.active.next++;
      this.reach(context.expand(state, this.active.side));
      const waiting = forward.end - forward.next + backward.end - backward.next;
      context.noteFrontier(waiting + registry.size - this.building);
    }
    return true;
  }

  private closeLayer(): void {
    const { active } = this;
    active.next = this.building;
    active.end = this.building = this.registry.size;
    active.found += active.end - active.next;
  }

  /** Chooses the side to expand next, and returns false if the search is over. */
  private beginLayer(): boolean {
    const { forward, backward } = this;
    this.closeLayer();
    if (forward.next === forward.end || backward.next === backward.end) return false;
    this.leastMoves++;
    this.pruned = this.isPastLimit(this.leastMoves);
    // The starts go first, which is right even for one that no move leads back to. After that, going
    // by all states found, not by the last layer, a narrow endless side cannot starve the other.
    this.active = this.leastMoves === 1 || forward.found <= backward.found ? forward : backward;
    return !this.pruned;
  }

  protected isPastLimit(moves: number): boolean {
    return moves > this.context.maxCost;
  }

  protected reach(moves: MoveList<S>): void {
    const { registry, currentId } = this;
    const { mark } = this.active;
    this.parents.reserve(registry.size + moves.count);
    this.marks.reserve(registry.size + moves.count);
    const parents = this.parents.values;
    const marks = this.marks.values;
    for (let i = 0; i < moves.count; i++) {
      const state = moves.states[i];
      const newId = registry.size;
      const id = (moves.ids[i] = registry.intern(state));
      if (id === newId) {
        parents[id] = currentId;
        marks[id] = mark;
        if (mark === FORWARD) rejectUnlistedGoal(this.context.space, state);
      } else if (marks[id] !== mark) {
        this.metId = id;
        return;
      }
    }
  }

  outcome(): Outcome<S> {
    if (this.metId === NONE) return this.pruned ? "maxCost" : "unreachable";
    return pathOf(this.join());
  }

  protected join(): Replayed<S> {
    const { context, currentId, metId } = this;
    const trace = (id: number): S[] => traceBack(this.registry, this.parents.values, id);
    if (currentId === NONE) {
      return joinHalves(
        context,
        [context.starts.find((start) => context.space.isGoal(start)) as S],
        [],
      );
    }
    const isForward = this.active === this.forward;
    const head = trace(isForward ? currentId : metId).reverse();
    return joinHalves(context, head, trace(isForward ? metId : currentId));
  }

  upcoming(count: number): S[] {
    const { next, end } = this.active;
    return Array.from({ length: Math.min(count, end - next) }, (_, i) =>
      this.registry.get(next + i),
    );
  }

  frontier(): S[] {
    return this.waiting().map((id) => this.registry.get(id));
  }

  saveFrontier(): () => FrontierNode<S>[] {
    const { context, registry } = this;
    const ids = this.waiting();
    const [parents, marks] = [this.parents, this.marks].map(({ values }) =>
      values.slice(0, registry.size),
    );
    return () =>
      ids.map((id) => describeRoute(context.space, registry, parents, id, marks[id] === FORWARD));
  }

  private waiting(): number[] {
    const ids: number[] = [];
    const resting = this.active === this.forward ? this.backward : this.forward;
    const newest = { next: this.building, end: this.registry.size };
    for (const { next, end } of [this.active, resting, newest]) {
      for (let id = next; id < end; id++) ids.push(id);
    }
    return ids;
  }
}

/** Where moves have costs, layers do not measure them. So this gives up once it expands too dear a route. */
class WhileWithinLimit<S> extends BidirectionalBreadthFirst<S> {
  private readonly costs = new CostColumn(this.context.scratch);
  private hasPassedLimit = false;

  protected override reach(moves: MoveList<S>): void {
    const { costs, currentId, registry } = this;
    this.hasPassedLimit ||= this.context.isTooDear(costs.get(currentId));
    let newId = registry.size;
    costs.reserve(newId + moves.count);
    super.reach(moves);
    for (let i = 0; newId < registry.size; i++) {
      if (moves.ids[i] === newId) costs.extend(newId++, currentId, moves.costs[i]);
    }
  }

  protected override isPastLimit(): boolean {
    return this.hasPassedLimit;
  }

  get isInconclusive(): boolean {
    return this.metId === NONE ? this.pruned : this.context.isTooDear(this.join().sum);
  }
}
