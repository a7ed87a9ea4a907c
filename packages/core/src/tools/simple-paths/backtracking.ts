import type { Path } from "../../contract/result.js";
import type { SearchContext } from "../../engine/context.js";
import type { Ending } from "../../engine/task.js";
import { NO_COST, type CostSum } from "../../space/cost-sum.js";
import { costOverflow } from "../../space/misuse.js";
import type { Key } from "../../space/state-space.js";
import { hashKey } from "../../store/hash.js";
import { KeyStack } from "../../store/key-stack.js";
import { coverage, type Coverage } from "../shared/coverage.js";
import type { PathTask } from "../shared/path-list.js";

/** An endless space has endless dead ends, so only so many are remembered. */
const MAX_DEAD_ENDS = 2 ** 16;
/** Among more moves than this, parallel ones are found by a table. */
const FEW_MOVES = 16;

/** A state that the path has, or may go on to. */
interface Step<S> {
  state: S;
  sum: CostSum;
  /** The name that `edges` gave the move to it. */
  name: unknown;
  readonly key: Key;
  readonly hash: number;
  readonly parent: Step<S> | undefined;
  /** The step to try after this one and all that follow it. */
  later: Step<S> | undefined;
  /** Once it is on the path, the place of its key among the barred ones. */
  place: number;
}

/**
 * As in Tarjan's listing of cycles, a state that led to no goal stays barred until the search leaves
 * a state before it that did lead to one. Only then can a way out of the dead end have opened.
 */
export class Backtracking<S> implements PathTask<S> {
  stored = 0;
  latest: Path<S> | undefined = undefined;
  private readonly context: SearchContext<S>;
  /** The keys of the path, each followed by those of the dead ends that lie off it. */
  private readonly barred: KeyStack;
  private last: Step<S> | undefined = undefined;
  private depth = 0;
  /** How many states of the path have led to a goal, or to a move that `maxCost` hides. */
  private fruitful = 0;
  private isNamed: boolean;
  private next: Step<S> | undefined = undefined;
  private waiting = 0;
  private admitted = 0;
  private pruned = false;

  constructor(context: SearchContext<S>) {
    this.context = context;
    this.isNamed = context.keepNames() && context.space.source.hasOwnNames;
    this.barred = new KeyStack(context.scratch);
  }

  start(): void {
    const { starts } = this.context;
    this.queue(starts, new Float64Array(starts.length), starts.length);
  }

  advance(budget: number): boolean {
    const { context, barred } = this;
    this.latest = undefined;
    for (let left = budget, step; (step = this.next) !== undefined;) {
      while (this.last !== step.parent) this.retreat();
      const isBarred = barred.indexOf(step.key, step.hash) >= 0;
      const isGoal = !isBarred && context.space.isGoal(step.state);
      if (left === 0 && !isGoal && !isBarred) return false;
      this.next = step.later;
      this.waiting--;
      if (isBarred) continue;
      step.place = barred.size;
      barred.push(step.key, step.hash);
      this.last = step;
      this.depth++;
      if (isGoal) return this.accept(step);
      left--;
      const { states, costs, count } = context.expand(step.state, "forward");
      this.queue(states, costs, count);
    }
    return true;
  }

  private retreat(): void {
    const { barred } = this;
    const { place, parent } = this.last as Step<S>;
    this.last = parent;
    this.depth--;
    if (this.fruitful <= this.depth && barred.size - this.depth <= MAX_DEAD_ENDS) return;
    this.fruitful = Math.min(this.fruitful, this.depth);
    while (barred.size > place) barred.pop();
  }

  /** The steps hold the very states that the space gave, so this is the path that a replay would give. */
  private accept(goal: Step<S>): true {
    const { source } = this.context.space;
    const cost = goal.sum.value;
    if (cost === Infinity) throw costOverflow(goal.state);
    const path = new Array<S>(this.depth);
    const isNamed = this.isNamed || (source.hasNames && this.depth === 1);
    const moves = isNamed ? new Array<unknown>(this.depth - 1) : undefined;
    for (let step: Step<S> | undefined = goal, i = this.depth; step; step = step.parent) {
      path[--i] = step.state;
      if (moves && step.parent) {
        moves[i - 1] = step.name = source.nameOf(step.parent.state, step.state, step.name);
      }
    }
    this.fruitful = this.depth;
    this.latest = moves ? { path, moves, cost } : { path, cost };
    return true;
  }

  /** Puts the moves from the end of the path ahead of all that wait, the first of them first. */
  private queue(states: readonly S[], costs: Float64Array, count: number): void {
    const { context, last: parent } = this;
    const paid = parent?.sum ?? NO_COST;
    const steps: Step<S>[] = [];
    const byKey = count > FEW_MOVES ? new Map<Key, Step<S>>() : undefined;
    for (let i = 0; i < count; i++) {
      const state = states[i];
      const name = parent && context.moves.names?.[i];
      if (name !== undefined) this.isNamed = true;
      const key = context.space.key(state);
      const hash = hashKey(key);
      if (this.barred.indexOf(key, hash) >= 0) continue;
      const sum = paid.plus(costs[i]);
      const twin = byKey ? byKey.get(key) : findKey(steps, key, hash);
      if (twin === undefined) {
        steps.push({ state, sum, name, key, hash, parent, later: undefined, place: 0 });
        byKey?.set(key, steps[steps.length - 1]);
      } else if (sum.value < twin.sum.value) Object.assign(twin, { state, sum, name });
    }
    for (let i = steps.length - 1; i >= 0; i--) {
      if (context.isTooDear(steps[i].sum)) {
        this.pruned = true;
        this.fruitful = this.depth;
      } else this.push(steps[i]);
    }
    context.noteFrontier(this.waiting);
  }

  private push(step: Step<S>): void {
    const held = this.depth + this.waiting;
    if (held >= this.admitted) this.admitted = this.context.guard.admit(held);
    if (held >= this.stored) this.stored = held + 1;
    step.later = this.next;
    this.next = step;
    this.waiting++;
  }

  conclude(ending: Ending): Coverage {
    return coverage(ending, this.pruned);
  }
}

function findKey<S>(steps: readonly Step<S>[], key: Key, hash: number): Step<S> | undefined {
  for (const step of steps) if (step.hash === hash && step.key === key) return step;
  return undefined;
}
