// A search keeps each state, so a space that changes one in place would mislead it in silence.
import type { SearchSide } from "../contract/options.js";
import { changedInPlace } from "./misuse.js";
import type { MoveList } from "./move-list.js";
import type { ResolvedSpace } from "./resolved-space.js";
import type { Key } from "./state-space.js";

/** Whether an object occurs as both ends of a move, or twice in a row. That may be innocent. */
export function repeatsObject<S>({ origin, states, count }: MoveList<S>): boolean {
  for (let i = 0, previous = origin; i < count; previous = states[i++]) {
    if (states[i] === origin || states[i] === previous) return true;
  }
  return false;
}

/** Whether moves come one at a time, so that a state could change between two of them. */
export function givesMovesLazily<S>({ members }: ResolvedSpace<S>): boolean {
  const { edges, neighbors } = members as { edges?: unknown; neighbors: object };
  return edges !== undefined || Symbol.toStringTag in neighbors;
}

/** Lists the moves of `state`, and throws if that changes it, or a state already given out. */
export function fillUnchanged<S>(
  space: ResolvedSpace<S>,
  state: S,
  side: SearchSide,
  moves: MoveList<S>,
): void {
  const key = space.key(state);
  const keys: Key[] = [];
  moves.spy = (next) => keys.push(space.key(next));
  moves.fill(space.source, state, side).spy = undefined;
  if (space.key(state) !== key || keys.some((each, i) => space.key(moves.states[i]) !== each)) {
    throw changedInPlace(state);
  }
}
