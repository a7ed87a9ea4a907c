import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";

/**
 * Several start states, as {@link startFrom} wraps them. The wrapper exists because a state may
 * itself be an array.
 *
 * @category Spaces
 */
export interface Starts<S> {
  /** Tells the wrapper from a state. */
  readonly [Symbol.toStringTag]: "statespace.Starts";
  /** The states, in the order given. */
  readonly states: readonly S[];
}

const TAG = "statespace.Starts";

/**
 * Several starts, to pass wherever a `start` goes. Each begins at cost 0, so an optimal strategy
 * gives the best path from any of them. With no states at all, every goal is unreachable.
 *
 * @throws {@link SearchError} if `states` is not a collection.
 *
 * @example
 * ```ts
 * import { bfs, startFrom } from "@statespace/core";
 *
 * const line = { neighbors: (n: number) => [n + 1], goal: (n: number) => n === 9, key: String };
 * const result = bfs(line, startFrom([0, 7]));
 * if (result.status === "found") console.log(result.path); // [ 7, 8, 9 ]
 * ```
 *
 * @category Spaces
 */
export function startFrom<S>(states: Iterable<S>): Starts<S> {
  if (typeof states === "string" || !isIterable(states)) {
    throw new SearchError(
      "invalid-argument",
      `startFrom needs a collection of states, but got ${show(states)}. Write startFrom([a, b]).`,
    );
  }
  return { [Symbol.toStringTag]: TAG, states: [...states] };
}

/** Throws unless a call got its space and its start. A start of `undefined` is a state like any other. */
export function requireStart(call: string, argumentCount: number): void {
  if (argumentCount >= 2) return;
  throw new SearchError(
    "invalid-argument",
    `${call} got too few arguments. Pass the space, and then the state to start from.`,
  );
}

export function listStarts<S>(start: S | Starts<S>): readonly S[] {
  const isWrapper =
    typeof start === "object" && (start as Starts<S> | null)?.[Symbol.toStringTag] === TAG;
  return isWrapper ? (start as Starts<S>).states : [start as S];
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof (value as Iterable<unknown> | null | undefined)?.[Symbol.iterator] === "function";
}
