import { DraftMenu } from "../draft-menu.js";
import { element, onClick, setText } from "../page.js";
import type { Editor, Scene } from "../scene.js";
import { UndoButtons } from "../undo-buttons.js";
import type { Work } from "../work.js";
import { cellAt, endAt, placeOf, readBoard } from "./board.js";
import { wallsWhere, writeBoard, type Board, type End, type Tile } from "./board.js";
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
  private readonly work: Work;
  private readonly redraw: () => void;
  private readonly controls: (DraftMenu | UndoButtons)[];
  /** The cell that the pointer or the keys were last on. */
  private touched: number | undefined;
  /** What the pointer is doing: carrying an end, or laying a tile. */
  private stroke: End | Tile = "wall";

  constructor(work: Work, redraw: () => void) {
    this.work = work;
    this.redraw = redraw;
    this.controls = [new DraftMenu(work), new UndoButtons(work, "#undo", "#redo")];
    const offer = (selector: string, makeTiles: () => Tile[]): void =>
      onClick(selector, () =>
        work.replace({ fields: writeBoard({ ...this.board, tiles: makeTiles() }), source: "page" }),
      );
    offer("#maze", mazeWalls);
    offer("#scatter", () => wallsWhere(() => Math.random() < SCATTER_SHARE));
    offer("#clear", () => wallsWhere(() => false));
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || element("#tools").matches("[hidden], [inert]")) return;
      event.preventDefault();
      work.travel(event.shiftKey ? 1 : -1);
    });

    watchStrokes({
      begin: (cell) => this.press(cell),
      extend: (cell) => this.dragTo(cell),
      end: () => work.endStep(),
      cancel: () => work.cancelStep(),
    });
    listenOnBoards("keydown", (event) => this.type(event));
    listenOnBoards("focusin", redraw);
    listenOnBoards("focusout", redraw);
  }

  private get board(): Board {
    return readBoard(new URLSearchParams(this.work.step.fields));
  }

  private get cursor(): number {
    return this.touched ?? this.board.start;
  }

  show(): void {
    for (const control of this.controls) control.show();
  }

  scene(): Scene {
    const hasFocus = (): boolean => document.querySelector("canvas:focus-visible") !== null;
    return gridScene(this.board, () => (hasFocus() ? this.cursor : undefined));
  }

  /** What the brush does here: it erases where its tile already lies. */
  private brushAt(cell: number): End | Tile {
    const brush = element<HTMLInputElement>("#brushes :checked").value as End | Tile;
    return this.board.tiles[cell] === brush ? "open" : brush;
  }

  private press(cell: number): void {
    this.stroke = endAt(this.board, cell) ?? this.brushAt(cell);
    this.touched = cell;
    this.apply(this.stroke, [cell]);
  }

  /** Takes in every cell on the way, since a quick hand skips some. */
  private dragTo(cell: number): void {
    if (cell === this.cursor) return;
    const [[x, y], [toX, toY]] = [placeOf(this.cursor), placeOf(cell)];
    const steps = gap(this.cursor, cell);
    const along = (a: number, b: number, i: number): number =>
      Math.round(a + ((b - a) * (i + 1)) / steps);
    this.touched = cell;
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
      this.touched = cellAt(x + arrow[0], y + arrow[1]);
      this.redraw();
    } else if (key === " " || key === "enter") this.apply(this.brushAt(this.cursor), [this.cursor]);
    else if (key === "a" || key === "b") this.apply(key === "a" ? "start" : "goal", [this.cursor]);
    else return;
    event.preventDefault();
    this.work.endStep();
    const content = endAt(this.board, this.cursor) ?? this.board.tiles[this.cursor];
    setText(element("#announcer"), `${placeOf(this.cursor).join(", ")}: ${content}`);
  }

  private apply(stroke: End | Tile, cells: readonly number[]): void {
    const { board } = this;
    for (const cell of cells) {
      if (endAt(board, cell) !== undefined) continue;
      if (stroke === "start" || stroke === "goal") board[stroke] = cell;
      else board.tiles[cell] = stroke;
    }
    this.work.edit(writeBoard(board));
  }
}

/** In king's moves. */
function gap(a: number, b: number): number {
  const [[x, y], [otherX, otherY]] = [placeOf(a), placeOf(b)];
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
}
