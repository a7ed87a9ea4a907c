import { firstWay, lengthOf } from "../geometry/ways.js";
import type { Layer } from "../terrain/layer.js";
import type { Obstacles } from "../terrain/obstacles.js";
import type { Aim, Visit } from "./index-space.js";
import { indexIn, stateOf, wayIn } from "./state.js";
import { StepSpace } from "./step-space.js";
import type { TurnCosts } from "./turn-costs.js";

/** Steps that pay for turning. The way in is the unit's facing, and so is part of the key. */
export class TurnSpace extends StepSpace {
  private readonly turns: TurnCosts;

  constructor(layer: Layer, aim: Aim, obstacles: Obstacles | undefined, turns: TurnCosts) {
    super(layer, aim, obstacles);
    this.turns = turns;
    this.keyRange = 9 * layer.layout.length;
  }

  override key(state: number): number {
    return 9 * indexIn(state) + wayIn(state);
  }

  override edges(state: number, visit: Visit): void {
    const index = indexIn(state);
    for (let ways = this.exitsAt(index); ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = stateOf(index + this.layout.offsets[way], way);
      const cost = this.cost(state, next);
      if (cost < Infinity) visit(next, cost);
    }
  }

  override cost(from: number, to: number): number {
    return (
      this.costs[indexIn(to)] * lengthOf(wayIn(to)) + this.turns.between(wayIn(from), wayIn(to))
    );
  }
}
