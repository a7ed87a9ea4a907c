import { checkOptions, SearchError, type OptionRule } from "@statespace/core";
import type { Diagonal, Direction } from "./geometry/cell.js";
import { Layout } from "./geometry/layout.js";
import { A_DIRECTION, ALL_WAYS, bit, NO_WAY, wayOf } from "./geometry/ways.js";
import { badArgument, show } from "./misuse.js";
import { MAX_COST } from "./options.js";
import { Layer } from "./terrain/layer.js";

/**
 * The directions in which a unit may move into and out of a cell. A list that is left out allows all.
 *
 * @category Grids
 */
export interface OneWay {
  /** The directions of the moves that may end here. */
  enter?: readonly Direction[];
  /** The directions of the moves that may begin here. */
  leave?: readonly Direction[];
}

/**
 * A grid given by its tiles.
 *
 * @typeParam T - A tile.
 *
 * @category Grids
 */
export interface TileGridDefinition<T = unknown> {
  /** The rows from the top, of equal length: strings of one character a tile, or arrays of values. */
  tiles: readonly (string | ArrayLike<T>)[];
  /** The cost of entering each tile: above 0, or `Infinity` for a wall. Every tile must be listed. */
  costs: Readonly<Record<string, number>> | ReadonlyMap<T, number>;
  /** The tiles that can be entered or left only in some directions. */
  oneWay?: Readonly<Record<string, OneWay>> | ReadonlyMap<T, OneWay>;
  /** The default is `"never"`. */
  diagonal?: Diagonal;
}

/**
 * A grid given by a function.
 *
 * @category Grids
 */
export interface CostGridDefinition {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The cost of entering a cell: above 0, or `Infinity` for a wall. It is called once for each. */
  cost: (x: number, y: number) => number;
  /** The default is `"never"`. */
  diagonal?: Diagonal;
}

type ByTile<V> = Readonly<Record<string, V>> | ReadonlyMap<unknown, V>;

const MAX_SIDE = 65_536;
const MAX_CELLS = 4096 * 4096;
const ROWS_OF_TEXT = "The rows of a text are text.match(/.+/g), whatever its line ends";

export const DIAGONAL: OptionRule = {
  accepts: (value) => ["never", "bothOpen", "oneOpen", "always"].includes(value as string),
  expected: '"never", "bothOpen", "oneOpen" or "always"',
};
const SIDE: OptionRule = {
  accepts: (value) => Number.isInteger(value) && (value as number) >= 1,
  expected: "a whole number of at least 1",
};
const BY_TILE: OptionRule = {
  accepts: (value) => typeof value === "object" && value !== null,
  expected: "an object or a Map, by tile",
};
const DIRECTIONS: OptionRule = {
  accepts: (value) => Array.isArray(value) && [...(value as unknown[])].every(isDirection),
  expected: `an array, each item ${A_DIRECTION}`,
};
const TILE_RULES = {
  tiles: { accepts: Array.isArray, expected: `an array of rows. ${ROWS_OF_TEXT}` },
  costs: BY_TILE,
  oneWay: BY_TILE,
  diagonal: DIAGONAL,
};
const COST_RULES = {
  width: SIDE,
  height: SIDE,
  cost: { accepts: (value: unknown) => typeof value === "function", expected: "a function" },
  diagonal: DIAGONAL,
};

/** Checks a definition, and reads it into a layer that shares nothing with it. */
export function readDefinition(definition: TileGridDefinition | CostGridDefinition): Layer {
  const given = Object(definition) as Partial<TileGridDefinition & CostGridDefinition>;
  if (given.tiles !== undefined && given.costs !== undefined) {
    checkOptions(definition, TILE_RULES);
    return readTiles(definition as TileGridDefinition);
  }
  if (given.width !== undefined && given.height !== undefined && given.cost !== undefined) {
    checkOptions(definition, COST_RULES);
    return readCosts(definition as CostGridDefinition);
  }
  throw badArgument(
    `createGrid got ${show(definition)}. Pass { tiles, costs }, or { width, height, cost }.`,
  );
}

function readCosts(definition: CostGridDefinition): Layer {
  const layout = layoutOf(definition.width, definition.height, definition.diagonal);
  const costs = new Float64Array(layout.length).fill(Infinity);
  for (let y = 0; y < layout.height; y++) {
    for (let x = 0; x < layout.width; x++) {
      const cost = definition.cost(x, y);
      if (!isCellCost(cost)) throw badCost(`cost(${x}, ${y})`, cost);
      costs[layout.at(x, y)] = cost;
    }
  }
  return new Layer(layout, costs, new Map());
}

