import type { NodeProblem, NodeTable } from "@statespace/core";
import type { TurnCosts } from "../geometry/turn-costs.js";
import type { Snapshot } from "../terrain/snapshot.js";
import { enclosureOf } from "./enclosure.js";
import { Estimate } from "./estimate.js";
import { JumpMoves } from "./jump-moves.js";
import type { Moves } from "./moves.js";
import { RunMoves } from "./run-moves.js";
import { StepMoves } from "./step-moves.js";
import { takeTable } from "./table-pool.js";
import type { Targets } from "./targets.js";
import { FACINGS, TurnMoves } from "./turn-moves.js";

/** A jump looks out for each end in turn. */
const MAX_JUMP_ENDS = 64;
/** Obstacles that move have jumps measured again, which pays from a distance d on 256 d² cells. */
const JUMP_CELLS = 256;
/** The ends are tested for being enclosed after so many expansions, and at each multiple by GROWTH. */
const FIRST_TEST = 32;
const GROWTH = 4;

export interface Request {
  map: Snapshot;
  start: number;
  facing: number;
  targets: Targets;
  turns: TurnCosts | undefined;
  wantsClosest: boolean;
  hasMaxCost: boolean;
}

/**
 * One request for a path as a problem for a table. It heads for its ends: the cells where a path may
 * end or, once those are known to be out of reach, the cells that come nearest.
 */
export class PathProblem implements NodeProblem {
  readonly table: NodeTable;
  readonly moves: Moves;
  readonly estimate: Estimate;
  /** Whether it is proven that there is no path. */
  isCutOff: boolean;
  private readonly request: Request;
  private readonly least: number;
  private readonly reach: number;
  /** They are undefined if there are too many to list. */
  private ends: readonly number[] | undefined;
  private endSet: Set<number> | undefined = undefined;
  /** The cells that are proven to be out of reach, although they lie in the start's region. */
  private enclosed: Set<number> | undefined = undefined;
  /** Once it is cut off, the priority from which no node can lead to a better miss. */
  private bound = Infinity;
  /** The one node at which the search ends, if it is that simple, or else -1. */
  private onlyGoal = -1;
  private expansions = 0;
  private nextTest: number;

  constructor(request: Request) {
    const { map, start, targets, turns, wantsClosest } = request;
    const { layer, layout } = map;
    const regions = layer.regions();
    const home = regions.regionOf(start);
    const mayBeReached = (index: number): boolean =>
      map.isOpen(index) && regions.regionOf(index) === home;
    const canMove = map.isOpen(start) && targets.indices.length > 0;
    const ends = canMove ? targets.ends(mayBeReached) : [];
    const regionsTellAll =
      regions.isExact && !map.avoids && layer.bars.size === 0 && layer.links.isEmpty;

    this.request = request;
    this.isCutOff = ends?.length === 0;
    this.aimAt(this.isCutOff && canMove && wantsClosest ? targets.nearest(mayBeReached) : ends);
    this.nextTest = regionsTellAll ? -1 : FIRST_TEST;
    this.least = layer.tally().least;
    this.reach = targets.reach();
    this.estimate = new Estimate(layout, {
      start,
      targets: wantsClosest || this.reach > 0 ? targets.indices : (ends ?? []),
      reach: this.reach,
      least: this.least,
      links: layer.links.groups(),
    });
    this.table = takeTable(layout.length * (turns === undefined ? 1 : FACINGS));
    this.moves = this.chooseMoves(regionsTellAll);
    if (ends?.length === 1 && turns === undefined) this.onlyGoal = ends[0];
  }

