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

/** A search just after it has expanded a state of the picture. States go by their number in it. */
export interface Frame {
  state: number;
  isBackward: boolean;
  frontier: number[];
  /** Says how far it has come. */
  text: string;
}

/** One strategy's search, or the trace of a violation, as far as it shows on its picture. */
export interface Trace {
  strategy: string;
  isViolation: boolean;
  /** The picture, with the path in bold. */
  dot: string;
  /** The same with fewer lines and names, which is shown first if the picture is crowded. */
  simpleDot: string;
  isCrowded: boolean;
  caption: string;
  frames: Frame[];
  outcome: string;
}

export interface Verdict {
  kind: "check";
  text: string;
  problems: string[];
  hints: string[];
}

export type Report =
  | Fault
  | { kind: "status" | "printed"; text: string }
  | { kind: "problems"; names: string[]; chosen: number }
  | Verdict
  | { kind: "verification"; holds: boolean; text: string }
  | { kind: "path"; title: string; text: string; steps: Step[]; hints: string[] }
  | { kind: "picture"; traces: Trace[] }
  | { kind: "comparison"; rows: ComparisonRow[] }
  | { kind: "done" };
