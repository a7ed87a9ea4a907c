import type { SearchLimits, SearchStats, StopReason } from "@statespace/core";

/**
 * What {@link verify} checks. Each of the first six options is a record of properties by name. A run
 * goes on for ever, or ends where no move is left.
 *
 * @typeParam M - The name of a move.
 */
export interface VerifyOptions<S, M = unknown> extends SearchLimits {
  /** True of every state that can be reached. */
  always?: Record<string, (state: S) => boolean>;
  /** True of every move that can be made. */
  everyMove?: Record<string, (from: S, to: S, move: M) => boolean>;
  /** True of some state that can be reached. It shows that a model is not vacuous. */
  sometimes?: Record<string, (state: S) => boolean>;
  /** From every state that can be reached, some path leads to one where it is true. */
  recoverable?: Record<string, (state: S) => boolean>;
  /** Every fair run meets a state where it is true. */
  eventually?: Record<string, (state: S) => boolean>;
  /** In every fair run, each state where the first is true has one where the second is, then or later. */
  leadsTo?: Record<string, readonly [(state: S) => boolean, (state: S) => boolean]>;
  /** Gives the key of a move's group, if any. A fair run does not ignore a group that is on offer for ever. */
  weakFairness?: (move: M) => unknown;
  /** The same, for a group that is on offer again and again. */
  strongFairness?: (move: M) => unknown;
  /** By default, a state that has no move and is no `goal` is a violation. */
  allowDeadlock?: boolean;
}

/** The option that a property belongs to, or `"deadlock"`. */
export type ViolationKind =
  "always" | "everyMove" | "sometimes" | "recoverable" | "eventually" | "leadsTo" | "deadlock";

/**
 * The result of {@link verify}. Check `status` first: TypeScript then knows which fields exist.
 *
 * @typeParam M - The name of a move.
 */
export type Verification<S, M = unknown> = {
  /** How many states it has seen. */
  size: number;
  /** The verdict for people, with any trace as its moves and the fields that each one changed. */
  message: string;
  /** The work done. */
  stats: SearchStats;
} & (
  | {
      /** Every property is proven, in the whole space. */
      status: "holds";
    }
  | {
      /** A limit came before any violation, so it is not known. */
      status: "stopped";
      /** Which limit. */
      reason: StopReason;
    }
  | {
      /** A property fails. */
      status: "violated";
      /** Its option. */
      kind: ViolationKind;
      /** Its name, or `"deadlock"`. */
      name: string;
      /** The states of the trace, from a start. It is empty for `sometimes`. */
      path: S[];
      /** The names of the moves between them. */
      moves: M[];
      /** For a run that goes on for ever: the index in `path` of the state that it ends in again. */
      loopStart?: number;
    }
);

/** A violation by the numbers of states: a shortest way to `id`, then the moves at these places, and then a loop. */
export interface Finding {
  kind: ViolationKind;
  name: string;
  id?: number;
  places?: number[];
  loop?: number[];
}
