import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { movesIn } from "./named-moves.js";
import type { StateSpace } from "./state-space.js";

/**
 * The moves along a path, as the space's `move` method names them: one fewer than the
 * states. A found result has its `moves` already.
 *
 * @throws {@link SearchError} if the space has no `move` method, or `path` is no array of states that its
 * moves join.
 *
 * @example
 * ```ts
 * import { movesOf, type StateSpace } from "@statespace/core";
 *
 * const space: StateSpace<number, string> = {
 *   neighbors: (n) => [n + 1, n * 2],
 *   goal: (n) => n === 10,
 *   key: (n) => n,
 *   move: (from, to) => (to === from + 1 ? "add" : "double"),
 * };
 * console.log(movesOf(space, [2, 4, 5, 10]).join()); // double,add,double
 * ```
 *
 * @category Spaces
 */
export function movesOf<S, M>(space: Pick<StateSpace<S, M>, "move">, path: readonly S[]): M[] {
  const namer = space as Required<typeof space>;
  if (typeof (space as typeof space | undefined)?.move !== "function") {
    throw new SearchError(
      "unsupported-space",
      "movesOf needs a space with move(from, to), which names the move between two states.",
    );
  }
  if (!Array.isArray(path as unknown)) {
    throw new SearchError(
      "invalid-argument",
      `movesOf needs a path, but got ${show(path)}. Pass result.path of a "found" result.`,
    );
  }
  if ("neighbors" in space) rejectGap(space as StateSpace<S>, path);
  return path.slice(1).map((state, i) => namer.move(path[i], state));
}

function rejectGap<S>(space: StateSpace<S>, path: readonly S[]): void {
  const { from } = movesIn(space, undefined);
  const gap = path.slice(1).findIndex((state, i) => {
    const wanted = space.key(state);
    let isJoined = false;
    from(path[i], (next) => (isJoined ||= space.key(next) === wanted));
    return !isJoined;
  });
  if (gap < 0) return;
  throw new SearchError(
    "invalid-argument",
    `movesOf got a step from ${show(path[gap])} to ${show(path[gap + 1])}, which is no move of the space. Pass a path of this space.`,
  );
}
