import type { SearchSide, StateSpace } from "@statespace/core";

/** Scenes draw in these units, whatever the size of the canvas. */
export const WIDTH = 640;
export const HEIGHT = 400;

export type Pen = CanvasRenderingContext2D;
export type Point = readonly [x: number, y: number];

/** A problem, and how to draw a search on it. */
export interface Scene<S = unknown> {
  space: StateSpace<S>;
  start: S;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  drawBackground(pen: Pen): void;
  /** Adds a state's first expansion to the picture. `children` are the states that it discovered. */
  drawExpansion(pen: Pen, state: S, side: SearchSide, children: readonly S[]): void;
  drawFrontier(pen: Pen, states: readonly S[]): void;
  /** Whatever goes on top, such as the ends. `path` is empty until one is found. */
  drawForeground(pen: Pen, path: readonly S[]): void;
  /** What the best path is called. */
  superlative: "shortest" | "cheapest";
  formatCost(cost: number): string;
  spellPath(path: readonly S[]): (Node | string)[];
  /** Whether the visitor edits the problem on the picture, which then takes the focus. */
  isEditable: boolean;
}

/** The controls of one kind of problem. They change its work, and are drawn from it. */
export interface Editor {
  show(): void;
  /** The problem to race on, if this kind has races. Throws BadInput if the entries make none. */
  scene(): Scene | Promise<Scene | undefined>;
}

/** A visitor's mistake, whose message is shown on the page. */
export class BadInput extends Error {}
