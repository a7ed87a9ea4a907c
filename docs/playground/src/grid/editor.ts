import { element, onClick, setText } from "../page.js";
import type { Change, Editor, Scene } from "../scene.js";
import { BOARD_FIELDS, cellAt, defaultBoard, endAt, placeOf, readBoard } from "./board.js";
import { wallsWhere, writeBoard, type Board, type End, type Tile } from "./board.js";
import { BoardHistory } from "./history.js";
import { listenOnBoards } from "./listen.js";
import { mazeWalls } from "./maze.js";
import { watchStrokes } from "./pointer.js";
import { gridScene } from "./scene.js";

const SCATTER_SHARE = 0.22;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Edits the board by pointer and keyboard, on the picture of any lane. */
export class GridEditor implements Editor {
  readonly fields = BOARD_FIELDS;
  readonly isStarter = false;
  private readonly onChange: (change: Change) => void;
  private readonly redraw: () => void;
  private readonly history = new BoardHistory();
  private board: Board = defaultBoard();
  private cursor = this.board.start;
  /** What the pointer is doing: carrying an end, or laying a tile. */
  private stroke: End | Tile = "wall";

  constructor(onChange: (change: Change) => void, redraw: () => void) {
    this.onChange = onChange;
    this.redraw = redraw;
    const offer = (selector: string, makeTiles: () => Tile[]): void =>
      onClick(selector, () => {
        this.board.tiles = makeTiles();
        this.history.record(this.board, "replacement");
        onChange("replacement");
      });
    offer("#maze", mazeWalls);
    offer("#scatter", () => wallsWhere(() => Math.random() < SCATTER_SHARE));
    offer("#clear", () => wallsWhere(() => false));
    onClick("#undo", () => this.travel(-1));
    onClick("#redo", () => this.travel(1));
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || element("#tools").matches("[hidden], [inert]")) return;
      event.preventDefault();
      this.travel(event.shiftKey ? 1 : -1);
    });

    watchStrokes({
      begin: (cell) => this.press(cell),
      extend: (cell) => this.dragTo(cell),
      end: () => this.history.record(this.board, "edit"),
      cancel: () => this.travel(0),
    });
    listenOnBoards("keydown", (event) => this.type(event));
    listenOnBoards("focusin", redraw);
    listenOnBoards("focusout", redraw);
  }

  read(address: URLSearchParams): void {
    this.board = readBoard(address);
    this.cursor = this.board.start;
    this.history.reset(this.board);
  }

  write(address: URLSearchParams): void {
    writeBoard(this.board, address);
  }

  scene(): Scene {
    const hasFocus = (): boolean => document.querySelector("canvas:focus-visible") !== null;
    return gridScene(this.board, () => (hasFocus() ? this.cursor : undefined));
  }

  private travel(distance: -1 | 0 | 1): void {
    const { board, change } = this.history.travel(distance);
    this.board = board;
    this.onChange(change);
  }

  /** What the brush does here: it erases where its tile already lies. */
  private brushAt(cell: number): End | Tile {
    const brush = element<HTMLInputElement>("#brushes :checked").value as End | Tile;
    return this.board.tiles[cell] === brush ? "open" : brush;
  }

  private press(cell: number): void {
    this.stroke = endAt(this.board, cell) ?? this.brushAt(cell);
    this.cursor = cell;
    this.apply(this.stroke, [cell]);
  }

  /** Takes in every cell on the way, since a quick hand skips some. */
  private dragTo(cell: number): void {
    if (cell === this.cursor) return;
    const [[x, y], [toX, toY]] = [placeOf(this.cursor), placeOf(cell)];
    const steps = gap(this.cursor, cell);
    const along = (a: number, b: number, i: number): number =>
      Math.round(a + ((b - a) * (i + 1)) / steps);
    this.cursor = cell;
    this.apply(
      this.stroke,
      Array.from({ length: steps }, (_, i) => cellAt(along(x, toX, i), along(y, toY, i))),
    );
  }

  private type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    const [x, y] = placeOf(this.cursor);
    if (arrow !== undefined) {
      this.cursor = cellAt(x + arrow[0], y + arrow[1]);
      this.redraw();
    } else if (key === " " || key === "enter") this.apply(this.brushAt(this.cursor), [this.cursor]);
    else if (key === "a" || key === "b") this.apply(key === "a" ? "start" : "goal", [this.cursor]);
    else return;
    event.preventDefault();
    this.history.record(this.board, "edit");
    const content = endAt(this.board, this.cursor) ?? this.board.tiles[this.cursor];
    setText(element("#announcer"), `${placeOf(this.cursor).join(", ")}: ${content}`);
  }

  private apply(stroke: End | Tile, cells: readonly number[]): void {
    for (const cell of cells) {
      if (endAt(this.board, cell) !== undefined) continue;
      if (stroke === "start" || stroke === "goal") this.board[stroke] = cell;
      else this.board.tiles[cell] = stroke;
    }
    this.onChange("edit");
  }
}

/** In king's moves. */
function gap(a: number, b: number): number {
  const [[x, y], [otherX, otherY]] = [placeOf(a), placeOf(b)];
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
}
