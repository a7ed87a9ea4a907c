import type { StopReason } from "../../contract/result.js";

/**
 * What {@link checkSpace} found, and how much it covered.
 *
 * @category Tools
 */
export interface SpaceCheck<S> {
  /** True if no problem was found in the states checked. */
  ok: boolean;
  /** True if every reachable state was checked. */
  complete: boolean;
  /** What cut the check short. `"incomplete"` means that too many different states shared keys. */
  reason?: StopReason;
  /** How many states were checked. */
  statesChecked: number;
  /** The first example of each fault. */
  problems: SpaceProblem<S>[];
  /**
   * What looks like a slip but is not proven one, such as a member named `heuristics`. Hints leave
   * `ok` alone. If the check has met no goal, the last describes the states that it checked.
   */
  hints: string[];
  /**
   * The sum of the heuristic's estimates over the sum of the true costs, on the states whose true
   * cost the check knows. 1 is perfect, and 0 is no help. It is absent if there are no such states.
   */
  heuristicAccuracy?: number;
}

/**
 * A fault that {@link checkSpace} has proven.
 *
 * @category Tools
 */
export interface SpaceProblem<S> {
  /** The kind of fault. A mismatch is a member that disagrees with the three basic methods. */
  kind:
    | "heuristic-overestimates"
    | "heuristic-inconsistent"
    | "heuristic-nonzero-at-goal"
    | "heuristic-invalid"
    | "key-merges-states"
    | "key-unstable"
    | "neighbors-mutates"
    | "neighbors-not-repeatable"
    | "predecessors-mismatch"
    | "undirected-mismatch"
    | "edges-mismatch"
    | "goals-mismatch"
    | "key-range-mismatch"
    | "cost-invalid";
  /** What is wrong, and what to change. */
  message: string;
  /** The states that show it. */
  states: S[];
}

const ERRATIC = ["key-unstable", "neighbors-mutates", "neighbors-not-repeatable"];

/** Keeps the first example of each fault, which is the one nearest to the start. */
export class Findings<S> {
  private readonly problems = new Map<string, SpaceProblem<S>>();
  private readonly hints = new Map<string, string>();
  /** Whether the space's answers cannot be relied on, so that other checks would mislead. */
  isErratic = false;

  /** `member` tells apart two members of a space that can have the same kind of fault. */
  add(kind: SpaceProblem<S>["kind"], states: S[], message: () => string, member = ""): void {
    const name = `${kind} ${member}`;
    if (!this.problems.has(name)) this.problems.set(name, { kind, message: message(), states });
    this.isErratic ||= ERRATIC.includes(kind);
  }

  /** Notes what looks like a slip, but is not proven one. The first on each topic is kept. */
  hint(topic: string, message: () => string): void {
    if (!this.hints.has(topic)) this.hints.set(topic, message());
  }

  list(): { problems: SpaceProblem<S>[]; hints: string[] } {
    return { problems: [...this.problems.values()], hints: [...this.hints.values()] };
  }
}
