import { Grid } from "@statespace/examples/grid/space";
import { colour, drawDot, drawPath, drawText } from "../paint.js";
import { WIDTH, type Pen, type Point, type Scene } from "../scene.js";
import { COLUMNS, endAt, placeOf, ROWS, type Board } from "./board.js";

const SIDE = WIDTH / COLUMNS;

/** `cursor` gives the keyboard's cell while a board has the focus. */
export function gridScene(board: Board, cursor: () => number | undefined): Scene {
  const { start, goal } = board;
  const walls = board.walls.map((isWall, cell) => isWall && endAt(board, cell) === undefined);
  const terrain = walls.map((isWall) => (isWall ? "@" : ".")).join("");
  const rows = Array.from({ length: ROWS }, (_, y) =>
    terrain.slice(y * COLUMNS, (y + 1) * COLUMNS),
  );

  return {
    space: new Grid(rows).to(goal),
    start,
    description: `a grid, from ${placeOf(start).join(", ")} to ${placeOf(goal).join(", ")}`,
    isEditable: true,

    drawBackground(pen): void {
      walls.forEach((isWall, cell) =>
        fillCell(pen, cell, colour(isWall ? "wall" : "line"), isWall ? 1 : 0.3),
      );
    },
    drawExpansion: (pen, cell, side) => fillCell(pen, cell, colour(side), 0.38),
    drawFrontier(pen, cells): void {
      for (const cell of cells) drawDot(pen, centreOf(cell), SIDE / 6, "frontier");
    },
    drawForeground(pen, path): void {
      drawPath(pen, path.map(centreOf), 4);
      drawDot(pen, centreOf(goal), 0.62 * SIDE, "backward");
      drawText(pen, "B", centreOf(goal), 15, "board");
      drawDot(pen, centreOf(start), 0.62 * SIDE, "forward");
      drawText(pen, "A", centreOf(start), 15, "board");
      const cell = cursor();
      if (cell === undefined) return;
      const [x, y] = placeOf(cell);
      pen.strokeStyle = colour("ink");
      pen.lineWidth = 3;
      pen.strokeRect(x * SIDE, y * SIDE, SIDE, SIDE);
    },

    formatCost: (cost) => `${cost.toFixed(2)} cells`,
    spellPath: (path) => [`${path.length - 1} moves; a diagonal counts √2`],
  };
}

function centreOf(cell: number): Point {
  const [x, y] = placeOf(cell);
  return [(x + 0.5) * SIDE, (y + 0.5) * SIDE];
}

function fillCell(pen: Pen, cell: number, fill: string, alpha: number): void {
  const [x, y] = placeOf(cell);
  pen.fillStyle = fill;
  pen.globalAlpha = alpha;
  pen.fillRect(x * SIDE + 0.75, y * SIDE + 0.75, SIDE - 1.5, SIDE - 1.5);
  pen.globalAlpha = 1;
}
