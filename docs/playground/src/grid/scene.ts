import { createGrid, type Cell } from "@statespace/grid";
import { colour, drawDot, drawPath, drawText } from "../paint.js";
import { WIDTH, type Pen, type Point, type Scene } from "../scene.js";
import { cellAt, cellOf, COLUMNS, COSTS, endAt, placeOf, ROWS, type Board } from "./board.js";

const SIDE = WIDTH / COLUMNS;

/** `cursor` gives the keyboard's cell while a board has the focus. */
export function gridScene(board: Board, cursor: () => number | undefined): Scene<Cell> {
  const [start, goal] = [board.start, board.goal].map(cellOf);
  const tiles = board.tiles.map((tile, cell) => (endAt(board, cell) === undefined ? tile : "open"));
  const hasTerrain = tiles.some((tile) => tile !== "open" && tile !== "wall");
  const grid = createGrid({
    width: COLUMNS,
    height: ROWS,
    cost: (x, y) => COSTS[tiles[cellAt(x, y)]],
    diagonal: "bothOpen",
  });

  return {
    space: grid.to(goal),
    start,
    description: `a grid, from ${start.x}, ${start.y} to ${goal.x}, ${goal.y}`,
    isEditable: true,
    superlative: hasTerrain ? "cheapest" : "shortest",

    drawBackground(pen): void {
      tiles.forEach((tile, cell) => {
        if (tile === "open") fillCell(pen, cellOf(cell), colour("line"), 0.3);
        else fillCell(pen, cellOf(cell), colour(tile), 1);
      });
    },
    drawExpansion(pen, cell, side): void {
      // Terrain keeps a rim of its own colour.
      const isOpen = tiles[cellAt(cell.x, cell.y)] === "open";
      fillCell(pen, cell, colour(side), isOpen ? 0.38 : 0.6, isOpen ? 0.75 : 5);
    },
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

    formatCost: (cost) => cost.toFixed(2) + (hasTerrain ? "" : " cells"),
    spellPath: (path) => [`${path.length - 1} moves; a diagonal counts √2`],
  };
}

function centreOf({ x, y }: Cell): Point {
  return [(x + 0.5) * SIDE, (y + 0.5) * SIDE];
}

function fillCell(pen: Pen, { x, y }: Cell, fill: string, alpha: number, inset = 0.75): void {
  pen.fillStyle = fill;
  pen.globalAlpha = alpha;
  pen.fillRect(x * SIDE + inset, y * SIDE + inset, SIDE - 2 * inset, SIDE - 2 * inset);
  pen.globalAlpha = 1;
}
