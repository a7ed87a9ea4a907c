import type { SearchContext } from "../../engine/context.js";
import { NO_COST, type CostSum } from "../../space/cost-sum.js";
import { NONE } from "../../store/parents.js";
import { badGain, gainOverflow, metCycle } from "./misuse.js";
import { Prospects } from "./prospects.js";
import { Steps, type Step } from "./steps.js";
import type { MaximizeOptions } from "./types.js";

/** A node of the current path. The first stands for no state, and its steps lead to the starts. */
interface Frame {
  readonly parent: Frame | undefined;
  readonly node: number;
  /** What the path has gained up to here, and under `maxCost` what it has cost. */
  readonly gained: number;
  readonly paid: CostSum;
  /** Its steps lie on the stack up to `end`, and `next` is the one that is being looked at. */
  readonly end: number;
  next: number;
  /** No way through the steps before it gains more from here. */
  upper: number;
}

/**
 * Memoised recursion, on a stack of its own: a node gains the most that one of its steps, and then
 * the node at its end, can gain. A node whose bound cannot beat the best path is not entered. Without
 * bounds, each node is worked out at its first visit.
 */
export class BranchAndBound<S> {
  readonly prospects: Prospects<S>;
  /** Whether `maxCost` has ruled out a route. */
  pruned = false;
  private readonly context: SearchContext<S>;
  private readonly options: MaximizeOptions<S>;
  private readonly onRetreat: (total: number) => void;
  /** If not, the search gives up at the first route that `maxCost` rules out. */
  private readonly tellsCostsApart: boolean;
  private readonly stack: Steps;
  private frame: Frame | undefined = undefined;
  /** The step to the start of the best path that is worked back that far, and that path's gain. */
  private first: Step | undefined = undefined;
  private firstTotal = -Infinity;
  private best = -Infinity;
  private waiting = 0;

  /** `onRetreat` is called before the search leaves a node, with the gain of `bestSteps`. */
  constructor(
    context: SearchContext<S>,
    options: MaximizeOptions<S>,
    tellsCostsApart: boolean,
    onRetreat: (total: number) => void,
  ) {
    this.context = context;
    this.options = options;
    this.tellsCostsApart = tellsCostsApart;
    this.onRetreat = onRetreat;
    this.stack = new Steps(context.scratch);
    this.prospects = new Prospects(context, options.bound?.bind(options), tellsCostsApart);
  }

  start(): void {
    const { starts, guard } = this.context;
    starts.forEach((start, i) => {
      guard.tick();
      this.stack.set(i, {
        to: this.prospects.nodeOf(start, NO_COST),
        gain: 0,
        cost: 0,
        name: undefined,
      });
    });
    this.push(NONE, 0, NO_COST, starts.length);
  }

  advance(budget: number): boolean {
    const { lower, upper, registry } = this.prospects;
    const { targets, gains, costs } = this.stack;
    const { isUnseen, maxCost, starts } = this.context;
    // With neither a bound nor a limit on the cost, no node is entered twice.
    const releases = isUnseen && this.options.bound === undefined && maxCost === Infinity;
    for (let left = budget, frame; (frame = this.frame) !== undefined;) {
      if (frame.next === frame.end) {
        if (frame.parent === undefined) break;
        this.prospects.checkBound(frame.node);
        this.onRetreat(frame.gained + lower.values[frame.node]);
        this.retreat(frame, frame.parent);
        if (releases && frame.node >= starts.length) registry.release(frame.node);
        continue;
      }
      const to = targets.values[frame.next];
      const gained = frame.gained + gains.values[frame.next];
      const least = lower.values[to];
      const most = upper.values[to];
      if (gained + least > this.best) this.best = gained + least;
      if (least >= most || gained + most <= this.best) this.settle(frame);
      else {
        if (left-- === 0) return false;
        this.expand(to, gained, this.paidAfter(frame.paid, costs.values[frame.next]));
        if (this.pruned && !this.tellsCostsApart) break;
      }
    }
    return true;
  }

  private paidAfter(paid: CostSum, cost: number): CostSum {
    return this.context.maxCost === Infinity ? paid : paid.plus(cost);
  }

  private expand(node: number, gained: number, paid: CostSum): void {
    const { context, prospects } = this;
    const from = prospects.registry.get(node);
    if (!Number.isFinite(gained)) throw gainOverflow(from);
    context.ask(from, "forward");
    prospects.setOnPath(node, true);
    const { count, states, costs } = context.expand(from, "forward");
    let end = (this.frame as Frame).end;
    for (let i = 0; i < count; i++) {
      const cost = costs[i];
      const name = context.nameOf(i);
      const sum = this.paidAfter(paid, cost);
      if (context.isTooDear(sum)) {
        this.pruned = true;
        continue;
      }
      const gain = this.gainOf(from, i, name);
      prospects.scale = Math.max(prospects.scale, Math.abs(gain));
      const to = prospects.nodeOf(states[i], sum);
      if (prospects.hasOnPath(to)) this.rejectCycle([...this.stepsTaken(), { to }]);
      this.stack.set(end++, { to, gain, cost, name });
    }
    this.push(node, gained, paid, end);
  }

