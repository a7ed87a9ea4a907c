import { firstWay, lengthOf } from "../geometry/ways.js";
import type { Layer } from "../terrain/layer.js";
import type { Obstacles } from "../terrain/obstacles.js";
import { IndexSpace, type Aim, type Visit } from "./index-space.js";

/** Moves of one cell at a time, which is exact on any map. A state is an index. */
export class StepSpace extends IndexSpace {
  private readonly exitsLeft: ReadonlyMap<number, number> | undefined;

  constructor(layer: Layer, aim: Aim, obstacles: Obstacles | undefined) {
    super(layer, aim);
    this.exitsLeft = obstacles?.exitsLeft;
  }

  stateAt(index: number): number {
    return index;
  }

  indexOf(state: number): number {
    return state;
  }

  key(state: number): number {
    return state;
  }

  edges(index: number, visit: Visit): void {
    const { costs } = this;
    const { offsets } = this.layout;
    for (let ways = this.exitsAt(index); ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = index + offsets[way];
      visit(next, costs[next] * lengthOf(way));
    }
  }

  cost(from: number, to: number): number {
    return this.costs[to] * lengthOf(this.layout.offsets.indexOf(to - from));
  }

  protected exitsAt(index: number): number {
    const exits = this.exits[index];
    return this.exitsLeft === undefined ? exits : exits & (this.exitsLeft.get(index) ?? exits);
  }
}
