import type { Key, SearchSide } from "@statespace/core";
import { HEIGHT, WIDTH, type Pen, type Scene } from "./scene.js";

/** The picture of one search. Expansions pile up on a hidden canvas, so a frame draws only the new. */
export class Picture {
  private readonly canvas: HTMLCanvasElement;
  private readonly scene: Scene;
  private readonly trail = document.createElement("canvas");
  private readonly expansions: { state: unknown; side: SearchSide; children: unknown[] }[] = [];
  private readonly expanded = new Set<Key>();
  private readonly discovered: Set<Key>;
  private drawnCount = 0;
  private drawnWidth = 0;

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.canvas = canvas;
    this.scene = scene;
    this.discovered = new Set([scene.space.key(scene.start)]);
  }

  record(state: unknown, side: SearchSide): void {
    const { space } = this.scene;
    if (this.expanded.has(space.key(state))) return;
    this.expanded.add(space.key(state));
    const children = [...space.neighbors(state)].filter((n) => !this.discovered.has(space.key(n)));
    for (const each of [state, ...children]) this.discovered.add(space.key(each));
    this.expansions.push({ state, side, children });
  }

  draw(frontier: readonly unknown[], path: readonly unknown[]): void {
    const { canvas, scene, trail } = this;
    const width = Math.round(canvas.clientWidth * Math.min(2, devicePixelRatio));
    if (width === 0) return;
    if (width !== this.drawnWidth) this.resize(width);
    for (const { state, side, children } of this.expansions.slice(this.drawnCount)) {
      scene.drawExpansion(penOf(trail), state, side, children);
    }
    this.drawnCount = this.expansions.length;
    const pen = penOf(canvas);
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.drawImage(trail, 0, 0, WIDTH, HEIGHT);
    scene.drawFrontier(pen, frontier);
    scene.drawForeground(pen, path);
  }

  private resize(width: number): void {
    for (const each of [this.canvas, this.trail]) {
      each.width = width;
      each.height = Math.round((width * HEIGHT) / WIDTH);
      penOf(each).scale(each.width / WIDTH, each.height / HEIGHT);
    }
    this.scene.drawBackground(penOf(this.trail));
    this.drawnCount = 0;
    this.drawnWidth = width;
  }
}

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}
