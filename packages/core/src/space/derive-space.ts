import { CALLBACK, checkOptions } from "../contract/option-rules.js";
import type { AsyncExplorableSpace, AsyncSpace } from "./async-space.js";
import { boundCopy, isDerived, link, shareGoals, type MadeSpace } from "./link.js";
import { readSpace, type Ticker } from "./members.js";
import { checkVerdict } from "./misuse.js";
import type { Visit } from "./move-source.js";
import { membersFrom, movesIn, type NamedMoves } from "./named-moves.js";
import type { ExplorableSpace, StateSpace } from "./state-space.js";

/**
 * What {@link deriveSpace} changes. `allows` and `cost` see each of any parallel moves on its own,
 * always in the direction in which a path would make it.
 *
 * @category Spaces
 */
export interface SpaceChanges<S, M = unknown> {
  /** Whether a move stays. `move` is its name, if the space names moves. */
  allows?(from: S, to: S, move: M): boolean;
  /** The new cost of a move, given its old one. `Infinity` takes the move away. */
  cost?(from: S, to: S, cost: number, move: M): number;
  /** The new heuristic. */
  heuristic?(state: S): number;
  /** The new goal test. Alone, it drops the old `goals`. */
  goal?(state: S): boolean;
  /** The new goals. Alone, they define `goal` too. */
  goals?: readonly S[];
}

const RULES = {
  allows: CALLBACK,
  cost: CALLBACK,
  heuristic: CALLBACK,
  goal: CALLBACK,
  goals: { accepts: Array.isArray, expected: "an array of states" },
};

/**
 * A changed copy of any space, with all its members in step, in both directions. A new `cost`,
 * `goal` or `goals` drops the inherited heuristics, which may no longer hold. `allows` or `cost`
 * drops `inPlace`, and neither is taken to be symmetric.
 *
 * @throws {@link SearchError} if the space or a change is not valid.
 *
 * @example
 * ```ts
 * import { bfs, deriveSpace } from "@statespace/core";
 *
 * const space = { neighbors: (n: number) => [n + 1, n * 2], goal: (n: number) => n === 10, key: String };
 * const result = bfs(deriveSpace(space, { allows: (_from, to) => to !== 5 }), 1);
 * if (result.status === "found") console.log(result.path); // [ 1, 2, 4, 8, 9, 10 ]
 * ```
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: StateSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>>,
): StateSpace<S, M>;
/**
 * A space that has no goal can get one.
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: ExplorableSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>> & ({ goal: unknown } | { goals: unknown }),
): StateSpace<S, M>;
/**
 * If it gets none, the copy too can only be explored.
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: ExplorableSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>>,
): ExplorableSpace<S, M>;
/**
 * The copy of an async space is async.
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: AsyncSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>>,
): AsyncSpace<S, M>;
/**
 * The same for one that gets a goal.
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: AsyncExplorableSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>> & ({ goal: unknown } | { goals: unknown }),
): AsyncSpace<S, M>;
/**
 * The same with no goal.
 *
 * @category Spaces
 */
export function deriveSpace<S, M = unknown>(
  space: AsyncExplorableSpace<S, M>,
  changes: SpaceChanges<NoInfer<S>, NoInfer<M>>,
): AsyncExplorableSpace<S, M>;
export function deriveSpace<S, M>(
  original: AsyncExplorableSpace<S, M>,
  changes: SpaceChanges<S, M> = {},
): AsyncExplorableSpace<S, M> {
  const space = original as ExplorableSpace<S, M>;
  const derived = boundCopy<S>(readSpace(space, false), space);
  checkOptions(changes, RULES);
  const given: Readonly<SpaceChanges<S, M>> = changes;
  const { allows, cost, heuristic, goal, goals } = given;
  if (cost ?? goal ?? goals) {
    delete derived.heuristic;
    delete derived.reverseHeuristic;
  }
  if (heuristic) derived.heuristic = heuristic.bind(changes);
  if (goals ?? (derived.goals && isDerived((space as MadeSpace<S>).goal))) delete derived.goal;
  if (goal) derived.goal = goal.bind(changes);
  if (goal) delete derived.goals;
  if (goals ?? !goal) shareGoals(derived, goals ? changes : space);
  if (!allows && !cost) {
    return link(derived, (_self, run) => boundCopy(readSpace(space, false, run), space));
  }
  delete derived.undirected;
  delete derived.inPlace;
  return link(derived, (_self, run) =>
    membersFrom(changed(movesIn(space, run), changes, run), run),
  );
}

function changed<S, M>(
  moves: NamedMoves<S>,
  changes: SpaceChanges<S, M>,
  run: Ticker | undefined,
): NamedMoves<S> {
  const allows = changes.allows?.bind(changes);
  const price = changes.cost?.bind(changes);
  const filtered =
    (state: S, isInto: boolean, visit: Visit<S>): Visit<S> =>
    (other, cost, name) => {
      const from = isInto ? other : state;
      const to = isInto ? state : other;
      const isAllowed: unknown = allows === undefined || allows(from, to, name as M);
      // The run never sees a hidden move, so it has to be told of the work.
      if (isAllowed !== true && !checkVerdict("allows", from, isAllowed)) return run?.tick();
      visit(other, price === undefined ? cost : price(from, to, cost, name as M), name);
    };
  const { into } = moves;
  return {
    hasCosts: moves.hasCosts || price !== undefined,
    hasNames: moves.hasNames,
    from: (state, visit) => moves.from(state, filtered(state, false, visit)),
    into: into && ((state, visit) => into(state, filtered(state, true, visit))),
    between: (from, to, visit) => moves.between(from, to, filtered(from, false, visit)),
  };
}
