import { BadInput } from "../scene.js";

export const COLUMNS = 32;
export const ROWS = 20;
export const CELLS = COLUMNS * ROWS;

export type End = "start" | "goal";

/** The grid problem. A cell's number is `y * COLUMNS + x`, and an end hides any wall beneath it. */
export interface Board {
  walls: boolean[];
  start: number;
  goal: number;
}

export function placeOf(cell: number): [x: number, y: number] {
  return [cell % COLUMNS, Math.floor(cell / COLUMNS)];
}

/** The nearest cell, for a place beyond the edge. */
export function cellAt(x: number, y: number): number {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  return clamp(y, ROWS) * COLUMNS + clamp(x, COLUMNS);
}

export function endAt(board: Board, cell: number): End | undefined {
  return cell === board.start ? "start" : cell === board.goal ? "goal" : undefined;
}

export function wallsWhere(isWall: (x: number, y: number) => boolean): boolean[] {
  return Array.from({ length: CELLS }, (_, cell) => isWall(...placeOf(cell)));
}

/** A cup that opens towards the start and so lures a heuristic in, and a fence behind it. */
export function defaultBoard(): Board {
  const isCup = (x: number, y: number): boolean =>
    (x === 16 && y >= 4 && y <= 15) || ((y === 4 || y === 15) && x >= 10 && x <= 16);
  return {
    walls: wallsWhere((x, y) => isCup(x, y) || (x === 23 && y >= 7)),
    start: cellAt(4, 10),
    goal: cellAt(28, 12),
  };
}

/** The walls go as hexadecimal digits, four cells to each, row by row. */
export function writeBoard({ walls, start, goal }: Board, address: URLSearchParams): void {
  const bits = walls.map(Number).join("");
  address.set("start", placeOf(start).join());
  address.set("goal", placeOf(goal).join());
  address.set(
    "walls",
    bits.replace(/.{4}/g, (four) => parseInt(four, 2).toString(16)),
  );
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
  const digits = address.get("walls");
  if (digits === null) return board;
  if (digits.length !== CELLS / 4 || /[^\da-f]/.test(digits)) {
    throw new BadInput("Its walls are cut short or misspelt.");
  }
  const bits = digits.replace(/./g, (digit) => parseInt(digit, 16).toString(2).padStart(4, "0"));
  return { ...board, walls: [...bits].map((bit) => bit === "1") };
}
