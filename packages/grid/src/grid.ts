import type { Search, SearchLimits, SearchResult, StateSpace } from "@statespace/core";
import type { OneWay } from "./definition.js";
import type { Cell, Diagonal, FacingCell } from "./geometry/cell.js";
import type { PathOptions, RangeOptions, SpaceOptions, UnitOptions } from "./options.js";
import type { FlowField } from "./queries/flow-field.js";
import type { CellInRange } from "./queries/range.js";

/**
 * A tile map that answers any number of queries, and may change between them. A move costs what the
 * entered cell costs, times √2 on a diagonal. Every method throws a `SearchError` for a cell that is
 * off the map or not whole, and for a bad option.
 *
 * @category Grids
 */
export interface Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** When a diagonal move is allowed. */
  readonly diagonal: Diagonal;

  /**
   * A path of the least cost, with every cell on the way. A wall at either end gives `unreachable`.
   *
   * It searches jump points while all open cells cost the same and the query has no `turnCost`,
   * `avoid` or one-way cell to heed, and otherwise cell by cell. `stats` and the limits count the
   * states of that search.
   */
  findPath(from: Cell, to: Cell, options?: PathOptions): SearchResult<Cell>;

  /**
   * {@link Grid.findPath} in turns of about 5 ms, between which timers, input and `signal` are
   * served. The answer is for the map as it was at the call.
   */
  findPathAsync(from: Cell, to: Cell, options?: PathOptions): Promise<SearchResult<Cell>>;

  /**
   * {@link Grid.findPath} as a search that runs only when advanced, for a budget per frame. The
   * answer is for the map as it was at the call.
   */
  createSearch(from: Cell, to: Cell, options?: PathOptions): Search<Cell>;

  /** The cost of entering a cell, which is `Infinity` for a wall. */
  get(cell: Cell): number;

  /** Changes the cost of a cell, to a number above 0 or `Infinity`. The next query sees it. */
  set(cell: Cell, cost: number): void;

  /** Limits the directions in which a cell is entered and left. `{}` allows all again. */
  setOneWay(cell: Cell, oneWay: OneWay): void;

  /**
   * The space of the moves towards a target, for every strategy and tool of core. It sees later
   * changes to the grid. States have a `facing` only with `turnCost`.
   */
  to(target: Cell, options?: SpaceOptions): StateSpace<FacingCell>;

  /**
   * The way from every cell to the nearest of the targets, for any number of units. It takes one
   * search of all the cells that have a way, and 10 bytes for each cell of the map.
   */
  flowField(targets: readonly Cell[], options?: UnitOptions & SearchLimits): FlowField;

  /**
   * The cells that a unit can get to for `maxCost` or less, cheapest first, beginning with its own.
   * From a wall there are none.
   */
  range(from: Cell, maxCost: number, options?: RangeOptions): CellInRange[];

  /**
   * Some cells of a path, with both ends, to be joined by straight lines. A line replaces several
   * moves only if it touches no wall or one-way cell, even at a corner, and costs no more than they
   * do when priced at the dearest cell that it touches.
   *
   * @throws `SearchError` if the path makes a move that the grid does not allow.
   */
  smooth(path: readonly Cell[], options?: UnitOptions): Cell[];
}
