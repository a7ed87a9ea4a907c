import { cellAt, COLUMNS, ROWS } from "./board.js";
import { listenOnBoards } from "./listen.js";

/** How long a finger must rest before it draws, where it would otherwise scroll. */
const HOLD_MS = 300;
/** A finger that has moved by more pixels than this is not resting. */
const SLOP = 10;

export interface StrokeHandlers {
  begin(cell: number): void;
  extend(cell: number): void;
  end(): void;
  /** The stroke turned out to be part of a pinch. */
  cancel(): void;
}

/**
 * Turns a pointer on any board into strokes. A mouse or a pen draws at once. A finger draws by a tap,
 * or by resting and then dragging, which leaves swipes and pinches to the browser.
 */
export function watchStrokes(stroke: StrokeHandlers): void {
  let resting: { down: PointerEvent; cell: number; timer: number } | undefined;
  let isDrawing = false;

  const stopWaiting = (): void => {
    clearTimeout(resting?.timer);
    resting = undefined;
  };
  const begin = (cell: number): void => {
    stopWaiting();
    isDrawing = true;
    stroke.begin(cell);
  };
  const finish = (how: "end" | "cancel"): void => {
    stopWaiting();
    if (isDrawing) stroke[how]();
    isDrawing = false;
  };

  listenOnBoards("pointerdown", (event, canvas) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    const cell = cellUnder(event, canvas);
    if (event.pointerType !== "touch") return begin(cell);
    resting = { down: event, cell, timer: window.setTimeout(() => begin(cell), HOLD_MS) };
  });
  listenOnBoards("pointermove", (event, canvas) => {
    if (isDrawing) return stroke.extend(cellUnder(event, canvas));
    const { clientX, clientY } = resting?.down ?? event;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP) stopWaiting();
  });
  for (const type of ["touchmove", "contextmenu"] as const) {
    listenOnBoards(type, (event) => isDrawing && event.cancelable && event.preventDefault());
  }
  // These are heard anywhere: a second finger may land beside the board, which may itself be gone.
  addEventListener("pointerdown", (event) => event.isPrimary || finish("cancel"));
  addEventListener("pointercancel", () => finish("cancel"));
  addEventListener("pointerup", () => {
    if (resting !== undefined) begin(resting.cell);
    finish("end");
  });
}

function cellUnder({ clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): number {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return cellAt(
    Math.floor(((clientX - left) / width) * COLUMNS),
    Math.floor(((clientY - top) / height) * ROWS),
  );
}
