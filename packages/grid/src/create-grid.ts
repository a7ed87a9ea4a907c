import { checkOptions, SearchError, type SearchResult } from "@statespace/core";
import { badCost, barsOf, isCellCost, readDefinition } from "./definition.js";
import type { CostGridDefinition, TileGridDefinition } from "./definition.js";
import type { Cell } from "./geometry/cell.js";
import { TurnCosts } from "./geometry/turn-costs.js";
import type { Grid } from "./grid.js";
import { badArgument, show } from "./misuse.js";
import { isFiniteCost, MAX_COST, SPACE_RULES } from "./options.js";
import { cellSpace } from "./queries/cell-space.js";
import { flowField } from "./queries/flow-field.js";
import { pathCost } from "./queries/path-cost.js";
import { PathQuery } from "./queries/path-query.js";
import { range } from "./queries/range.js";
import { smooth } from "./queries/smooth.js";
import { steppedSearch } from "./queries/stepped-search.js";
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
  const endsOf = (from: Cell, to: Cell): [number, number] => [
    layout.indexOf(from, "The start of the link"),
    layout.indexOf(to, "The end of the link"),
  ];
  return {
    width: layout.width,
    height: layout.height,
    diagonal: layout.diagonal,

    findPath: (from, to, options) => new PathQuery(terrain, from, to, options).search(),
    async findPathAsync(from, to, options): Promise<SearchResult<Cell>> {
      return new PathQuery(terrain, from, to, options).searchAsync();
    },
    createSearch: (from, to, options) => steppedSearch(new PathQuery(terrain, from, to, options)),
    costOf: (path, options) => pathCost(terrain, path, options),

    get: (cell) => terrain.base.costs[layout.indexOf(cell, "The cell")],
    set(cell, cost): void {
      const index = layout.indexOf(cell, "The cell");
      if (!isCellCost(cost)) throw badCost(`The cost for ${show(cell)}`, cost);
      terrain.setCost(index, cost);
    },
    setOneWay: (cell, oneWay) => terrain.setBars(layout.indexOf(cell, "The cell"), barsOf(oneWay)),
    link(from, to, cost): void {
      const [first, last] = endsOf(from, to);
      if (first === last)
        throw badArgument(`The link from ${show(from)} must end at another cell.`);
      if (!isFiniteCost(cost)) {
        throw new SearchError(
          "invalid-cost",
          `The link from ${show(from)} costs ${show(cost)}. Pass a number from 0 to ${MAX_COST}, ` +
            `or remove the link with unlink.`,
        );
      }
      terrain.setLink(first, last, cost);
    },
    unlink: (from, to) => terrain.setLink(...endsOf(from, to), Infinity),

    to(target, options = {}): ReturnType<Grid["to"]> {
      const index = layout.indexOf(target, "The target");
      checkOptions(options, SPACE_RULES);
      const { size, turnCost } = options;
      const turns =
        turnCost === undefined ? undefined : new TurnCosts(turnCost, layout.hasDiagonals);
      return cellSpace(terrain.historyFor(size).layer, index, turns);
    },
    flowField: (targets, options) => flowField(terrain, targets, options),
    range: (from, maxCost, options) => range(terrain, from, maxCost, options),
    smooth: (path, options) => smooth(terrain, path, options),
  };
}
