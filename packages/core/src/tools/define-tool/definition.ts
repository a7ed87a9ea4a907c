import type { OptionRule } from "../../contract/option-rules.js";
import type { SearchLimits } from "../../contract/options.js";
import type { Path, StopReason } from "../../contract/result.js";

/**
 * A space as a tool of your own sees it. States are numbered from 0 as they are found, the starts first,
 * and a move is given by its state and its place in that state's list.
 *
 * @category Writing a plugin
 */
export interface NumberedSpace<S = unknown, M = unknown> {
  /** How many states have been found. */
  readonly size: number;
  /** How many of them are starts. */
  readonly startCount: number;
  /** Whether the space has a `goal`. */
  readonly hasGoal: boolean;
  /** Whether `maxCost` has hidden a state. */
  readonly isCut: boolean;
  /**
   * Keeps every state and move from now on. Otherwise only the moves of the latest expansion can be read,
   * and a state only until the one after it has been expanded.
   */
  keepMoves(): void;
  /** From now on, throws if listing the moves of any state has changed it. That takes one more look-up for each. */
  watchStates(): void;
  /** The state that has this number. */
  stateOf(id: number): S;
  /** Whether it is a goal. */
  isGoal(id: number): boolean;
  /** How many moves a state has, or 0 if it was not expanded. */
  moveCount(id: number): number;
  /** The state that a move leads to, or -1 if `maxCost` hides it. */
  targetOf(id: number, place: number): number;
  /** The name of a move. */
  nameOf(id: number, place: number): M;
  /** The cost of a move. Costs are kept only under `maxCost`, and are otherwise taken to be 1. */
  costOf(id: number, place: number): number;
  /** The places of a state's moves. Of those with one end and one name, it gives the cheapest. */
  distinctMoves(id: number): number[];
  /**
   * The strongly connected parts of the kept moves, among the states that pass a test. `order` has each
   * part's states together, after those that they lead to. `parts` has a number by state that only its
   * part shares, or -1.
   */
  strongComponents(among?: (id: number) => boolean): {
    /** The states that pass the test. */
    order: Int32Array;
    /** By state. */
    parts: Int32Array;
  };
  /**
   * Replays a path of the fewest moves to a state, and then the moves at these places. Call it in `result`.
   * It throws if a key has merged states so that such a move cannot be made.
   */
  pathTo(id: number, places?: readonly number[]): Required<Path<S, M>>;
}

/**
 * One run of a tool of your own.
 *
 * @category Writing a plugin
 */
export interface ToolRun<R> {
  /**
   * The work. Yielding a number expands that state, and gives the states that its moves lead to, by place.
   * Numbers must rise. Yield nothing now and then in other work, so that the limits apply. An exception from
   * the space's moves is thrown at the `yield`.
   */
  steps(): Generator<number | undefined, void, readonly unknown[]>;
  /** Builds the result, after the last step or at a limit. It may be called again, if it has to wait for moves. */
  result(reason: StopReason | undefined): R;
}

/**
 * A tool of your own, as you pass it to {@link defineTool}.
 *
 * @typeParam O - Its own options, each of which a caller may leave out.
 * @typeParam R - Its result, to which `stats` is added.
 *
 * @category Writing a plugin
 */
export interface ToolDefinition<O, R> {
  /** Its name, in errors. */
  name: string;
  /** A rule for each option of its own. Any other option, but for the limits, is refused. */
  options?: Record<keyof O, OptionRule>;
  /** Begins a run. The starts are numbered by the time of its first step. */
  begin(space: NumberedSpace, options: Partial<O> & SearchLimits): ToolRun<R>;
}
