/**
 * What identifies a state. `1`, `"1"` and `1n` are different keys, and `-0` is `0`. A number must
 * be finite, and safe if it is an integer, because larger integers merge without warning.
 *
 * @category Spaces
 */
export type Key = string | number | bigint;

/**
 * A graph given by rules. `neighbors`, `goal` and `key` are all that a search needs; each other
 * member unlocks strategies or adds speed. A space may be an object literal or a class instance,
 * and a state may be any value. No method may change a state.
 *
 * @typeParam S - A state.
 * @typeParam M - A move, as {@link StateSpace.move} names it.
 *
 * @example
 * ```ts
 * import { bfs, type StateSpace } from "@statespace/core";
 *
 * const doubleOrAddOne: StateSpace<number> = {
 *   neighbors: (n) => [n + 1, n * 2],
 *   goal: (n) => n === 10,
 *   key: (n) => n,
 * };
 * console.log(bfs(doubleOrAddOne, 1).status); // found
 * ```
 *
 * @category Spaces
 */
export interface StateSpace<S, M = unknown> {
  /** The states one move away. There must be finitely many, and the same ones on every call. */
  neighbors(state: S): Iterable<S>;

  /** Whether a path may end here. */
  goal(state: S): boolean;

  /** The identity of a state: equal keys mean the same state. */
  key(state: S): Key;

  /** The cost of the cheapest move between two neighbors: at least 0, or `Infinity` for no move. The default is 1. */
  cost?(from: S, to: S): number;

  /**
   * A lower bound on the cost from this state to the nearest goal. The default is 0, a negative
   * value counts as 0, and `Infinity` marks a dead end.
   */
  heuristic?(state: S): number;

  /** Every goal state. Bidirectional strategies search backwards from these. */
  goals?: readonly S[];

  /** The states that have a move to this one. Its cost stays `cost(predecessor, state)`. */
  predecessors?(state: S): Iterable<S>;

  /** True if every move can be reversed at the same cost. It stands in for `predecessors`. */
  undirected?: boolean;

  /** A lower bound on the cost from `start` to `state`, under the same rules as `heuristic`. */
  reverseHeuristic?(state: S, start: S): number;

  /** A promise that keys are integers in `[0, keyRange)`, which lets a table replace hashing. */
  keyRange?: number;

  /** The inverse of `key`. With it and `keyRange`, {@link census} keeps no states. */
  stateOf?(key: number): S;

  /**
   * `neighbors`, `cost` and `move` in one call, without an array: call `visit` once for each move. A
   * space that has it must go through {@link linkEdges}.
   */
  edges?(state: S, visit: (next: S, cost: number, move?: M) => void): void;

  /** `predecessors` and `cost` in one call, as `edges` is for `neighbors`. */
  incomingEdges?(state: S, visit: (previous: S, cost: number, move?: M) => void): void;

  /** Names the cheapest move between two neighbors, for a result's `moves`. */
  move?(from: S, to: S): M;

  /** The same moves as changes to one state, which lets {@link idaStar} allocate nothing. */
  inPlace?: InPlaceMoves<S>;
}

/**
 * Moves that change a state and can be taken back. They must agree with `neighbors` and `cost`, and
 * each must cost more than 0. A move is any number that you choose.
 *
 * @category Spaces
 */
export interface InPlaceMoves<S> {
  /** A state with the same content, which shares nothing that `apply` changes. */
  copy(state: S): S;
  /** The moves at this state. It may leave out the one that undoes `last`, and reuse its array. */
  moves(state: S, last: number | undefined): readonly number[];
  /** Makes a move, and gives its cost. */
  apply(state: S, move: number): number;
  /** Takes back the move that was applied last. */
  undo(state: S, move: number): void;
}

/**
 * A space whose `goal` may be left out, for calls that visit states without looking for one.
 *
 * @category Spaces
 */
export type ExplorableSpace<S, M = unknown> = Omit<StateSpace<S, M>, "goal"> &
  Partial<Pick<StateSpace<S, M>, "goal">>;
