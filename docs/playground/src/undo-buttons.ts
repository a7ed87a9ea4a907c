import { element } from "./page.js";
import type { Work } from "./work.js";

/** Undo and Redo for one scene. */
export class UndoButtons {
  private readonly work: Work;
  private readonly buttons: [HTMLButtonElement, -1 | 1][];

  constructor(work: Work, undo: string, redo: string) {
    this.work = work;
    this.buttons = [
      [element<HTMLButtonElement>(undo), -1],
      [element<HTMLButtonElement>(redo), 1],
    ];
    for (const [button, distance] of this.buttons) {
      button.addEventListener("click", () => work.travel(distance));
    }
  }

  show(): void {
    for (const [button, distance] of this.buttons) button.disabled = !this.work.canTravel(distance);
  }
}
