import type { Cell } from "../geometry/cell.js";
import { ALL_WAYS, bit, DX, DY, firstWay, NO_WAY, wayOfStep } from "../geometry/ways.js";
import type { JumpTable } from "../terrain/jump-table.js";
import type { Layer } from "../terrain/layer.js";
import { IndexSpace, type Aim, type Visit } from "./index-space.js";
import { indexIn, stateOf, wayIn } from "./state.js";

const MIN_SWEEP = 4;
const MAX_SWEEP = 64;

/**
 * Jump point search as a space, for maps whose open cells all cost the same. A move is a leg: a sweep
 * and then a straight run, either of which may be empty.
 */
export class JumpSpace extends IndexSpace {
  private readonly table: JumpTable;
  private readonly ends: readonly number[];
  /** The set of ways that are sweeps, and by how many eighths the runs branch off from them. */
  private readonly sweeps: number;
  private readonly branch: number;
  private readonly sweepCost: number;
  /** A sweep pauses after so many steps, so that a short query does not cross a large plain. */
  private readonly sweepLimit: number;

  constructor(layer: Layer, aim: Aim, start: number, table: JumpTable) {
    super(layer, aim);
    this.table = table;
    this.ends = aim.ends;
    this.sweeps = this.hasDiagonals ? 0b10101010 : 0b00010001;
    this.branch = this.hasDiagonals ? 1 : 2;
    this.sweepCost = this.leastCost * (this.hasDiagonals ? Math.SQRT2 : 1);
    const distance = layer.layout.distance(start, aim.ends[0]);
    this.sweepLimit = Math.min(MAX_SWEEP, MIN_SWEEP + (distance >> 1));
  }

  cost(from: number, to: number): number {
    return this.layout.distance(indexIn(from), indexIn(to)) * this.leastCost;
  }

  edges(state: number, visit: Visit): void {
    const index = indexIn(state);
    let ways = this.waysOn(index, wayIn(state));
    const { ends } = this;
    for (let i = 0; i < ends.length; i++) {
      if (!this.sees(index, ends[i], ways)) continue;
      const arrival = stateOf(ends[i], NO_WAY);
      visit(arrival, this.cost(state, arrival));
      // No path to a cell is shorter than a leg.
      if (ends.length === 1) return;
    }
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      if ((this.sweeps & (1 << way)) !== 0) this.sweep(index, way, visit);
      else {
        const steps = this.table.jump(index, way);
        if (steps > 0) visit(this.after(index, way, steps), steps * this.leastCost);
      }
    }
  }

  /** The ways in which a path that entered a cell by `way` may go on. */
  private waysOn(index: number, way: number): number {
    let ways = ALL_WAYS;
    if (way !== NO_WAY) {
      ways = bit(way) | this.table.forcedAt(index, way);
      if ((this.sweeps & (1 << way)) !== 0) ways |= bit(way, this.branch) | bit(way, -this.branch);
    }
    return ways & this.table.exits[index];
  }

  /** Visits the jump points of the runs that branch off a sweep. Its own cells are not stored. */
  private sweep(from: number, way: number, visit: Visit): void {
    const { table, leastCost, sweepCost, sweepLimit, hasDiagonals } = this;
    const offset = this.layout.offsets[way];
    const left = (way - this.branch) & 7;
    const right = (way + this.branch) & 7;
    for (let index = from + offset, steps = 1; ; index += offset, steps++) {
      const cost = steps * sweepCost;
      if (steps === sweepLimit || (hasDiagonals && table.forcedAt(index, way) !== 0)) {
        return visit(stateOf(index, way), cost);
      }
      const toLeft = table.jump(index, left);
      if (toLeft > 0) visit(this.after(index, left, toLeft), cost + toLeft * leastCost);
      const toRight = table.jump(index, right);
      if (toRight > 0) visit(this.after(index, right, toRight), cost + toRight * leastCost);
      if ((table.exits[index] & (1 << way)) === 0) return;
    }
  }

  private after(index: number, way: number, steps: number): number {
    return stateOf(index + steps * this.layout.offsets[way], way);
  }

  /** Whether the leg to a target is clear, and begins by one of `ways`. */
  private sees(from: number, target: number, ways: number): boolean {
    const { exits } = this.table;
    const { stride, offsets } = this.layout;
    let dy = ((target / stride) | 0) - ((from / stride) | 0);
    let dx = target - from - dy * stride;
    for (let index = from, open = ways; index !== target;) {
      const way = this.wayAlong(dx, dy);
      const steps = this.stepsAlong(dx, dy);
      for (let i = 0; i < steps; i++, open = exits[(index += offsets[way])]) {
        if ((open & (1 << way)) === 0) return false;
      }
      dx -= steps * DX[way];
      dy -= steps * DY[way];
    }
    return true;
  }

  /** The way in which a leg begins, given how far it goes along each axis. */
  private wayAlong(dx: number, dy: number): number {
    return wayOfStep(Math.sign(dx), this.hasDiagonals || dx === 0 ? Math.sign(dy) : 0);
  }

  /** For how many steps it keeps to that way. */
  private stepsAlong(dx: number, dy: number): number {
    if (dx === 0) return Math.abs(dy);
    return this.hasDiagonals && dy !== 0 ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dx);
  }

  /** A sum of steps holds more rounding than core allows for in a sum of a few jumps. */
  override allowanceFor(maxCost: number): number {
    if (!this.hasDiagonals && Number.isInteger(this.leastCost)) return maxCost;
    const steps = Math.min(maxCost / this.leastCost, this.layout.length);
    return maxCost * (1 + steps * Number.EPSILON);
  }

  override cellsOf(path: readonly number[]): Cell[] {
    const corners = super.cellsOf(path);
    let { x, y } = corners[0];
    const cells = [{ x, y }];
    for (const corner of corners) {
      while (x !== corner.x || y !== corner.y) {
        const way = this.wayAlong(corner.x - x, corner.y - y);
        for (let steps = this.stepsAlong(corner.x - x, corner.y - y); steps > 0; steps--) {
          cells.push({ x: (x += DX[way]), y: (y += DY[way]) });
        }
      }
    }
    return cells;
  }
}
