// What the worker tells the page. The visitor's code shares that worker, so all of it is shown as text.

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

export type Report =
  | Fault
  | { kind: "status" | "printed" | "comparison"; text: string }
  | { kind: "check"; text: string; problems: string[]; hints: string[] }
  | { kind: "path"; text: string; steps: Step[] }
  | { kind: "done" };
