import type { SearchContext } from "../../engine/context.js";
import { isCheaper, roundingOf, withoutSlack } from "../../space/costs.js";
import type { MoveList } from "../../space/move-list.js";
import { MoveLog } from "../../store/move-log.js";
import { NONE } from "../../store/parents.js";
import { BidirectionalAStar } from "../../strategies/bidirectional-a-star.js";
import { Recorder } from "../shared/recorder.js";
import { isTight, OptimalGraph, type TieSearch } from "./optimal-graph.js";

/**
 * A bidirectional A* that goes on until its bound is above the best path. Every least-cost path then
 * begins with moves that the forward side has logged, and ends with moves that the other has.
 */
export class TwoWayTies<S> extends BidirectionalAStar<S> implements TieSearch<S> {
  declare readonly registry: Recorder<S>;
  private readonly forwardLog = new MoveLog(this.context.scratch, { withCosts: true });
  private readonly backwardLog = new MoveLog(this.context.scratch, { withCosts: true });

  constructor(context: SearchContext<S>) {
    super(context, new Recorder(context));
  }

  protected override relax(isForward: boolean, parent: number, moves: MoveList<S>): void {
    this.registry.record(isForward ? this.forwardLog : this.backwardLog, parent, moves);
    super.relax(isForward, parent, moves);
  }

  protected override isEnough(bound: number): boolean {
    const roundings = this.boundRoundings() + this.meetingRoundings;
    return isCheaper(this.meetingCost, withoutSlack(bound), roundings);
  }

  graph(): OptimalGraph {
    const { context, forward, backward, forwardLog, backwardLog, stored } = this;
    const isRoot = (tree: typeof forward, id: number): boolean =>
      tree.costOf(id) === 0 && tree.parents.values[id] === NONE;
    const isAhead = (id: number): boolean => forwardLog.has(id) || isRoot(forward, id);
    const isBehind = (id: number): boolean => backwardLog.has(id) || isRoot(backward, id);
    // A path may pass from one side's moves to the other's only where the two costs add up.
    const graph = new OptimalGraph(context, stored);
    for (let id = 0; id < stored; id++) {
      context.guard.tick();
      if (isRoot(forward, id)) graph.starts.add(id);
      if (isRoot(backward, id)) graph.goals.push(id);
      else {
        forwardLog.forEach(id, (to, cost) => {
          const isOnWay = (isAhead(to) && !isBehind(to)) || this.isMeeting(to);
          if (isOnWay && isTight(forward.costs, id, to, cost)) graph.add(id, to);
        });
      }
    }
    for (let id = 0; id < stored; id++) {
      context.guard.tick();
      backwardLog.forEach(id, (from, cost) => {
        if (forwardLog.has(from) || isRoot(backward, from)) return;
        const isOnWay = (isBehind(from) && !isAhead(from)) || this.isMeeting(from);
        if (isOnWay && isTight(backward.costs, id, from, cost)) graph.add(from, id);
      });
    }
    return graph;
  }

  hasSeenForwards(id: number): boolean {
    return this.forwardLog.has(id);
  }

  private isMeeting(id: number): boolean {
    const [there, back] = [this.forward.costs, this.backward.costs];
    const cost = there.costOf(id) + back.costOf(id);
    if (cost === Infinity) return false;
    const roundings =
      there.roundingsOf(id) + back.roundingsOf(id) + roundingOf(there.costOf(id), back.costOf(id));
    return !isCheaper(this.meetingCost, cost, roundings + this.meetingRoundings);
  }
}
