// Graphviz is large, and can be slow. It is loaded for the first picture, into a worker that can be ended.
import type { LayoutRequest } from "./graphviz-worker.js";

const MAX_SECONDS = 30;

/** Lays out one picture at a time. */
export class Layout {
  private worker: Worker | undefined;
  private timer: number | undefined;

  /** `receive` gets the SVG text, or nothing if it fails. A later call cancels this one. */
  request(picture: LayoutRequest, receive: (svg: string | undefined) => void): void {
    this.cancel();
    const fail = (): void => {
      this.cancel();
      receive(undefined);
    };
    this.timer = window.setTimeout(fail, 1000 * MAX_SECONDS);
    this.worker ??= new Worker(new URL("./graphviz-worker.ts", import.meta.url), {
      type: "module",
    });
    this.worker.onerror = fail;
    this.worker.onmessage = ({ data: svg }: MessageEvent<string | undefined>) => {
      if (svg === undefined) return fail();
      clearTimeout(this.timer);
      this.timer = undefined;
      receive(svg);
    };
    this.worker.postMessage(picture);
  }

  cancel(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.timer = this.worker = undefined;
  }
}
