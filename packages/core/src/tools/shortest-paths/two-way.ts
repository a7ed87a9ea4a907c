import type { SearchContext } from "../../engine/context.js";
import type { Outcome } from "../../engine/kernel.js";
import { Graph } from "../../graph/graph.js";
import { withoutSlack } from "../../space/costs.js";
import { NONE } from "../../store/parents.js";
import { BidirectionalAStar } from "../../strategies/bidirectional-a-star.js";
import type { SearchTree } from "../../strategies/shared/search-tree.js";
import { VariantWatch } from "../shared/variants.js";
import { collectBackwards, isTight } from "./optimal-graph.js";
import type { OptimalGraph, TieSearch } from "./optimal-graph.js";

/**
 * Runs a bidirectional A* until its bound is above the best path. Every least-cost path then begins
 * with moves that the forward side has seen, and ends with moves that the other has.
 */
export class TwoWayTies<S> implements TieSearch<S> {
  readonly kernel: BidirectionalAStar<S>;
  readonly variants: VariantWatch<S>;
  private readonly context: SearchContext<S>;
  private readonly ahead: Graph;
  private readonly behind: Graph;

  constructor(context: SearchContext<S>) {
    const { scratch, space } = context;
    this.context = context;
    this.kernel = new BidirectionalAStar(context);
    this.variants = new VariantWatch(space, this.kernel.registry);
    this.ahead = new Graph(scratch, { withCosts: space.hasCosts });
    this.behind = new Graph(scratch, { withCosts: space.hasCosts });
  }

  start(): void {
    this.kernel.start();
  }

  advance(budget: number): boolean {
    const { context, kernel } = this;
    for (let left = budget; !kernel.isExhausted() && !this.isPastBest(); left--) {
      if (left === 0) return false;
      const graph = kernel.isForwardsNext ? this.ahead : this.behind;
      graph.record(kernel.expandNext(), context.moves, kernel.stored);
      this.variants.note(context.moves);
    }
    return true;
  }

  private isPastBest(): boolean {
    const { kernel } = this;
    const bound = withoutSlack(kernel.bound());
    return bound > kernel.meeting.value && kernel.meeting.isBelow(kernel.asSum(bound));
  }

  outcome(): Outcome<S> {
    return this.kernel.outcome();
  }

  graph(): OptimalGraph {
    const { context, ahead, behind } = this;
    const { forward, backward, stored } = this.kernel;
    const isAhead = (id: number): boolean => ahead.has(id) || isRoot(forward, id);
    const isBehind = (id: number): boolean => behind.has(id) || isRoot(backward, id);
    const seenBackwards = behind.reversed();
    const starts = new Set<number>();
    const goals: number[] = [];
    // A path may pass from one side's moves to the other's only where the two costs add up.
    const back = collectBackwards(context, stored, (from, add) => {
      if (isRoot(forward, from)) starts.add(from);
      if (isRoot(backward, from)) goals.push(from);
      else if (ahead.has(from)) {
        ahead.forEach(from, (to, cost) => {
          const isOnWay = (isAhead(to) && !isBehind(to)) || this.isMeeting(to);
          if (isOnWay && isTight(forward.costs, from, to, cost)) add(to);
        });
      } else if ((isBehind(from) && !isAhead(from)) || this.isMeeting(from)) {
        seenBackwards.forEach(
          from,
          (to, cost) => isTight(backward.costs, to, from, cost) && add(to),
        );
      }
    });
    return { back, starts, goals };
  }

  /** Whether the moves from a state have been listed, and not only found from their other end. */
  hasExpanded(id: number): boolean {
    return this.ahead.has(id);
  }

  private isMeeting(id: number): boolean {
    const sum = this.kernel.costThrough(id);
    return sum.value < Infinity && !this.kernel.meeting.isBelow(sum);
  }
}

function isRoot<S>(tree: SearchTree<S>, id: number): boolean {
  return tree.costOf(id) === 0 && tree.parents.values[id] === NONE;
}
