import { checkOptions, linkEdges, startFrom } from "@statespace/core";
import type { Closest, SearchLimits, SearchResult, Starts } from "@statespace/core";
import type { Cell } from "../geometry/cell.js";
import { NO_WAY, wayOf } from "../geometry/ways.js";
import { limitsOf, PATH_RULES, type PathOptions } from "../options.js";
import type { IndexSpace } from "../spaces/index-space.js";
import { indexIn, stateOf } from "../spaces/state.js";
import { StepSpace } from "../spaces/step-space.js";
import { TurnCosts } from "../spaces/turn-costs.js";
import type { Layer } from "../terrain/layer.js";
import { obstaclesOf } from "../terrain/obstacles.js";
import type { Terrain } from "../terrain/terrain.js";
import { chooseSpace } from "./choose-space.js";
import { nearestCells } from "./nearest-cells.js";

/** Working out the regions takes about as long as expanding one cell in so many. */
const CELLS_PER_EXPANSION = 32;

/**
 * One request for a path as a problem for `aStar`, and the way from its result back to cells. Plain,
 * stepped and async queries all go through it.
 */
export class PathQuery {
  readonly space: IndexSpace;
  readonly start: number | Starts<number>;
  readonly limits: SearchLimits;
  private readonly layer: Layer;
  private readonly wantsClosest: boolean;
  /** Whether it is proven, before any search, that there is no path. */
  private readonly isCutOff: boolean;

  constructor(terrain: Terrain, from: Cell, to: Cell, options: PathOptions = {}) {
    const { layout } = terrain.base;
    const start = layout.indexOf(from, "The start");
    const target = layout.indexOf(to, "The target");
    checkOptions(options, PATH_RULES);
    const { turnCost = 0, closest = false } = options;
    const facing = options.facing === undefined ? NO_WAY : wayOf(options.facing);
    const hasDiagonals = layout.diagonal !== "never" || facing % 2 === 1;
    const turns = turnCost === 0 ? undefined : new TurnCosts(turnCost, hasDiagonals);

    const layer = terrain.layerFor(options.size);
    const obstacles = obstaclesOf(layer, start, options);
    const regions = layer.regions();
    const home = regions.regionOf(start);
    const mayBeReached = (index: number): boolean =>
      layer.isOpen(index) && regions.regionOf(index) === home && !obstacles?.blocked.has(index);

    this.layer = layer;
    this.wantsClosest = closest;
    this.isCutOff = !layer.isOpen(start) || !mayBeReached(target);
    this.limits = limitsOf(options);
    const isSearched = !this.isCutOff || (closest && layer.isOpen(start));
    const ends =
      this.isCutOff && isSearched ? nearestCells(layout, target, mayBeReached) : [target];
    const aim = { target, ends };
    this.space = linkEdges(
      isSearched
        ? chooseSpace({ layer, start, aim, obstacles, turns, wantsClosest: closest })
        : new StepSpace(layer, aim, undefined),
    );
    this.start = isSearched ? stateOf(start, turns === undefined ? NO_WAY : facing) : startFrom([]);
    if (options.maxCost !== undefined)
      this.limits.maxCost = this.space.allowanceFor(options.maxCost);
    layer.hold();
  }

  cellOf(state: number): Cell {
    return this.space.layout.cellAt(indexIn(state));
  }

  /** The answer, from the result of the search. Call it once. */
  conclude(result: SearchResult<number>): SearchResult<Cell> {
    const { layer, space, isCutOff } = this;
    const { stats } = result;
    layer.release(space.exits);
    const wasDear = stats.expanded * CELLS_PER_EXPANSION > layer.layout.length;
    const wasFutile = result.status === "unreachable" && stats.expanded > 0;
    if (wasFutile || (this.wantsClosest && wasDear)) layer.doubtRegions();

    if (result.status === "found") {
      const { path, cost } = result;
      if (isCutOff) return { status: "unreachable", closest: this.missOf(result), stats };
      return { status: "found", path: space.cellsOf(path), cost, stats };
    }
    const { closest, ...rest } = result;
    return this.wantsClosest && closest ? { ...rest, closest: this.missOf(closest) } : rest;
  }

  private missOf({ path, cost }: { path: number[]; cost: number }): Closest<Cell> {
    const { space } = this;
    return { path: space.cellsOf(path), cost, heuristic: space.gapAt(path[path.length - 1]) };
  }
}
