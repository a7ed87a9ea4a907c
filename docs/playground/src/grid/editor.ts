import { element, onClick, setText } from "../page.js";
import type { Editor, Scene } from "../scene.js";
import { cellAt, COLUMNS, defaultBoard, endAt, placeOf, readBoard, ROWS } from "./board.js";
import { isSameBoard, wallsWhere, writeBoard, type Board, type End, type Tile } from "./board.js";
import { BoardHistory } from "./history.js";
import { mazeWalls } from "./maze.js";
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
  private readonly onEdit: () => void;
  private readonly redraw: () => void;
  private readonly history = new BoardHistory();
  private board: Board = defaultBoard();
  private cursor = this.board.start;
  /** What the pointer is doing: carrying an end, or laying a tile. */
  private stroke: End | Tile | undefined = undefined;

  constructor(onEdit: () => void, redraw: () => void) {
    this.onEdit = onEdit;
    this.redraw = redraw;
    const offer = (selector: string, makeTiles: () => Tile[]): void =>
      onClick(selector, () => {
        this.board.tiles = makeTiles();
        this.history.record(this.board);
        onEdit();
      });
    offer("#maze", mazeWalls);
    offer("#scatter", () => wallsWhere(() => Math.random() < SCATTER_SHARE));
    offer("#clear", () => wallsWhere(() => false));
    onClick("#undo", () => this.travel(-1));
    onClick("#redo", () => this.travel(1));
    addEventListener("keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || !element("#undo").checkVisibility()) return;
      event.preventDefault();
      this.travel(event.shiftKey ? 1 : -1);
    });

    listen("pointerdown", (event, canvas) => this.press(event, canvas));
    listen("pointermove", (event, canvas) => this.dragTo(cellUnder(event, canvas)));
    listen("lostpointercapture", () => {
      this.stroke = undefined;
      this.history.record(this.board);
    });
    listen("keydown", (event) => this.type(event));
    listen("focusin", redraw);
    listen("focusout", redraw);
  }

  get isChanged(): boolean {
    return !isSameBoard(this.board, defaultBoard());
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

  private travel(step: -1 | 1): void {
    this.board = this.history.travel(step);
    this.onEdit();
  }

  /** The brush's tile, or open ground where that tile already lies. */
  private tileFor(cell: number): Tile {
    const brush = element<HTMLInputElement>("#brushes :checked").value as Tile;
    return this.board.tiles[cell] === brush ? "open" : brush;
  }

  private press(event: PointerEvent, canvas: HTMLCanvasElement): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const cell = cellUnder(event, canvas);
    // A finger is wider than a cell, so it takes an end from next door too.
    const reach = event.pointerType === "touch" ? 1 : 0;
    const end = (["start", "goal"] as const).find((each) => gap(this.board[each], cell) <= reach);
    this.stroke = end ?? this.tileFor(cell);
    this.cursor = cell;
    if (end === undefined) this.apply(this.stroke, [cell]);
  }

  /** Takes in every cell on the way, since a quick hand skips some. */
  private dragTo(cell: number): void {
    if (this.stroke === undefined || cell === this.cursor) return;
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
    } else if (key === " " || key === "enter") this.apply(this.tileFor(this.cursor), [this.cursor]);
    else if (key === "a" || key === "b") this.apply(key === "a" ? "start" : "goal", [this.cursor]);
    else return;
    event.preventDefault();
    this.history.record(this.board);
    const content = endAt(this.board, this.cursor) ?? this.board.tiles[this.cursor];
    setText(element("#announcer"), `${placeOf(this.cursor).join(", ")}: ${content}`);
  }

  private apply(stroke: End | Tile, cells: readonly number[]): void {
    for (const cell of cells) {
      if (endAt(this.board, cell) !== undefined) continue;
      if (stroke === "start" || stroke === "goal") this.board[stroke] = cell;
      else this.board.tiles[cell] = stroke;
    }
    this.onEdit();
  }
}

function listen<K extends keyof HTMLElementEventMap>(
  type: K,
  handle: (event: HTMLElementEventMap[K], canvas: HTMLCanvasElement) => void,
): void {
  element("#lanes").addEventListener(type, (event) => {
    const { target } = event;
    if (target instanceof HTMLCanvasElement && target.tabIndex === 0) handle(event, target);
  });
}

function cellUnder({ clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): number {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return cellAt(
    Math.floor(((clientX - left) / width) * COLUMNS),
    Math.floor(((clientY - top) / height) * ROWS),
  );
}

/** In king's moves. */
function gap(a: number, b: number): number {
  const [[x, y], [otherX, otherY]] = [placeOf(a), placeOf(b)];
  return Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
}
