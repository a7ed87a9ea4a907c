import { checkOptions, CostSum } from "@statespace/core";
import type { Closest, NodeSearchOptions, Search, SearchResult } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { turningOf } from "../geometry/turn-costs.js";
import { lengthOf, wayOfStep } from "../geometry/ways.js";
import { limitsOf, PATH_RULES, type PathOptions } from "../options.js";
import { JumpMoves } from "../search/jump-moves.js";
import { PathProblem } from "../search/path-problem.js";
import { returnTable } from "../search/table-pool.js";
import { Targets } from "../search/targets.js";
import type { Layer } from "../terrain/layer.js";
import { placesToAvoid } from "../terrain/obstacles.js";
import { Snapshot } from "../terrain/snapshot.js";
import type { Terrain } from "../terrain/terrain.js";

/**
 * The way from a user's request to a search of nodes, and from its result back to cells. Plain,
 * stepped and async queries all go through it.
 */
export class PathQuery {
  private readonly problem: PathProblem;
  private readonly options: NodeSearchOptions;
  private readonly map: Snapshot;
  private readonly layer: Layer;
  private readonly wantsClosest: boolean;
  /** The user's limit, if the path that jumps find is still to be held to it, and a step's cost. */
  private readonly budget: { maxCost: number; cellCost: number } | undefined = undefined;

  constructor(terrain: Terrain, from: Cell, to: Cell | readonly Cell[], options: PathOptions = {}) {
    const { layout } = terrain.base;
    const start = layout.indexOf(from, "The start");
    const indices = isList(to)
      ? Array.from(to, (cell) => layout.indexOf(cell, "A target"))
      : [layout.indexOf(to, "The target")];
    checkOptions(options, PATH_RULES);
    const { closest = false, within = 0, maxCost = Infinity } = options;
    const { facing, turns } = turningOf(layout, options);
    const avoided = placesToAvoid(layout, start, options);
    const history = terrain.historyFor(options.size);

    this.layer = history.layer;
    this.wantsClosest = closest;
    this.map = new Snapshot(history, avoided);
    this.problem = new PathProblem({
      map: this.map,
      start,
      facing,
      targets: new Targets(layout, indices, within),
      turns,
      wantsClosest: closest,
      hasMaxCost: maxCost < Infinity,
    });
    this.options = limitsOf(options);
    if (closest) this.options.exhaustive = true;
    const jumps = this.problem.moves instanceof JumpMoves;
    if (jumps && maxCost < Infinity) {
      // The limit is on the sum of the steps, which the search does not see. So it goes a step further.
      this.budget = { maxCost, cellCost: this.layer.tally().least };
      this.options.maxCost = maxCost + this.budget.cellCost;
    } else if (!jumps || (indices.length === 1 && within < 1)) {
      // Under a weight, a jump to one end could pass over another.
      this.options.heuristicWeight = options.heuristicWeight;
    }
  }

  search(): SearchResult<Cell> {
    return this.conclude(this.problem.table.search(this.problem, this.options));
  }

  async searchAsync(): Promise<SearchResult<Cell>> {
    return this.conclude(await this.problem.table.searchAsync(this.problem, this.options));
  }

  /** Its result is for `conclude`. */
  createSearch(): Search<number> {
    return this.problem.table.createSearch(this.problem, this.options);
  }

  cellOf(node: number): Cell {
    return this.map.layout.cellAt(this.problem.moves.indexIn(node));
  }

  estimateOf(node: number): number {
    return this.problem.estimate.atIndex(this.problem.moves.indexIn(node));
  }

  /** The answer, from the result of the search. Call it once. */
  conclude(result: SearchResult<number>): SearchResult<Cell> {
    const answer = this.answerTo(result);
    const { expanded, stored } = result.stats;
    this.map.release();
    returnTable(this.problem.table, stored);
    const wasFutile = result.status === "unreachable" && expanded > 0;
    // With exact regions, a query for the closest cell can jump.
    if (wasFutile || (this.wantsClosest && !this.map.avoids)) this.layer.noteWaste(expanded);
    return answer;
  }

  private answerTo(result: SearchResult<number>): SearchResult<Cell> {
    const { problem, wantsClosest } = this;
    const { stats } = result;
    if (result.status === "found" && !problem.isCutOff) {
      const { path, cost } = problem.moves.routeOf(result.path, result.cost);
      if (this.isTooDear(path)) return { status: "stopped", reason: "maxCost", stats };
      return { status: "found", path, cost, stats };
    }
    const stopped: SearchResult<Cell> | undefined =
      result.status === "stopped" ? { status: "stopped", reason: result.reason, stats } : undefined;
    if (wantsClosest) {
      const closest = this.closest();
      return { ...(stopped ?? { status: "unreachable", stats }), ...(closest && { closest }) };
    }
    if (stopped?.reason === "maxExpansions" && !problem.isCutOff) problem.testEnclosure();
    const isProven = problem.isCutOff && stopped?.reason === "maxExpansions";
    return stopped === undefined || isProven ? { status: "unreachable", stats } : stopped;
  }

  private isTooDear(path: readonly Cell[]): boolean {
    if (this.budget === undefined) return false;
    let sum = CostSum.of(0);
    for (let i = 1; i < path.length; i++) {
      const way = wayOfStep(path[i].x - path[i - 1].x, path[i].y - path[i - 1].y);
      sum = sum.plus(this.budget.cellCost * lengthOf(way));
    }
    return CostSum.of(this.budget.maxCost).isBelow(sum);
  }

  private closest(): Closest<Cell> | undefined {
    const { table, moves } = this.problem;
    const miss = this.problem.closest();
    const route = miss && table.routeTo(miss.node);
    return route && { ...moves.routeOf(route.path, route.cost), heuristic: miss.heuristic };
  }
}

/** An array of numbers is a cell written the wrong way, and gets the error for that. */
function isList(to: Cell | readonly Cell[]): to is readonly Cell[] {
  return Array.isArray(to) && typeof to[0] !== "number";
}
