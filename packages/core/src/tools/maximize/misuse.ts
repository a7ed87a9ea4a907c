import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";

const MAX_SHOWN = 12;

export function metCycle(states: readonly unknown[]): SearchError {
  const shown = states.slice(0, MAX_SHOWN).map(show);
  if (states.length > MAX_SHOWN) shown.push(`${states.length - MAX_SHOWN} more`);
  return new SearchError(
    "unsupported-space",
    `maximize needs a space without cycles, but met one: ${[...shown, shown[0]].join(" → ")}. Put ` +
      `a clock or a count of moves into the state. For the longest path that repeats no state, ` +
      `use simplePaths.`,
  );
}

export function mergedStates(a: unknown, b: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `${show(a)} and ${show(b)} share a key, but differ in their moves or gains. Put everything ` +
      `that affects those into the key.`,
  );
}

export function badGain(from: unknown, to: unknown, gain: unknown): SearchError {
  return new SearchError(
    "invalid-cost",
    `gain returned ${show(gain)} for the move from ${show(from)} to ${show(to)}. Return a finite ` +
      `number, and leave impossible moves out.`,
  );
}

export function gainOverflow(state: unknown): SearchError {
  return new SearchError(
    "invalid-cost",
    `The gain of a path through ${show(state)} overflows. Scale the gains down.`,
  );
}

export function badBound(state: unknown, bound: unknown): SearchError {
  return new SearchError(
    "invalid-heuristic",
    `bound returned ${show(bound)} for ${show(state)}. Return a number, or Infinity if nothing is known.`,
  );
}

export function boundTooLow(state: unknown, bound: number, gain: number): SearchError {
  return new SearchError(
    "inconsistent-heuristic",
    `bound is ${bound} at ${show(state)}, but a path from there gains ${gain}, so the bound is too ` +
      `low. Return at least what can still be gained, or the best path may be pruned.`,
  );
}
