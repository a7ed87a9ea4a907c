import type { SearchStats, StopReason } from "../../contract/result.js";

/**
 * A snapshot of a space, as {@link captureGraph} gives it. It holds every state and move for as long
 * as you keep it, and calls none of the space's methods but `key`.
 *
 * The five methods from `components` on take time linear in the moves. They throw a
 * {@link SearchError} if the snapshot is stopped, since a missing move could change any answer.
 * No limit applies to them, so the heap must have room for their lists.
 *
 * @typeParam M - The name of a move.
 *
 * @category Tools
 */
export interface CapturedGraph<S, M = unknown> {
  /** `"complete"` if it holds every state and move that the start reaches. */
  status: "complete" | "stopped";
  /** The limit that stopped it. */
  reason?: StopReason;
  /** Each state once, in the order of discovery. */
  states: S[];
  /** Those that are starts. */
  starts: S[];
  /** Those that are goals. */
  goals: S[];
  /** Those of which a limit has left out some or all moves. */
  cutOff: S[];
  /** The place of a state in `states`, by its key, or -1. */
  indexOf(state: S): number;
  /**
   * The moves from a state, parallel ones included, in the order that the space gave them.
   *
   * @throws {@link SearchError} if the state is not in the snapshot.
   */
  movesFrom(state: S): {
    /** The state that it leads to. */
    to: S;
    /** What it costs. */
    cost: number;
    /** Its name, if it has one. */
    move?: M;
  }[];
  /** The groups of states that moves connect, whatever their direction. */
  components(): S[][];
  /** The groups of states that can all reach each other. A group comes before those that it leads to. */
  strongComponents(): S[][];
  /** The states so that every move leads to a later one, or `undefined` if there is a cycle. */
  topologicalOrder(): S[] | undefined;
  /** The states of a cycle, each once and in the order of its moves, or `undefined` if there is none. */
  findCycle(): S[] | undefined;
  /** The states from which no goal can be reached. */
  deadEnds(): S[];
  /** The work done. */
  stats: SearchStats;
}