function readTiles({ tiles, costs: prices, oneWay = {}, diagonal }: TileGridDefinition): Layer {
  if (tiles.length === 0) throw badArgument("The tiles have no first row. Give them one.");
  const width = rowAt(tiles, 0).length;
  const layout = layoutOf(width, tiles.length, diagonal);
  for (const [tile, cost] of entriesOf(prices)) {
    if (!isCellCost(cost)) throw badCost(`The cost of the tile ${show(tile)}`, cost);
  }
  for (const [tile, passage] of entriesOf(oneWay)) {
    barsOf(passage);
    if (lookUp(prices, tile) === undefined) throw unlisted(tile, "in oneWay");
  }

  const costs = new Float64Array(layout.length).fill(Infinity);
  const bars = new Map<number, number>();
  const kinds = new Map<unknown, { cost: number; bars: number }>();
  function learn(tile: unknown, x: number, y: number): { cost: number; bars: number } {
    const cost = lookUp(prices, tile);
    if (cost === undefined) throw unlisted(tile, `at ${show({ x, y })}`);
    const kind = { cost, bars: barsOf(lookUp(oneWay, tile)) };
    kinds.set(tile, kind);
    return kind;
  }
  function readRow(row: ArrayLike<unknown>, y: number): void {
    const first = layout.at(0, y);
    // Like tiles come in runs, and each run is looked up once.
    for (let x = 0; x < width;) {
      const tile = row[x];
      const { cost, bars: barred } = kinds.get(tile) ?? learn(tile, x, y);
      do {
        costs[first + x] = cost;
        if (barred !== 0) bars.set(first + x, barred);
      } while (++x < width && row[x] === tile);
    }
  }

  for (let y = 0; y < tiles.length; y++) {
    const row = rowAt(tiles, y);
    if (row.length !== width) {
      throw badArgument(
        `Row ${y} has ${row.length} tiles, but row 0 has ${width}. Make all rows the same length.`,
      );
    }
    readRow(row, y);
  }
  return new Layer(layout, costs, bars);
}

function rowAt(tiles: TileGridDefinition["tiles"], y: number): ArrayLike<unknown> {
  const row = tiles[y];
  if (row?.length === 0) throw badArgument(`Row ${y} is empty. Leave it out. ${ROWS_OF_TEXT}.`);
  if (typeof row === "string") {
    if (!row.endsWith("\r")) return charactersOf(row);
    throw badArgument(`Row ${y} ends in half a Windows line end, "\\r". ${ROWS_OF_TEXT}.`);
  }
  if (Number.isInteger(row?.length)) return row;
  throw badArgument(
    `Row ${y} is ${show(row)}, but a row is a string or an array. For a flat list of tiles, pass ` +
      `{ width, height, cost }.`,
  );
}

/** The characters as they show, so an emoji is one tile. A row of ASCII needs no splitting. */
function charactersOf(row: string): ArrayLike<string> {
  if (/^[ -~]*$/.test(row)) return row;
  return Array.from(new Intl.Segmenter().segment(row), ({ segment }) => segment);
}

function layoutOf(width: number, height: number, diagonal: Diagonal = "never"): Layout {
  if (Math.max(width, height) <= MAX_SIDE && width * height <= MAX_CELLS) {
    return new Layout(width, height, diagonal);
  }
  throw badArgument(
    `The grid is ${width} by ${height}. The limit is ${MAX_CELLS} cells, as in 4096 by 4096, and ` +
      `${MAX_SIDE} on a side. Split the map, or use larger cells.`,
  );
}

function entriesOf<V>(table: ByTile<V>): Iterable<[unknown, V]> {
  return table instanceof Map ? table : Object.entries(table as Record<string, V>);
}

function lookUp<V>(table: ByTile<V>, tile: unknown): V | undefined {
  if (table instanceof Map) return table.get(tile) as V | undefined;
  if (typeof tile === "object" && tile !== null) return undefined;
  const name = String(tile);
  return Object.hasOwn(table, name) ? (table as Record<string, V>)[name] : undefined;
}

function unlisted(tile: unknown, place: string): SearchError {
  const fix = typeof tile === "object" && tile !== null ? "Make costs a Map, and list" : "List";
  return badArgument(
    `The tile ${show(tile)} ${place} is not in costs. ${fix} it there, with Infinity for a wall.`,
  );
}

function isDirection(value: unknown): boolean {
  return wayOf(value) !== NO_WAY;
}

/** A passage as an entry of `Layer.bars`. */
export function barsOf(passage: OneWay | undefined): number {
  checkOptions(passage, { enter: DIRECTIONS, leave: DIRECTIONS });
  const barred = (allowed: OneWay["enter"]): number =>
    allowed?.reduce((ways, direction) => ways & ~bit(wayOf(direction)), ALL_WAYS) ?? 0;
  return barred(passage?.enter) | (barred(passage?.leave) << 8);
}

export function isCellCost(cost: unknown): boolean {
  return typeof cost === "number" && cost > 0 && (cost <= MAX_COST || cost === Infinity);
}

export function badCost(subject: string, cost: unknown): SearchError {
  return new SearchError(
    "invalid-cost",
    `${subject} is ${show(cost)}. It must be a number above 0, up to ${MAX_COST}, or Infinity for a wall.`,
  );
}
