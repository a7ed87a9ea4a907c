import { element } from "../page.js";
import type { Change } from "../scene.js";
import { isSameBoard, type Board } from "./board.js";

const MAX_STEPS = 200;

interface Step {
  board: Board;
  /** How it came from the board before it. */
  change: Change;
}

/** The boards that Undo and Redo lead to, and the state of those two buttons. */
export class BoardHistory {
  private steps: Step[] = [];
  private at = 0;

  reset(board: Board): void {
    this.steps = [{ board: structuredClone(board), change: "replacement" }];
    this.moveTo(0);
  }

  /** Ends a step, unless it changed nothing. */
  record(board: Board, change: Change): void {
    if (isSameBoard(board, this.steps[this.at].board)) return;
    const kept = this.steps.slice(0, this.at + 1).slice(-MAX_STEPS);
    this.steps = [...kept, { board: structuredClone(board), change }];
    this.moveTo(kept.length);
  }

  /** The board a step back or forth, as far as there is one, and the kind of step that leads to it. */
  travel(distance: -1 | 0 | 1): Step {
    const from = this.at;
    this.moveTo(Math.min(Math.max(from + distance, 0), this.steps.length - 1));
    return {
      board: structuredClone(this.steps[this.at].board),
      change: from === this.at ? "edit" : this.steps[Math.max(from, this.at)].change,
    };
  }

  private moveTo(at: number): void {
    this.at = at;
    element<HTMLButtonElement>("#undo").disabled = at === 0;
    element<HTMLButtonElement>("#redo").disabled = at === this.steps.length - 1;
  }
}
