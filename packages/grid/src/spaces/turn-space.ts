import { firstWay, lengthOf, NO_WAY } from "../geometry/ways.js";
import type { Layer } from "../terrain/layer.js";
import type { Obstacles } from "../terrain/obstacles.js";
import type { Aim, Visit } from "./index-space.js";
import { StepSpace } from "./step-space.js";
import type { TurnCosts } from "./turn-costs.js";

/** Steps that pay for turning. A state is an index, with the facing in four more bits. */
export class TurnSpace extends StepSpace {
  private readonly turns: TurnCosts;

  constructor(layer: Layer, aim: Aim, obstacles: Obstacles | undefined, turns: TurnCosts) {
    super(layer, aim, obstacles);
    this.turns = turns;
    this.keyRange = 9 * layer.layout.length;
  }

  override stateAt(index: number, way = NO_WAY): number {
    return (index << 4) | way;
  }

  override indexOf(state: number): number {
    return state >> 4;
  }

  override key(state: number): number {
    return 9 * (state >> 4) + (state & 15);
  }

  override edges(state: number, visit: Visit): void {
    const index = state >> 4;
    for (let ways = this.exitsAt(index); ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = this.stateAt(index + this.layout.offsets[way], way);
      const cost = this.cost(state, next);
      if (cost < Infinity) visit(next, cost);
    }
  }

  override cost(from: number, to: number): number {
    return this.costs[to >> 4] * lengthOf(to & 15) + this.turns.between(from & 15, to & 15);
  }
}
