// A search stores one state for each key, and of a move only its cost. So every path that is handed
// out is made again here, from its start and through the space.
import type { Path } from "../contract/result.js";
import type { SearchError } from "../contract/search-error.js";
import { contentToolsOf } from "./content/hook.js";
import { NO_COST, type CostSum } from "./cost-sum.js";
import { costOverflow, lostMove } from "./misuse.js";
import { MoveList } from "./move-list.js";
import type { ResolvedSpace } from "./resolved-space.js";

export interface Replayed<S> {
  path: S[];
  sum: CostSum;
  /** Absent if the space names no move. */
  moves: unknown[] | undefined;
}

export interface ReplaySetup<S> {
  /** A list that it may refill. */
  list?: MoveList<S>;
  /** How many of the first states are known to have been given, each for the one before. */
  given?: number;
  /** Chooses among the moves of the list that have the next key: the least, and never Infinity. */
  rank?: (list: MoveList<S>, move: number, step: number) => number;
  /** Tells the states of a step, where `path` may lack them. The default goes by its keys. */
  matcher?: (step: number) => (state: S) => boolean;
  /** The error for a step that is no move. */
  refuse?: (from: S, to: S, step: number) => SearchError;
}

/** Follows the keys of `path` by the cheapest moves, and overwrites it with the states that they give. */
export function replay<S>(
  space: ResolvedSpace<S>,
  path: S[],
  setup: ReplaySetup<S> = {},
): Replayed<S> {
  const { source } = space;
  const { list = new MoveList<S>().prepare(space.hasCosts), rank, refuse = lostMove } = setup;
  const { names } = list;
  const isPlain = space.members.edges === undefined || !(space.hasCosts || source.hasNames);
  const moves: unknown[] | undefined = source.hasNames ? [] : undefined;
  let { given = 1 } = setup;
  let isNamed = path.length === 1;
  let sum = NO_COST;
  list.names = moves && [];
  for (let step = 1; step < path.length; step++) {
    const from = path[step - 1];
    const wanted = path[step];
    // Such a state cannot have changed, and the space can be asked about that one move.
    if (step < given && isPlain && typeof wanted !== "object") {
      sum = sum.plus(space.cost(from, wanted));
      moves?.push(source.nameOf(from, wanted, undefined));
      continue;
    }
    const { count, states, costs } = list.fill(source, from, "forward");
    const isWanted = setup.matcher?.(step) ?? sameKeyAs(space, wanted);
    let [best, least, matches] = [-1, Infinity, 0];
    for (let i = 0; i < count; i++) {
      isNamed ||= list.names?.[i] !== undefined;
      if (!isWanted(states[i])) continue;
      const own = rank === undefined ? costs[i] : rank(list, i, step);
      const isBest =
        own < least || (own === least && states[i] === wanted && states[best] !== wanted);
      if (isBest && own < Infinity) [best, least] = [i, own];
      matches++;
    }
    if (best < 0) throw refuse(from, wanted, step);
    // A state that was given for this very move stays, so that a long path takes no further memory.
    if (matches > 1 && states[best] !== wanted) given = 0;
    if (step >= given) path[step] = states[best];
    sum = sum.plus(costs[best]);
    moves?.push(source.nameOf(from, path[step], list.names?.[best]));
  }
  list.names = names;
  isNamed ||= moves?.some((name) => name !== undefined) === true;
  if (sum.value === Infinity) throw costOverflow(path.at(-1));
  return { path, sum, moves: isNamed ? moves : undefined };
}

export function pathOf<S>({ path, sum, moves }: Replayed<S>): Path<S> {
  return moves === undefined ? { path, cost: sum.value } : { path, moves, cost: sum.value };
}

function sameKeyAs<S>(space: ResolvedSpace<S>, wanted: S): (state: S) => boolean {
  const tools = typeof wanted === "object" ? contentToolsOf(space.members.key) : undefined;
  if (tools !== undefined) return tools.among([wanted]);
  const key = space.uncheckedKey(wanted);
  return (state) => space.uncheckedKey(state) === key;
}
