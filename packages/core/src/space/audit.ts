// Checks for the natural mistakes that would otherwise give a wrong answer in silence. They run where
// they cost next to nothing: on a sign of trouble, on a path, or before a claim that there is none.
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { disagree } from "./costs.js";
import { droppedContent } from "./key-watch.js";
import { linkOf } from "./link-edges.js";
import type { MoveList } from "./move-list.js";
import type { ResolvedSpace } from "./resolved-space.js";
import type { Key } from "./state-space.js";

/** Whether moves come one at a time, so that a state could change between two of them. */
export function givesMovesLazily<S>({ members }: ResolvedSpace<S>): boolean {
  const { edges, neighbors } = members as { edges?: unknown; neighbors: object };
  return edges !== undefined || Symbol.toStringTag in neighbors;
}

/** Whether an object occurs as both ends of a move, or twice in a row. That may be innocent. */
export function repeatsObject<S>({ origin, states, count }: MoveList<S>): boolean {
  for (let i = 0, previous = origin; i < count; previous = states[i++]) {
    if (states[i] === origin || states[i] === previous) return true;
  }
  return false;
}

/** Calls `fill`, and throws if it changes `state`, or a state that it has already given out. */
export function fillUnchanged<S>(
  space: ResolvedSpace<S>,
  state: S,
  moves: MoveList<S>,
  fill: () => void,
): void {
  const key = space.key(state);
  const keys: Key[] = [];
  moves.spy = (next) => keys.push(space.key(next));
  fill();
  moves.spy = undefined;
  requireUnchanged(space, state, key);
  if (keys.some((each, i) => space.key(moves.states[i]) !== each)) throw changedInPlace(state);
}

/** Throws unless a state still has the key that it had. */
export function requireUnchanged<S>(space: ResolvedSpace<S>, state: S, key: Key): void {
  if (space.key(state) !== key) throw changedInPlace(state);
}

function changedInPlace(state: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The moves from ${show(state)} on change a state in place, or reuse one buffer, but a search ` +
      `keeps each state that it is given. Copy the state, and each part that you change.`,
  );
}

/** Throws if a path that came by `edges` makes a move that `neighbors` does not give. */
export function auditPath<S>(space: ResolvedSpace<S>, path: readonly S[]): void {
  if (!hasUnlinkedEdges(space)) return;
  for (let i = 1; i < path.length; i++) {
    if (isNeighbor(space, path[i - 1], space.key(path[i]))) continue;
    throw staleEdges(path[i - 1], path[i], "is a move by edges, but not by neighbors");
  }
}

function isNeighbor<S>(space: ResolvedSpace<S>, state: S, key: Key): boolean {
  for (const next of space.listNeighbors(state)) if (space.uncheckedKey(next) === key) return true;
  return false;
}

/** Throws if `edges` leaves out a move from `state`, or prices one otherwise than `cost` does. */
export function auditEdges<S>(space: ResolvedSpace<S>, state: S, moves: MoveList<S>): void {
  if (!hasUnlinkedEdges(space)) return;
  space.successors(state, moves);
  const costs = new Map<Key, number>();
  for (const [i, key] of keysOf(space, moves.states.slice(0, moves.count)).entries()) {
    costs.set(key, Math.min(moves.costs[i], costs.get(key) ?? Infinity));
  }
  for (const next of [...space.listNeighbors(state)]) {
    const cost = costs.get(space.key(next));
    if (cost === undefined)
      throw staleEdges(state, next, "is a move by neighbors, but not by edges");
    if (disagree(cost, space.cost(state, next)))
      throw staleEdges(state, next, "is priced differently by edges and cost");
  }
}

/**
 * Throws if a key has merged states whose Sets or Maps differ. They may hold only a record of the way
 * there, so unless the answer claims to be exhaustive, the two must also behave differently.
 */
export function auditKeys<S>(space: ResolvedSpace<S>, isExhaustive: boolean): void {
  const behaviourOf = (state: S): string =>
    [space.isGoal(state), ...keysOf(space, space.listNeighbors(state)).sort()].join();
  const merge = space.keyWatch?.merges
    .slice()
    .find(([a, b]) => isExhaustive || behaviourOf(a) !== behaviourOf(b));
  if (merge !== undefined) throw droppedContent(merge);
}

export function hasUnlinkedEdges<S>({
  space,
  members,
}: Pick<ResolvedSpace<S>, "space" | "members">): boolean {
  return members.edges !== undefined && linkOf(space)?.edges !== members.edges;
}

function keysOf<S>(space: ResolvedSpace<S>, states: Iterable<S>): Key[] {
  const keys: Key[] = [];
  for (const state of states) keys.push(space.uncheckedKey(state));
  return keys;
}

function staleEdges(from: unknown, to: unknown, fault: string): SearchError {
  return new SearchError(
    "inconsistent-space",
    `Going from ${show(from)} to ${show(to)} ${fault}. If this is a changed copy of a space, make ` +
      `it with deriveSpace, or leave edges out.`,
  );
}