  /** The gain of a move in `context.moves`. */
  gainOf(from: S, move: number, name: unknown): number {
    const { options } = this;
    const { states, costs } = this.context.moves;
    if (options.gain === undefined) return costs[move];
    const gain = options.gain(from, states[move], costs[move], name);
    if (!Number.isFinite(gain)) throw badGain(from, states[move], gain);
    return gain;
  }

  private push(node: number, gained: number, paid: CostSum, end: number): void {
    const { frame: parent, prospects } = this;
    const next = parent === undefined ? 0 : parent.end;
    if (this.options.bound !== undefined) this.sortByPromise(next, end);
    const upper = node === NONE ? -Infinity : prospects.endGain;
    this.frame = { parent, node, gained, paid, end, next, upper };
    this.context.noteFrontier((this.waiting += end - next));
  }

  private sortByPromise(first: number, end: number): void {
    const { stack, prospects } = this;
    const promise = ({ to, gain }: Step): number => gain + prospects.upper.values[to];
    const steps: Step[] = [];
    for (let i = first; i < end; i++) steps.push(stack.get(i));
    steps.sort((a, b) => promise(b) - promise(a) || b.gain - a.gain);
    steps.forEach((step, i) => stack.set(first + i, step));
  }

  /** Takes what is known of the end of a frame's current step into the frame, and goes on to the next. */
  private settle(frame: Frame): void {
    const { lower, upper, choices } = this.prospects;
    const at = frame.next++;
    const to = this.stack.targets.values[at];
    const own = this.stack.gains.values[at];
    const gain = own + lower.values[to];
    this.waiting--;
    frame.upper = Math.max(frame.upper, own + upper.values[to]);
    if (frame.node === NONE) {
      if (gain > this.firstTotal) [this.first, this.firstTotal] = [this.stack.get(at), gain];
    } else if (gain > lower.values[frame.node]) {
      lower.values[frame.node] = gain;
      choices.set(frame.node, this.stack.get(at));
    }
  }

  private retreat(frame: Frame, parent: Frame): void {
    const { prospects } = this;
    const { node } = frame;
    prospects.upper.values[node] = Math.min(prospects.upper.values[node], frame.upper);
    prospects.setOnPath(node, false);
    this.frame = parent;
    this.settle(parent);
  }

  /** Goes back to the starts without entering a node, so that `bestSteps` gives the best of all. */
  unwind(): void {
    for (let frame; (frame = this.frame) !== undefined;) {
      while (frame.next < frame.end) this.settle(frame);
      if (frame.parent === undefined) return;
      this.prospects.checkBound(frame.node);
      this.retreat(frame, frame.parent);
    }
  }

  /** The current path, and then the best way on that is known. The first step leads to a start. */
  bestSteps(): Step[] {
    const { choices, registry } = this.prospects;
    const steps = this.frame?.parent ? this.stepsTaken(this.frame.parent) : [];
    if (steps.length === 0 && this.first !== undefined) steps.push(this.first);
    for (
      let node = steps.at(-1)?.to;
      node !== undefined && choices.has(node);
      node = steps.at(-1)?.to
    ) {
      if (steps.push(choices.get(node)) > registry.size) break;
    }
    // Pruning can hide a cycle from the search itself.
    if (this.options.bound !== undefined) this.rejectCycle(steps);
    return steps;
  }

  /** No path gains more than this. */
  upperBound(): number {
    const { upper } = this.prospects;
    let deeper = Infinity;
    for (let frame = this.frame; frame !== undefined; frame = frame.parent) {
      let most = frame.upper;
      for (let i = frame.next; i < frame.end; i++) {
        const { to, gain } = this.stack.get(i);
        const beyond = i === frame.next ? Math.min(deeper, upper.values[to]) : upper.values[to];
        most = Math.max(most, gain + beyond);
      }
      deeper = most;
    }
    return deeper;
  }

  /** The states that the steps still to be looked at lead to, or about so many of the first. */
  frontier(most = Infinity): S[] {
    const states: S[] = [];
    for (
      let frame = this.frame;
      frame !== undefined && states.length < most;
      frame = frame.parent
    ) {
      const first = frame === this.frame ? frame.next : frame.next + 1;
      for (let i = first; i < frame.end; i++)
        states.push(this.prospects.registry.get(this.stack.get(i).to));
    }
    return states;
  }

  private stepsTaken(last = this.frame): Step[] {
    const steps: Step[] = [];
    for (let frame = last; frame !== undefined; frame = frame.parent) {
      steps.push(this.stack.get(frame.next));
    }
    return steps.reverse();
  }

  /** Throws if the steps come to one state twice. */
  private rejectCycle(steps: readonly Pick<Step, "to">[]): void {
    const { prospects } = this;
    const places = new Map<number, number>();
    steps.forEach(({ to }, i) => {
      const first = places.get(prospects.stateId(to));
      places.set(prospects.stateId(to), i);
      if (first === undefined) return;
      throw metCycle(steps.slice(first, i).map((step) => prospects.registry.get(step.to)));
    });
  }
}
