// The errors for a space's bad answers. They are built here so that the hot methods that throw
// them stay small enough to inline.
import { SearchError, type SearchErrorCode } from "../contract/search-error.js";
import { isStrayPromise, show } from "../contract/show.js";
import { WAITING } from "./feed.js";

export function badKey(state: unknown, key: unknown): SearchError {
  if (isStrayPromise(key)) return asyncMethod("key", state, "invalid-key");
  const fix = Number.isInteger(key)
    ? "Integers beyond 2^53 merge with their neighbors; return a bigint or a string."
    : "Return a string, a finite number or a bigint, such as structuralKey(state).";
  return new SearchError("invalid-key", `key(${show(state)}) returned ${show(key)}. ${fix}`);
}

export function keyOutOfRange(state: unknown, key: unknown, keyRange: number): SearchError {
  return new SearchError(
    "key-out-of-range",
    `key(${show(state)}) returned ${show(key)}, but keyRange promises an integer from 0 to ` +
      `${keyRange - 1}. Raise keyRange, or remove it.`,
  );
}

export function badStates(method: string, state: unknown, answer: unknown): SearchError {
  if (isLater(answer)) return unawaited(method, state, answer);
  return new SearchError(
    "invalid-space",
    `${method}(${show(state)}) returned ${show(answer)}. Return an array or another iterable ` +
      `of states, which is empty if there are none. A string is one state, and goes into an array.`,
  );
}

export function isLater(answer: unknown): boolean {
  return isStrayPromise(answer) || Symbol.asyncIterator in Object(answer);
}

/** For a list of moves that comes later, in a call that cannot wait for it. */
export function unawaited(method: string, state: unknown, answer: unknown): SearchError {
  const call = `${method}(${show(state)}) returned`;
  if (!isStrayPromise(answer)) {
    const fix = "Return a promise of an array, and use searchAsync.";
    return new SearchError("invalid-space", `${call} an async iterator. ${fix}`);
  }
  const error = new SearchError(
    "invalid-space",
    `${call} a promise, which this call cannot wait for. searchAsync waits in every strategy, and in ` +
      `tools such as explore, compare and verify: write searchAsync(bfs, space, start). For any other ` +
      `call, load the space with searchAsync(captureGraph, space, start) first.`,
  );
  return Object.defineProperty(error, WAITING, { value: true });
}

export function asyncMethod(
  method: string,
  state: unknown,
  code: SearchErrorCode = "invalid-space",
): SearchError {
  return new SearchError(
    code,
    `${method}(${show(state)}) returned a promise. Only neighbors, predecessors and moves may: ` +
      `remove "async", and fetch what it needs with those, into the state or the move.`,
  );
}

/** An async function or a generator would return before it has visited anything. */
export function checkVisited(method: string, state: unknown, answer: unknown): void {
  if (answer === undefined) return;
  if (isStrayPromise(answer)) throw asyncMethod(method, state);
  if (!(Symbol.iterator in Object(answer) && "next" in Object(answer))) return;
  throw new SearchError(
    "invalid-space",
    `${method}(${show(state)}, visit) returned an iterator. Call visit(next, cost) for each move ` +
      `instead of yielding it.`,
  );
}

/** What a test says, if that is not plainly true or false. */
export function checkVerdict(method: string, state: unknown, answer: unknown): boolean {
  if (isStrayPromise(answer)) throw asyncMethod(method, state);
  if (answer !== undefined) return Boolean(answer);
  throw new SearchError(
    "invalid-space",
    `${method} returned undefined for ${show(state)}. Return true or false.`,
  );
}

export function lostMove(from: unknown, to: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The space gave a move from ${show(from)}${to === undefined ? "" : ` to ${show(to)}`}, but not when it was asked again. Make ` +
      `the moves depend on the state's key alone: keep no visited set, and change no state.`,
  );
}

export function fewerMoves(start: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The space gave fewer moves when idaStar went over it again from ${show(start)}. Keep no visited set, and change no state.`,
  );
}

export function tooManyMoves(state: unknown, limit: number): SearchError {
  return new SearchError(
    "invalid-space",
    `${show(state)} has more than ${limit} moves, which is the limit for one state. Make the list ` +
      `finite, or split a move into smaller steps.`,
  );
}

export function changedInPlace(state: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The moves from ${show(state)} on change a state in place, or reuse one buffer, but a search ` +
      `keeps each state that it is given. Copy the state, and each part that you change.`,
  );
}

export function badCost(from: unknown, to: unknown, cost: unknown): SearchError {
  if (isStrayPromise(cost)) return asyncMethod("cost", from, "invalid-cost");
  return new SearchError(
    "invalid-cost",
    `The move from ${show(from)} to ${show(to)} costs ${show(cost)}. Make every cost a ` +
      `number of at least 0, or Infinity for a move that cannot be made.` +
      ((cost as number) < 0 ? " For gains, or negative costs without cycles, use maximize." : ""),
  );
}

export function undeclaredCost(from: unknown, to: unknown, cost: number): SearchError {
  return new SearchError(
    "invalid-cost",
    `edges gives the move from ${show(from)} to ${show(to)} a cost of ${cost}, but the space has ` +
      `cost: undefined, so every move must cost 1. Leave that out, and linkEdges makes cost.`,
  );
}

export function costOverflow(state: unknown): SearchError {
  return new SearchError(
    "invalid-cost",
    `The cost of a path through ${show(state)} overflows to Infinity. Scale the costs down.`,
  );
}

export function badEstimate(method: string, state: unknown, estimate: unknown): SearchError {
  if (isStrayPromise(estimate)) return asyncMethod(method, state, "invalid-heuristic");
  return new SearchError(
    "invalid-heuristic",
    `${method} returned ${show(estimate)} for ${show(state)}. Return a number: 0 if nothing is ` +
      `known, or Infinity for a dead end.`,
  );
}

export function changedCost(path: readonly unknown[], searched: number, cost: number): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The path from ${show(path[0])} to ${show(path.at(-1))} cost ${searched} during the search, ` +
      `but ${cost} when it was replayed. Keep costs fixed while a search runs, and put all that ` +
      `they depend on into the key; checkSpace finds the move.`,
  );
}

export function oneWayCost(path: readonly unknown[], searched: number, cost: number): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The path from ${show(path[0])} to ${show(path.at(-1))} cost ${searched} when searched from ` +
      `both ends, but costs ${cost} forwards. If a move's cost depends on its direction, replace ` +
      `undirected by predecessors; checkSpace finds the move.`,
  );
}

export function inconsistentEstimate(
  method: string,
  [from, to]: unknown[],
  [before, after]: number[],
  cost: number,
): SearchError {
  return new SearchError(
    "inconsistent-heuristic",
    `The ${method} is inconsistent: it goes from ${before} at ${show(from)} to ${after} at ` +
      `${show(to)}, over a move that costs ${cost}. Keep the change within the cost, or use aStar.`,
  );
}
