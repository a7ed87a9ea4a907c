import { COLUMNS, ROWS, wallsWhere, type Tile } from "./board.js";

/** A room and the wall after it. */
const PITCH = 3;
const SHORTCUT_CHANCE = 0.08;

/** Rooms of two by two, joined by a random spanning tree and a few shortcuts. */
export function mazeWalls(): Tile[] {
  const [across, down] = [COLUMNS, ROWS].map((cells) => (cells + 1) / PITCH);
  const doors = new Set<string>();
  const seen = new Set<string>();
  const visit = (x: number, y: number): void => {
    seen.add(`${x},${y}`);
    const around = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ];
    while (around.length > 0) {
      const [[nextX, nextY]] = around.splice(Math.floor(Math.random() * around.length), 1);
      if (nextX < 0 || nextX >= across || nextY < 0 || nextY >= down) continue;
      const isNew = !seen.has(`${nextX},${nextY}`);
      if (isNew || Math.random() < SHORTCUT_CHANCE) doors.add(`${x + nextX},${y + nextY}`);
      if (isNew) visit(nextX, nextY);
    }
  };
  visit(0, 0);

  // In half rooms: even within a room, and odd on the wall between two.
  const half = (at: number): number =>
    2 * Math.floor(at / PITCH) + Number(at % PITCH === PITCH - 1);
  return wallsWhere(
    (x, y) => (half(x) % 2 === 1 || half(y) % 2 === 1) && !doors.has(`${half(x)},${half(y)}`),
  );
}
