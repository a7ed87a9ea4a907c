import { SearchError } from "../contract/search-error.js";
import { isThenable, show } from "../contract/show.js";
import { linkOf } from "./link-edges.js";
import type { ResolvedSpace } from "./resolved-space.js";
import type { InPlaceMoves, Key } from "./state-space.js";

export const IN_PLACE_METHODS = ["copy", "moves", "apply", "undo"] as const;

/** A space's `inPlace`, unless a copy has outdated it, or it is something else by that name. */
export function inPlaceOf<S>({ space }: ResolvedSpace<S>): InPlaceMoves<S> | undefined {
  if (typeof space.inPlace !== "object") return undefined;
  const inPlace = Object(space.inPlace) as InPlaceMoves<S>;
  const missing = IN_PLACE_METHODS.filter((name) => typeof inPlace[name] !== "function");
  if (missing.length === IN_PLACE_METHODS.length) return undefined;
  if (missing.length > 0) {
    throw new SearchError(
      "invalid-space",
      `inPlace has no method ${missing[0]}. Give it ${IN_PLACE_METHODS.join(", ")}.`,
    );
  }
  const link = linkOf(space) ?? space;
  return link.neighbors === space.neighbors && link.cost === space.cost ? inPlace : undefined;
}

export function checkedCopy<S>(inPlace: InPlaceMoves<S>, state: S): S {
  const copy = inPlace.copy(state);
  if (typeof copy === "object" && copy !== null && copy !== state && !isThenable(copy)) return copy;
  throw new SearchError(
    "invalid-space",
    `inPlace.copy(${show(state)}) returned ${copy === state ? "its argument" : show(copy)}. ` +
      `Return a new object or array, since apply changes it.`,
  );
}

/** Throws unless `inPlace` leads from a state to the same states as `neighbors` does. */
export function auditInPlace<S>(space: ResolvedSpace<S>, inPlace: InPlaceMoves<S>, state: S): void {
  const { source } = space;
  const neighbors = source.copy(source.listed(state, "forward"), state);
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
  if (isSound && actual.size === expected.size && [...actual].every((next) => expected.has(next))) {
    return;
  }
  throw new SearchError(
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
