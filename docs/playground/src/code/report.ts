// What the page and the worker tell each other. The visitor's code shares that worker, so the page
// shows all that comes from it as text.
import type { ComparisonRow } from "@statespace/core";

export interface Request {
  code: string;
  /** Which of the module's problems to check, solve and draw. */
  problem: number;
}

export interface Fault {
  kind: "fault";
  text: string;
  line?: number;
}

export interface Step {
  /** The move that led here. */
  move: string;
  state: string;
}

/** Part of a space, or all of it. States go by their number in the DOT text. */
export interface Drawing {
  dot: string;
  caption: string;
  starts: number[];
  goals: number[];
  /** The states that have moves which are not drawn. */
  cutOff: number[];
}

/** A search just after it has expanded a state of the drawing. */
export interface Frame {
  state: number;
  isBackward: boolean;
  frontier: number[];
  /** How many expansions it has made, of states in the drawing or not. */
  expanded: number;
}

/** One strategy's search, as far as it shows on its drawing. */
export interface Trace {
  strategy: string;
  drawing: Drawing;
  frames: Frame[];
  /** A state that is not drawn is -1. */
  path: number[];
  outcome: string;
}

export type Report =
  | Fault
  | { kind: "status" | "printed"; text: string }
  | { kind: "problems"; names: string[]; chosen: number }
  | { kind: "check"; text: string; problems: string[]; hints: string[] }
  | { kind: "path"; title: string; text: string; steps: Step[] }
  | { kind: "picture"; traces: Trace[] }
  | { kind: "comparison"; rows: ComparisonRow[] }
  | { kind: "done" };
