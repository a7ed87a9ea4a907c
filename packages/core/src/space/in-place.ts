import { SearchError } from "../contract/search-error.js";
import { isStrayPromise, show } from "../contract/show.js";
import type { ResolvedSpace } from "./resolved-space.js";
import type { InPlaceMoves, Key } from "./state-space.js";

const METHODS = ["copy", "moves", "apply", "undo"] as const;

/** A space's `inPlace`, which must be whole. */
export function inPlaceOf<S>({ members }: ResolvedSpace<S>): InPlaceMoves<S> | undefined {
  const { inPlace } = members;
  if (inPlace === undefined) return undefined;
  const missing = METHODS.find((name) => typeof inPlace?.[name] !== "function");
  if (missing === undefined) return inPlace;
  throw new SearchError(
    "invalid-space",
    `inPlace has no method ${missing}. Give it ${METHODS.join(", ")}.`,
  );
}

export function checkedCopy<S>(inPlace: InPlaceMoves<S>, state: S): S {
  const copy = inPlace.copy(state);
  if (typeof copy === "object" && copy !== null && copy !== state && !isStrayPromise(copy))
    return copy;
  throw new SearchError(
    "invalid-space",
    `inPlace.copy(${show(state)}) returned ${copy === state ? "its argument" : show(copy)}. ` +
      `Return a new object or array, since apply changes it.`,
  );
}

/** Throws unless `inPlace` leads from a state to the `neighbors` that the space gives. */
export function checkInPlace<S>(
  space: ResolvedSpace<S>,
  inPlace: InPlaceMoves<S>,
  state: S,
  neighbors: S[],
): void {
  const expected = new Set(neighbors.map((next) => space.key(next)));
  const actual = new Set<Key>();
  const work = checkedCopy(inPlace, state);
  const key = space.key(state);
  let isSound = true;
  for (const move of Array.from(checkMoves(state, inPlace.moves(work, undefined)))) {
    inPlace.apply(work, move);
    actual.add(space.key(work));
    isSound &&= space.key(state) === key;
    inPlace.undo(work, move);
    isSound &&= space.key(work) === key;
  }
  for (const keys of [expected, actual]) keys.delete(key);
  const isSame = actual.size === expected.size && [...actual].every((next) => expected.has(next));
  if (!isSound || !isSame) throw strayMove(state);
}

export function strayMove(state: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `At ${show(state)}, inPlace does not make and undo the moves that neighbors gives, or its copy ` +
      `shares data. checkSpace finds the fault. Change a copy of a space with deriveSpace.`,
  );
}

export function checkMoves(state: unknown, moves: readonly number[]): readonly number[] {
  if (typeof (moves as typeof moves | undefined)?.length === "number") return moves;
  throw new SearchError(
    "invalid-space",
    `inPlace.moves(${show(state)}) returned ${show(moves)}. Return an array of numbers.`,
  );
}

export function badMoveCost(state: unknown, move: number, cost: unknown): SearchError {
  return new SearchError(
    "invalid-cost",
    `inPlace.apply returned ${show(cost)} for the move ${move} to ${show(state)}. Return the cost, ` +
      `which must be finite and above 0, since idaStar looks for no cycles in place.`,
  );
}
