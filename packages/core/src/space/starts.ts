import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { isList, isObject } from "./same-data.js";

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
  if (!isCollection(states)) {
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

/** Throws if `goals` is one state, as in goals: [2, 0] where the start is [0, 0]. */
export function rejectBareGoal(goals: readonly unknown[] | undefined, start: unknown): void {
  if (!isObject(start) || !isList(start) || start.length === 0 || goals?.length !== start.length)
    return;
  const shapeOf = (value: unknown, depth = 4): string =>
    isObject(value) && isList(value) && depth > 0
      ? `[${shapeOf(value[0], depth - 1)}`
      : typeof value;
  if (shapeOf(goals) !== shapeOf(start) || shapeOf(goals[0]) === shapeOf(start)) return;
  const goal = Array.isArray(start)
    ? show(goals)
    : `${start.constructor.name}.from(${show(goals)})`;
  throw new SearchError(
    "invalid-space",
    `goals is ${show(goals)}, which is one state like the start ${show(start)}, and no list of ` +
      `states. Write goals: [${goal}].`,
  );
}

/** A string can be iterated too, but where a list is expected it is a slip. */
export function isCollection(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
