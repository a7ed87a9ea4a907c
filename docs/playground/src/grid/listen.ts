import { element } from "../page.js";

/** Listens on the picture of every lane, present or future, that shows a board. */
export function listenOnBoards<K extends keyof HTMLElementEventMap>(
  type: K,
  handle: (event: HTMLElementEventMap[K], canvas: HTMLCanvasElement) => unknown,
): void {
  element("#lanes").addEventListener(type, (event) => {
    const { target } = event;
    if (target instanceof HTMLCanvasElement && target.tabIndex === 0) handle(event, target);
  });
}
