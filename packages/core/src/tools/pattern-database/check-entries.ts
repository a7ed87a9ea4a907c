import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";
import type { ExplorableSpace, Key } from "../../space/state-space.js";
import type { Abstraction } from "./abstraction.js";
import type { Table } from "./table.js";

/** The check ends after so many moves, which keeps loading quick for a table of any size. */
const MOST_MOVES = 10_000;
/** Far more than rounding can explain, and far less than another table's entries differ by. */
const TOLERANCE = 1e-9;

/**
 * Throws if a table's entries cannot be the distances of the patterns near the goals. Whatever the
 * moves cost, a pattern that leads to a goal has an entry, and a move to one that is no higher. If
 * `cost` is known, the entry is the least sum of a move's cost and the entry that it leads to.
 */
export function checkEntries<S>(
  space: ExplorableSpace<S>,
  goals: readonly S[],
  { pattern, cost }: Abstraction<S>,
  table: Table,
): void {
  const lookup = table.reader();
  const goesBack = space.predecessors !== undefined || space.undirected === true;
  /** A state of each pattern, and the pattern from which the walk came to it. */
  const met = new Map<Key, { state: S; source?: Key }>(
    goals.map((state) => [pattern(state), { state }]),
  );
  let movesLeft = MOST_MOVES;

  function list(states: Iterable<S>): [Key, S][] {
    const listed: [Key, S][] = [];
    for (const state of states) {
      if (--movesLeft < 0) break;
      listed.push([pattern(state), state]);
    }
    return listed;
  }

  for (const [here, { state, source }] of met) {
    const entry = lookup(here);
    // A table that was cut short knows nothing from its horizon on, so the walk ends there too.
    if (entry >= table.horizon && entry < Infinity) continue;
    const onward = list(space.neighbors(state)).filter(([there]) => there !== here);
    const around = space.predecessors ? list(space.predecessors(state)) : onward;
    if (movesLeft < 0) return;

    if (source !== undefined) {
      // Where the two directions disagree, the space is at fault, and not the table.
      if (goesBack && !onward.some(([there]) => there === source)) continue;
      const least = onward.reduce(
        (sum, [there, next]) => Math.min(sum, (cost?.(state, next) ?? 0) + lookup(there)),
        Infinity,
      );
      if (entry < least * (1 - TOLERANCE)) throw contradiction(state, entry, `at least ${least}`);
      if (cost !== undefined && entry > least * (1 + TOLERANCE)) {
        throw contradiction(state, entry, `at most ${least}`);
      }
      if (entry === Infinity && goesBack) throw contradiction(state, entry, "finite");
    }
    for (const [there, next] of around) {
      if (!met.has(there)) met.set(there, { state: next, source: here });
    }
  }
}

function contradiction(state: unknown, entry: number, expected: string): SearchError {
  return new SearchError(
    "invalid-argument",
    `The table contradicts the moves near the goals: it gives ${show(state)} the distance ${entry}, ` +
      `which by its moves is ${expected}. It may be another table. Pass the space and the pattern ` +
      `that it was built with, or build it again.`,
  );
}
