import { CALLBACK, checkOptions } from "../contract/option-rules.js";
import { isThenable, show } from "../contract/show.js";
import { changeMoves } from "./change-moves.js";
import { linkEdges, linkOf } from "./link-edges.js";
import { asyncMethod } from "./misuse.js";
import { boundMembers, goalAmong } from "./move-source.js";
import type { MoveSource, Visit } from "./move-source.js";
import { SLIPS, slipsOf } from "./slips.js";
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
  /** The new cost of a move, given its old one. */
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
export function deriveSpace<S, M>(
  space: ExplorableSpace<S, M>,
  changes: SpaceChanges<S, M> = {},
): ExplorableSpace<S, M> {
  const original = boundMembers(space);
  checkOptions(changes, RULES);
  const given: Readonly<SpaceChanges<S, M>> = changes;
  const { allows, cost, heuristic, goal, goals } = given;
  const derived = { ...original, [SLIPS]: slipsOf<S>(space) };
  if (cost ?? goal ?? goals) {
    delete derived.heuristic;
    delete derived.reverseHeuristic;
  }
  if (heuristic) derived.heuristic = heuristic.bind(changes);
  if (goal) delete derived.goals;
  if (goals) Object.assign(derived, { goals, goal: goalAmong(goals, original.key) });
  if (goal) derived.goal = goal.bind(changes);
  // Edges that nothing vouches for stay unlinked, so that searches go on checking them.
  if (!allows && !cost) return isAsLinked(space) ? linkEdges(derived) : derived;

  derived[SLIPS] = (state) => [...slipsOf<S>(space)(state), ...unanswered(space, changes, state)];
  delete derived.undirected;
  delete derived.inPlace;
  delete derived.incomingEdges;
  return { ...derived, ...changeMoves(space, (source) => changed(source, changes)) };
}

/** An `allows` that forgets to return hides every move. */
function unanswered<S, M>(
  space: ExplorableSpace<S, M>,
  changes: SpaceChanges<S, M>,
  state: S,
): string[] {
  if (changes.allows === undefined) return [];
  const answers = new Set<unknown>();
  changeMoves(space, (source) => source).edges?.(state, (to, _cost, move) =>
    answers.add(changes.allows?.(state, to, move as M)),
  );
  if (answers.size !== 1 || !answers.has(undefined)) return [];
  return [
    `allows returned nothing for the moves of ${show(state)}, which hides them. Return true or false.`,
  ];
}

function isAsLinked<S>(space: ExplorableSpace<S>): boolean {
  const link = linkOf(space);
  const names = ["neighbors", "cost", "edges"] as const;
  return link !== undefined && names.every((name) => link[name] === space[name]);
}

function changed<S, M>(source: MoveSource<S, M>, changes: SpaceChanges<S, M>): MoveSource<S, M> {
  const allows = changes.allows?.bind(changes);
  const price = changes.cost?.bind(changes);
  const filtered =
    (state: S, isInto: boolean, visit: Visit<S, M>): Visit<S, M> =>
    (other, cost, move) => {
      const from = isInto ? other : state;
      const to = isInto ? state : other;
      const isAllowed: unknown = allows === undefined || allows(from, to, move as M);
      if (!isAllowed) return;
      if (isThenable(isAllowed)) throw asyncMethod("allows", from);
      visit(other, price === undefined ? cost : price(from, to, cost, move as M), move);
    };
  const { into } = source;
  return {
    hasCosts: source.hasCosts || price !== undefined,
    hasNames: source.hasNames,
    from: (state, visit) => source.from(state, filtered(state, false, visit)),
    into: into && ((state, visit) => into(state, filtered(state, true, visit))),
    between: (from, to, visit) => source.between(from, to, filtered(from, false, visit)),
  };
}
