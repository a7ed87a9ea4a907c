import type { Search, SearchResult, StateSpace } from "@statespace/core";
import type { OneWay } from "./definition.js";
import type { Cell, Diagonal, FacingCell } from "./geometry/cell.js";
import type { FlowFieldOptions, PathOptions, RangeOptions, SpaceOptions } from "./options.js";
import type { FlowField, FlowTarget } from "./queries/flow-field.js";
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
   * With an array of targets, it is the cheapest path to any of them.
   *
   * It searches jump points while all open cells cost the same and the query has no `turnCost`,
   * link or one-way cell to heed, and otherwise steps and straight runs. `stats` and the limits count the
   * states of that search.
   */
  findPath(from: Cell, to: Cell | readonly Cell[], options?: PathOptions): SearchResult<Cell>;

  /**
   * {@link Grid.findPath} in turns of about 5 ms, between which timers, input and `signal` are
   * served. The answer is for the map as it was at the call.
   */
  findPathAsync(
    from: Cell,
    to: Cell | readonly Cell[],
    options?: PathOptions,
  ): Promise<SearchResult<Cell>>;

  /**
   * {@link Grid.findPath} as a search that runs only when advanced, for a budget per frame. The
   * answer is for the map as it was at the call.
   */
  createSearch(from: Cell, to: Cell | readonly Cell[], options?: PathOptions): Search<Cell>;

  /**
   * What a path costs on the map as it is now, or `Infinity` if it is blocked. It takes the options of
   * the query that gave the path, and heeds `size`, `turnCost`, `facing` and `avoid`.
   */
  costOf(path: readonly Cell[], options?: PathOptions): number;

  /** The cost of entering a cell, which is `Infinity` for a wall. */
  get(cell: Cell): number;

  /** Changes the cost of a cell, to a number above 0 or `Infinity`. The next query sees it. */
  set(cell: Cell, cost: number): void;

  /** Limits the directions in which a cell is entered and left. `{}` allows all again. */
  setOneWay(cell: Cell, oneWay: OneWay): void;

  /**
   * Adds a one-way move between any two cells, or changes its cost: stairs, a portal, or the edge of a
   * map that wraps. `cost`, which may be 0, is all that the move costs. It can be taken while the unit
   * fits at both ends, whatever their one-way rules. Neither it nor the move after it is a turn.
   */
  link(from: Cell, to: Cell, cost: number): void;

  /** Removes the link from one cell to another, if there is one. */
  unlink(from: Cell, to: Cell): void;

  /**
   * The space of the moves towards a target, for every strategy and tool of core. It sees later
   * changes to the grid. States have a `facing` only with `turnCost`.
   */
  to(target: Cell, options?: SpaceOptions): StateSpace<FacingCell>;

  /**
   * The way from every cell to the nearest of the targets, for any number of units. It takes one
   * search of all the cells that have a way, and 12 bytes for each cell of the rows that they lie
   * in. A live field takes about 32 for each cell that has a way.
   */
  flowField(targets: readonly FlowTarget[], options?: FlowFieldOptions): FlowField;

  /**
   * The cells that a unit can get to for `maxCost` or less, cheapest first, beginning with its own.
   * From a wall there are none.
   */
  range(from: Cell, maxCost: number, options?: RangeOptions): CellInRange[];

  /**
   * Some cells of a path, with both ends, to be joined by straight lines. A line replaces several
   * moves only if it touches no wall or one-way cell, even at a corner, and costs no more than they
   * do when priced at the dearest cell that it touches. A large unit stays clear with its whole body,
   * and both ends of a link are kept. It takes the options of the query that gave the path, and
   * heeds `size` and `avoid`.
   *
   * @throws `SearchError` if the path makes a move that the grid does not allow.
   */
  smooth(path: readonly Cell[], options?: PathOptions): Cell[];
}
