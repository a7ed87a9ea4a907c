import type { OptionRules } from "../contract/option-rules.js";
import type { FrontierNode, SearchStats, StopReason } from "../contract/result.js";
import type { GoalUse } from "../space/resolved-space.js";
import type { SearchContext } from "./context.js";

/** Why a task ended. */
export type Ending = "finished" | StopReason;

/** Work that a run does in slices. It knows nothing of clocks, signals or expansion limits. */
export interface Task<S, R> {
  /** The most states held at once so far. */
  readonly stored: number;
  /** Stores the first states. This is not the constructor's job, since a limit may interrupt it. */
  start(): void;
  /**
   * Takes at most `budget` steps, and tells whether the work is finished. A step is an expansion, or
   * in a later phase of a tool some work of about that size.
   */
  advance(budget: number): boolean;
  /** Builds the result, which must not refer to scratch memory. A limit may have cut in anywhere. */
  conclude(ending: Ending, stats: SearchStats): R;
  /** Up to so many of the states that it would expand next, on the side that it has last asked for. */
  upcoming?(count: number): S[];
  /** The states waiting to be expanded. */
  frontier?(): S[];
  /**
   * Copies what it takes to describe the frontier, and gives a function that does so. That function
   * works after the scratch memory has gone back, and is seldom called, so the dear part goes there.
   */
  saveFrontier?(): () => FrontierNode<S>[];
}

/** All that a run must know of a strategy or a tool. */
export interface Procedure<S, O, R> {
  readonly rules: OptionRules;
  /** The default is `"needed"`. */
  readonly goal?: GoalUse;
  readonly defaultMaxStates?: number;
  /** Set for a tool that reports a space's faults, so that the run does not throw for them. */
  readonly reportsFaults?: boolean;
  /** Set if its task can wait for moves. It must then ask for them before it changes anything. */
  readonly canWait?: boolean;
  task(context: SearchContext<S>, options: O): Task<S, R>;
}
