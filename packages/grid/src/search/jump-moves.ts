import type { NodeTable } from "@statespace/core";
import type { Layout } from "../geometry/layout.js";
import { bit, DX, DY, firstWay, lengthOf, wayOfStep } from "../geometry/ways.js";
import type { JumpTable } from "../terrain/jump-table.js";
import type { Snapshot } from "../terrain/snapshot.js";
import type { Estimate } from "./estimate.js";
import type { Moves, Route, Workspace } from "./moves.js";

const MIN_SWEEP = 4;
const MAX_SWEEP = 64;

/**
 * Jump point search, for maps whose open cells all cost the same. A node is an index, and a move is a
 * leg: a sweep and then a straight run, either of which may be empty.
 */
export class JumpMoves implements Moves {
  private readonly map: Snapshot;
  private readonly table: NodeTable;
  private readonly estimate: Estimate;
  private readonly layout: Layout;
  private jumps: JumpTable;
  private readonly ends: readonly number[];
  private readonly cellCost: number;
  private readonly hasDiagonals: boolean;
  /** The set of ways that are sweeps, and by how many eighths the runs branch off from them. */
  private readonly sweeps: number;
  private readonly branch: number;
  private readonly sweepCost: number;
  /** A sweep pauses after so many steps, so that a short query does not cross a large plain. */
  private readonly sweepLimit: number;
  /** The cost of the best route to an end so far. */
  private best = Infinity;

  /** `distance` is that from the start to the nearest of the ends. */
  constructor({ map, table, estimate }: Workspace, ends: readonly number[], distance: number) {
    this.map = map;
    this.table = table;
    this.estimate = estimate;
    this.layout = map.layout;
    this.jumps = map.jumps();
    this.ends = ends;
    this.cellCost = map.layer.tally().least;
    this.hasDiagonals = map.layout.hasDiagonals;
    this.sweeps = this.hasDiagonals ? 0b10101010 : 0b00010001;
    this.branch = this.hasDiagonals ? 1 : 2;
    this.sweepCost = this.cellCost * (this.hasDiagonals ? Math.SQRT2 : 1);
    this.sweepLimit = Math.min(MAX_SWEEP, MIN_SWEEP + (distance >> 1));
  }

  startAt(index: number): number {
    return index;
  }

  indexIn(node: number): number {
    return node;
  }

  /** The cost is summed again step by step, so that it is the same whichever way a path was found. */
  routeOf(nodes: readonly number[]): Route {
    let { x, y } = this.layout.cellAt(nodes[0]);
    const path = [{ x, y }];
    let cost = 0;
    for (const node of nodes) {
      const corner = this.layout.cellAt(node);
      while (x !== corner.x || y !== corner.y) {
        const way = this.wayAlong(corner.x - x, corner.y - y);
        const stepCost = this.cellCost * lengthOf(way);
        for (let steps = this.stepsAlong(corner.x - x, corner.y - y); steps > 0; steps--) {
          path.push({ x: (x += DX[way]), y: (y += DY[way]) });
          cost += stepCost;
        }
      }
    }
    return { path, cost };
  }

  expand(index: number, before: number): void {
    this.jumps = this.map.jumps();
    let ways = this.waysOn(index, before);
    // No path to a cell is shorter than a leg.
    if (this.reachEnds(index, ways) && this.ends.length === 1) return;
    for (; ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      if ((this.sweeps & (1 << way)) !== 0) this.sweep(index, way);
      else {
        const steps = this.jumps.jump(index, way);
        if (steps > 0) this.visit(index + steps * this.layout.offsets[way], 0, steps);
      }
    }
  }

  /** Offers the leg to a cell, of so many steps along a sweep and then along a run. */
  private visit(index: number, swept: number, run: number): void {
    const { table } = this;
    if (table.improve(index, swept * this.sweepCost + run * this.cellCost)) {
      table.queue(index, this.estimate.atIndex(index));
    }
  }

  /** Offers the clear legs to the ends, and tells whether there was one. */
  private reachEnds(index: number, ways: number): boolean {
    const { ends, table, layout } = this;
    let hasSeen = false;
    for (let i = 0; i < ends.length; i++) {
      const end = ends[i];
      const isTooFar =
        this.best < Infinity &&
        table.costOf(index) + layout.distance(index, end) * this.cellCost >= this.best;
      if (isTooFar || !this.sees(index, end, ways)) continue;
      if (table.improve(end, layout.distance(index, end) * this.cellCost)) {
        table.queue(end, this.estimate.atIndex(end));
      }
      this.best = Math.min(this.best, table.costOf(end));
      hasSeen = true;
    }
    return hasSeen;
  }

  /** The ways in which a path may go on from a cell, given the leg by which it came. */
  private waysOn(index: number, before: number): number {
    const { jumps } = this;
    if (before < 0) return jumps.exits[index];
    const way = this.lastWay(before, index);
    let ways = bit(way) | jumps.forcedAt(index, way);
    if ((this.sweeps & (1 << way)) !== 0) ways |= bit(way, this.branch) | bit(way, -this.branch);
    return ways & jumps.exits[index];
  }

  /** The way in which a leg ends. */
  private lastWay(from: number, to: number): number {
    const { layout } = this;
    const dy = layout.yOf(to) - layout.yOf(from);
    const dx = to - from - dy * layout.stride;
    if (!this.hasDiagonals) return wayOfStep(dy === 0 ? Math.sign(dx) : 0, Math.sign(dy));
    const lead = Math.abs(dx) - Math.abs(dy);
    return wayOfStep(lead < 0 ? 0 : Math.sign(dx), lead > 0 ? 0 : Math.sign(dy));
  }

  /** Visits the jump points of the runs that branch off a sweep. Its own cells are not stored. */
  private sweep(from: number, way: number): void {
    const { jumps, sweepLimit, hasDiagonals } = this;
    const { offsets } = this.layout;
    const offset = offsets[way];
    const left = (way - this.branch) & 7;
    const right = (way + this.branch) & 7;
    for (let index = from + offset, steps = 1; ; index += offset, steps++) {
      if (steps === sweepLimit || (hasDiagonals && jumps.forcedAt(index, way) !== 0)) {
        return this.visit(index, steps, 0);
      }
      const toLeft = jumps.jump(index, left);
      if (toLeft > 0) this.visit(index + toLeft * offsets[left], steps, toLeft);
      const toRight = jumps.jump(index, right);
      if (toRight > 0) this.visit(index + toRight * offsets[right], steps, toRight);
      if ((jumps.exits[index] & (1 << way)) === 0) return;
    }
  }

  /** Whether the leg to a target is clear, and begins by one of `ways`. */
  private sees(from: number, target: number, ways: number): boolean {
    const { exits } = this.jumps;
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
}
