import { bit, firstWay, lengthOf, NO_WAY } from "../geometry/ways.js";
import type { Layer } from "../terrain/layer.js";
import type { Obstacles } from "../terrain/obstacles.js";
import { IndexSpace, type Aim, type Visit } from "./index-space.js";
import { indexIn, stateOf, wayIn } from "./state.js";

/** Moves of one cell at a time, which is exact on any map. */
export class StepSpace extends IndexSpace {
  private readonly exitsLeft: ReadonlyMap<number, number> | undefined;

  constructor(layer: Layer, aim: Aim, obstacles: Obstacles | undefined) {
    super(layer, aim);
    this.exitsLeft = obstacles?.exitsLeft;
  }

  edges(state: number, visit: Visit): void {
    const { costs } = this;
    const { offsets } = this.layout;
    const index = indexIn(state);
    let ways = this.exitsAt(index);
    if (wayIn(state) !== NO_WAY) ways &= ~this.detours(index, wayIn(state));
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = index + offsets[way];
      visit(stateOf(next, way), costs[next] * lengthOf(way));
    }
  }

  cost(from: number, to: number): number {
    const way = this.layout.offsets.indexOf(indexIn(to) - indexIn(from));
    return this.costs[indexIn(to)] * lengthOf(way);
  }

  protected exitsAt(index: number): number {
    const exits = this.exits[index];
    return this.exitsLeft === undefined ? exits : exits & (this.exitsLeft.get(index) ?? exits);
  }

  /** The ways on from a cell entered by `way` that lead where the cell before has as good a route. */
  private detours(index: number, way: number): number {
    const before = index - this.layout.offsets[way];
    const exits = this.exitsAt(before);
    let ways = bit(way, 4);
    for (let side = -1; side <= 1; side += 2) {
      if (this.hasDiagonals) {
        // A sharp turn ends at a cell that is one straight move from the cell before.
        if ((exits & bit(way, way % 2 === 0 ? 2 * side : side)) !== 0) ways |= bit(way, 3 * side);
      } else {
        const turn = (way + 2 * side) & 7;
        ways |= exits & (this.cornerWins(before, turn, way) << turn);
      }
    }
    return ways;
  }

  /**
   * 1 if two moves are better made in this order than the other, or else 0: on rough terrain, a
   * branch would often be guessed wrongly. In a tie, rows come first.
   */
  private cornerWins(from: number, first: number, second: number): number {
    const { offsets } = this.layout;
    const corner = from + offsets[first];
    const saving = this.costs[from + offsets[second]] - this.costs[corner];
    const isBetter = +(saving > 0) | (+(saving === 0) & +(first % 4 === 0));
    return (this.exitsAt(corner) >> second) & isBetter;
  }
}