  /** The fastest moves that answer the request exactly. */
  private chooseMoves(regionsTellAll: boolean): Moves {
    const { ends = [], table, estimate } = this;
    const { map, start, turns, wantsClosest, hasMaxCost } = this.request;
    const { layer, layout } = map;
    const workspace = { map, table, estimate };
    if (turns !== undefined) return new TurnMoves(workspace, turns);
    const isPlain = layer.tally().isUniform && layer.bars.size === 0 && layer.links.isEmpty;
    // Jumps pass over cells, so a search that fails cannot tell which of them came closest.
    const mayJump = isPlain && (!wantsClosest || (regionsTellAll && !hasMaxCost));
    // Runs pass over cells too, and are not summed step by step until the end.
    const mayRun = layer.links.isEmpty && !wantsClosest && !hasMaxCost;
    const steps = (): Moves => (mayRun ? new RunMoves(workspace) : new StepMoves(workspace));
    if (!mayJump || ends.length === 0 || ends.length > MAX_JUMP_ENDS) {
      return steps();
    }
    let distance = Infinity;
    for (const end of ends) distance = Math.min(distance, layout.distance(start, end));
    if (map.avoids && JUMP_CELLS * distance ** 2 < layout.length) return steps();
    return new JumpMoves(workspace, ends, distance);
  }

  start(): void {
    const { start, facing } = this.request;
    if (this.ends?.length === 0) return;
    const node = this.moves.startAt(start, facing);
    if (this.table.improve(node, 0)) this.table.queue(node, this.estimate.atIndex(start));
  }

  expand(node: number, parent: number): void {
    this.request.map.refresh();
    this.moves.expand(node, parent);
    if (++this.expansions === this.nextTest) this.testEnclosure();
  }

  goal(node: number): boolean {
    return this.onlyGoal >= 0 ? node === this.onlyGoal : this.isLast(node);
  }

  private isLast(node: number): boolean {
    const index = this.moves.indexIn(node);
    if (!this.isCutOff) return this.isEnd(index);
    if (!this.request.wantsClosest) return true;
    this.noteMiss(node);
    if (this.bound === Infinity) return false;
    return this.table.costOf(node) + this.estimate.atIndex(index) >= this.bound;
  }

  private isEnd(index: number): boolean {
    const { ends } = this;
    if (ends === undefined) {
      return this.estimate.atIndex(index) === 0 && this.request.targets.accept(index);
    }
    return ends.length === 1 ? index === ends[0] : (this.endSet ??= new Set(ends)).has(index);
  }

  private aimAt(ends: readonly number[] | undefined): void {
    this.ends = ends;
    this.endSet = undefined;
    this.bound = Infinity;
  }

  /** The ends share one gap, but links can give them estimates below it, each another. */
  private noteMiss(node: number): void {
    const index = this.moves.indexIn(node);
    if (!this.isEnd(index)) return;
    const { least } = this;
    const rest = Math.max(0, this.request.targets.gapAt(index) * least - this.reach * least);
    this.bound = Math.min(this.bound, this.table.costOf(node) + rest);
  }

  /** Looks for a way out from the ends, for a small share of the work done so far. */
  testEnclosure(): void {
    const { map, start, targets, wantsClosest } = this.request;
    if (this.nextTest < 0 || this.ends === undefined) return;
    this.nextTest *= GROWTH;
    map.refresh();
    const most = FIRST_TEST + this.expansions / GROWTH;
    const cells = enclosureOf(map, this.ends, start, most);
    if (cells === undefined) return;
    this.isCutOff = true;
    this.onlyGoal = -1;
    if (!wantsClosest) return;
    const enclosed = (this.enclosed = new Set([...(this.enclosed ?? []), ...cells]));
    this.aimAt(targets.nearest((index) => map.isOpen(index) && !enclosed.has(index)));
    for (const node of this.table.nodes()) this.noteMiss(node);
  }

  /** Of the nodes seen, the one with the least gap and then the least cost, with that gap as a cost. */
  closest(): { node: number; heuristic: number } | undefined {
    const { table, moves, estimate, least } = this;
    let best: { node: number; heuristic: number } | undefined;
    // The latest nodes tend to be the nearest, and the estimate then rules out most others.
    for (const node of table.nodes().reverse()) {
      const index = moves.indexIn(node);
      if (best !== undefined && estimate.atIndex(index) > best.heuristic) continue;
      const heuristic = this.request.targets.gapAt(index) * least;
      const isBest =
        best === undefined ||
        heuristic < best.heuristic ||
        (heuristic === best.heuristic && table.costOf(node) < table.costOf(best.node));
      if (isBest) best = { node, heuristic };
    }
    return best;
  }
}
