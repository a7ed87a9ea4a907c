import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import { checkShape } from "../../space/check-shape.js";
import { ResolvedSpace } from "../../space/resolved-space.js";
import { listStarts, type Starts } from "../../space/starts.js";
import type { StateSpace } from "../../space/state-space.js";

/**
 * One of a set of problems for {@link compare}.
 *
 * @category Comparing
 */
export interface Problem<S> {
  /** What its runs, and the reports, call it. */
  name?: string;
  /** The space to search. */
  space: StateSpace<S>;
  /** Where to begin. */
  start: S | Starts<S>;
}

export function checkProblems<S>(problems: readonly Problem<S>[]): void {
  const isProblem = (each: unknown): boolean =>
    typeof each === "object" && each !== null && "space" in each && "start" in each;
  if (!Array.isArray(problems as unknown) || problems.length === 0 || !problems.every(isProblem)) {
    throw new SearchError(
      "invalid-argument",
      "compare needs a space and a start, or an array of at least one { space, start }.",
    );
  }
  for (const { name = "", space } of problems) {
    checkShape(space, true);
    // Plain JavaScript may number its problems.
    if (typeof name === "string" || typeof name === "number") continue;
    throw new SearchError("invalid-argument", `A problem's name is ${show(name)}. Use a string.`);
  }
}

/**
 * Gives a function that throws if a start has changed since this call. Every later search would
 * solve another problem, and its strategy would get the blame for the difference.
 */
export function watchStarts<S>({ space, start }: Problem<S>): (isForeign: boolean) => void {
  const resolved = new ResolvedSpace(space);
  const starts = listStarts(start);
  const keys = starts.map((state) => resolved.key(state));
  return (isForeign) => {
    const index = starts.findIndex((state, i) => resolved.uncheckedKey(state) !== keys[i]);
    if (index < 0) return;
    throw new SearchError(
      "inconsistent-space",
      `The start was changed in place during a search: it had the key ${show(keys[index])}, and ` +
        `is now ${show(starts[index])}. No method of the space may change a state` +
        `${isForeign ? ", nor may a searcher" : ""}. Copy the state, and change the copy.`,
    );
  };
}
