import { aStar, checkOptions, searchAsync, type SearchResult } from "@statespace/core";
import { badCost, barsOf, isCellCost, readDefinition } from "./definition.js";
import type { CostGridDefinition, TileGridDefinition } from "./definition.js";
import type { Cell } from "./geometry/cell.js";
import type { Grid } from "./grid.js";
import { show } from "./misuse.js";
import { SPACE_RULES } from "./options.js";
import { flowField } from "./queries/flow-field.js";
import { PathQuery } from "./queries/path-query.js";
import { range } from "./queries/range.js";
import { smooth } from "./queries/smooth.js";
import { steppedSearch } from "./queries/stepped-search.js";
import { cellSpace } from "./spaces/cell-space.js";
import { TurnCosts } from "./spaces/turn-costs.js";
import { Terrain } from "./terrain/terrain.js";

/**
 * Makes a grid from tiles or from a function. It copies what it reads, so change it with
 * {@link Grid.set}. A grid has up to 16,777,216 cells, and 65,536 on a side.
 *
 * @throws `SearchError` for ragged rows, a tile that is not listed, a cost that is not above 0, or a
 * size past the limit.
 *
 * @example
 * ```ts
 * import { createGrid } from "@statespace/grid";
 *
 * const grid = createGrid({
 *   tiles: ["..#.", ".~#.", "...."],
 *   costs: { ".": 1, "~": 5, "#": Infinity },
 * });
 * const result = grid.findPath({ x: 0, y: 0 }, { x: 3, y: 0 });
 * if (result.status === "found") console.log(result.cost); // 7
 * ```
 *
 * @category Grids
 */
export function createGrid<T>(definition: TileGridDefinition<T> | CostGridDefinition): Grid {
  const terrain = new Terrain(readDefinition(definition));
  const { layout } = terrain.base;
  return {
    width: layout.width,
    height: layout.height,
    diagonal: layout.diagonal,

    findPath(from, to, options): SearchResult<Cell> {
      const query = new PathQuery(terrain, from, to, options);
      return query.conclude(aStar<number>(query.space, query.start, query.limits));
    },
    async findPathAsync(from, to, options): Promise<SearchResult<Cell>> {
      const query = new PathQuery(terrain, from, to, options);
      const { space, start, limits } = query;
      return query.conclude(await searchAsync<number>(aStar, space, start, limits));
    },
    createSearch: (from, to, options) => steppedSearch(new PathQuery(terrain, from, to, options)),

    get: (cell) => terrain.base.costs[layout.indexOf(cell, "The cell")],
    set(cell, cost): void {
      const index = layout.indexOf(cell, "The cell");
      if (!isCellCost(cost)) throw badCost(`The cost for ${show(cell)}`, cost);
      terrain.setCost(index, cost);
    },
    setOneWay: (cell, oneWay) => terrain.setBars(layout.indexOf(cell, "The cell"), barsOf(oneWay)),

    to(target, options = {}): ReturnType<Grid["to"]> {
      const index = layout.indexOf(target, "The target");
      checkOptions(options, SPACE_RULES);
      const { size, turnCost } = options;
      const hasDiagonals = layout.diagonal !== "never";
      const turns = turnCost === undefined ? undefined : new TurnCosts(turnCost, hasDiagonals);
      return cellSpace(terrain.layerFor(size), index, turns);
    },
    flowField: (targets, options) => flowField(terrain, targets, options),
    range: (from, maxCost, options) => range(terrain, from, maxCost, options),
    smooth: (path, options) => smooth(terrain, path, options),
  };
}
