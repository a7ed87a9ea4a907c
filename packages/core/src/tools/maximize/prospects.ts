import type { SearchContext } from "../../engine/context.js";
import type { CostSum } from "../../space/cost-sum.js";
import type { FloatColumn, IntColumn } from "../../store/columns.js";
import { StateRegistry } from "../../store/state-registry.js";
import { VariantWatch } from "../shared/variants.js";
import { badBound, boundTooLow } from "./misuse.js";
import { Steps } from "./steps.js";

/** The share of the gains by which a fractional bound may fall short, as the noise of its formula. */
const BOUND_SLACK = 1e-9;

/**
 * What is known of the gain still to be had from each node. A node is a state or, where `maxCost`
 * binds, a state together with what it has cost to get there.
 */
export class Prospects<S> {
  readonly registry: StateRegistry<S>;
  /** The gain of the best way on that is known, or -Infinity. */
  readonly lower: FloatColumn;
  /** No way on gains more. The node is worked out once this is no more than `lower`. */
  readonly upper: FloatColumn;
  /** The first step of that way, unless it ends here. */
  readonly choices: Steps;
  /** The gain of ending at a state that is no goal. */
  readonly endGain: number;
  /** The size of the largest gain so far, which says how much noise a sum of them may hold. */
  scale = 0;
  readonly variants: VariantWatch<S>;
  private readonly context: SearchContext<S>;
  private readonly bound: ((state: S) => number) | undefined;
  /** By the first node of a state, 1 if the state is on the current path. */
  private readonly isOnPath: IntColumn;
  /** The nodes by state and cost, if costs tell them apart. */
  private readonly byCost: Map<string, number> | undefined;

  constructor(context: SearchContext<S>, bound: Prospects<S>["bound"], tellsCostsApart: boolean) {
    const { space, scratch } = context;
    this.context = context;
    this.bound = bound;
    this.registry = new StateRegistry(space, scratch);
    this.variants = new VariantWatch(space, this.registry);
    this.choices = new Steps(scratch);
    this.lower = scratch.floats();
    this.upper = scratch.floats();
    this.isOnPath = scratch.ints();
    this.endGain = space.members.goal === undefined ? 0 : -Infinity;
    this.byCost = tellsCostsApart ? new Map() : undefined;
  }

  nodeOf(state: S, paid: CostSum): number {
    const { registry, byCost } = this;
    const newNode = registry.size;
    let node = registry.intern(state);
    if (node !== newNode) this.variants.compareWith(node, state);
    if (byCost !== undefined) {
      const name = `${node} ${paid.value}`;
      // A Map holds no more, so this is as if `maxStates` had been reached.
      if (byCost.size === 2 ** 23) this.context.guard.admit(Infinity);
      node = byCost.get(name) ?? (node === newNode ? node : registry.addAgain(state));
      byCost.set(name, node);
    }
    if (node === newNode) this.introduce(node, state);
    return node;
  }

  private introduce(node: number, state: S): void {
    const isGoal = this.context.space.isGoal(state);
    const upper = isGoal ? 0 : this.bound === undefined ? Infinity : this.bound(state);
    if (typeof upper !== "number" || Number.isNaN(upper)) throw badBound(state, upper);
    this.upper.set(node, upper);
    this.lower.set(node, isGoal ? 0 : this.endGain);
    this.isOnPath.set(node, 0);
    this.choices.clear(node);
    this.checkBound(node);
  }

  /** Throws if the best way on from a node proves its bound too low. */
  checkBound(node: number): void {
    const lower = this.lower.values[node];
    const upper = this.upper.values[node];
    if (lower <= upper) return;
    const isExact = Number.isSafeInteger(lower) && Number.isSafeInteger(upper);
    if (!isExact && lower - upper <= BOUND_SLACK * Math.max(Math.abs(lower), this.scale)) return;
    throw boundTooLow(this.registry.get(node), upper, lower);
  }

  /** A number that the nodes of one state share, and no others. */
  stateId(node: number): number {
    return this.byCost === undefined ? node : this.registry.find(this.registry.get(node));
  }

  hasOnPath(node: number): boolean {
    return this.isOnPath.values[this.stateId(node)] === 1;
  }

  setOnPath(node: number, isOnPath: boolean): void {
    this.isOnPath.values[this.stateId(node)] = Number(isOnPath);
  }
}
