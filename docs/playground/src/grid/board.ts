import type { Cell } from "@statespace/grid";
import { countOf } from "../page.js";
import { BadInput } from "../scene.js";
import type { Format } from "../work.js";

export const COLUMNS = 32;
export const ROWS = 20;
export const CELLS = COLUMNS * ROWS;

/** What it costs to enter each kind of cell. */
export const COSTS = { open: 1, forest: 3, water: 8, wall: Infinity };
/** The field of the address that lists the cells of each kind. Version 1 has only walls. */
const FIELDS = [
  ["forest", "forest"],
  ["water", "water"],
  ["wall", "walls"],
] as const;

export const BOARD_FORMAT: Format = {
  names: ["start", "goal", ...FIELDS.map(([, field]) => field)],
  starters: [],
  pick: (address) => writeBoard(readBoard(address)),
};

export type Tile = keyof typeof COSTS;
export type End = "start" | "goal";

/** The grid problem. A cell's number is `y * COLUMNS + x`, and an end hides any tile beneath it. */
export interface Board {
  tiles: Tile[];
  start: number;
  goal: number;
}

export function placeOf(cell: number): [x: number, y: number] {
  return [cell % COLUMNS, Math.floor(cell / COLUMNS)];
}

export function cellOf(cell: number): Cell {
  const [x, y] = placeOf(cell);
  return { x, y };
}

/** The nearest cell, for a place beyond the edge. */
export function cellAt(x: number, y: number): number {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  return clamp(y, ROWS) * COLUMNS + clamp(x, COLUMNS);
}

export function endAt(board: Board, cell: number): End | undefined {
  return cell === board.start ? "start" : cell === board.goal ? "goal" : undefined;
}

export function wallsWhere(isWall: (x: number, y: number) => boolean): Tile[] {
  return Array.from({ length: CELLS }, (_, cell) => (isWall(...placeOf(cell)) ? "wall" : "open"));
}

/** A cup that opens towards the start and so lures a heuristic in, and a fence behind it. */
function defaultBoard(): Board {
  const isCup = (x: number, y: number): boolean =>
    (x === 16 && y >= 4 && y <= 15) || ((y === 4 || y === 15) && x >= 10 && x <= 16);
  return {
    tiles: wallsWhere((x, y) => isCup(x, y) || (x === 23 && y >= 7)),
    start: cellAt(4, 10),
    goal: cellAt(28, 12),
  };
}

/** Each kind of tile goes as hexadecimal digits, four cells to each, row by row. */
export function writeBoard({ tiles, start, goal }: Board): string {
  const address = new URLSearchParams();
  address.set("start", placeOf(start).join());
  address.set("goal", placeOf(goal).join());
  for (const [kind, field] of FIELDS) {
    if (kind !== "wall" && !tiles.includes(kind)) continue;
    const bits = tiles.map((tile) => Number(tile === kind)).join("");
    address.set(
      field,
      bits.replace(/.{4}/g, (four) => parseInt(four, 2).toString(16)),
    );
  }
  return address.toString();
}

/** What tells one drawing from another, in a few words. */
export function describeBoard(fields: string): string {
  try {
    const { tiles, start, goal } = readBoard(new URLSearchParams(fields));
    const counts = FIELDS.flatMap(([kind]) => {
      const count = tiles.filter((tile) => tile === kind).length;
      return count === 0 ? [] : kind === "wall" ? countOf(count, kind) : `${count} ${kind}`;
    });
    return [...counts, `${placeOf(start).join()} to ${placeOf(goal).join()}`].join(", ");
  } catch (error) {
    if (error instanceof BadInput) return "damaged";
    throw error;
  }
}

export function readBoard(address: URLSearchParams): Board {
  const board = defaultBoard();
  for (const end of ["start", "goal"] as const) {
    const place = address.get(end);
    if (place === null) continue;
    const [x, y] = /^\d+,\d+$/.test(place) ? place.split(",").map(Number) : [NaN, NaN];
    if (!(x < COLUMNS && y < ROWS)) throw new BadInput(`Its ${end} is not on the grid.`);
    board[end] = cellAt(x, y);
  }
  if (FIELDS.some(([, field]) => address.has(field))) board.tiles.fill("open");
  for (const [kind, field] of FIELDS) {
    const digits = address.get(field);
    if (digits === null) continue;
    if (digits.length !== CELLS / 4 || /[^\da-f]/.test(digits)) {
      throw new BadInput(`Its list of ${field} is cut short or misspelt.`);
    }
    const bits = digits.replace(/./g, (digit) => parseInt(digit, 16).toString(2).padStart(4, "0"));
    board.tiles = board.tiles.map((tile, cell) => (bits[cell] === "1" ? kind : tile));
  }
  return board;
}
