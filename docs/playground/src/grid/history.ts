import { element } from "../page.js";
import { isSameBoard, type Board } from "./board.js";

const MAX_STEPS = 200;

/** The boards that Undo and Redo lead to, and the state of those two buttons. */
export class BoardHistory {
  private boards: Board[] = [];
  private at = 0;

  reset(board: Board): void {
    this.boards = [structuredClone(board)];
    this.moveTo(0);
  }

  /** Ends a step, unless it changed nothing. */
  record(board: Board): void {
    if (isSameBoard(board, this.boards[this.at])) return;
    this.boards = [...this.boards.slice(0, this.at + 1).slice(-MAX_STEPS), structuredClone(board)];
    this.moveTo(this.boards.length - 1);
  }

  /** The board a step back or forth, as far as there is one. */
  travel(step: -1 | 1): Board {
    this.moveTo(Math.min(Math.max(this.at + step, 0), this.boards.length - 1));
    return structuredClone(this.boards[this.at]);
  }

  private moveTo(at: number): void {
    this.at = at;
    element<HTMLButtonElement>("#undo").disabled = at === 0;
    element<HTMLButtonElement>("#redo").disabled = at === this.boards.length - 1;
  }
}
