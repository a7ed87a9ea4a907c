import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { MoveMembers } from "./link.js";
import { readSpace, type Ticker } from "./members.js";
import { append, MoveSource, type Visit, type Walk } from "./move-source.js";
import { isSameData } from "./same-data.js";
import type { ExplorableSpace, Key } from "./state-space.js";

/** The moves of a space, each of any parallel ones on its own and with its name. */
export interface NamedMoves<S> {
  readonly hasCosts: boolean;
  readonly hasNames: boolean;
  readonly from: Walk<S>;
  /** Absent if the space has no way back. */
  readonly into?: Walk<S>;
  /** Visits the moves from one state to a neighbor. */
  readonly between: (from: S, to: S, visit: Visit<S>) => void;
}

/**
 * All the members that describe moves, from one description, so that they cannot disagree.
 * `otherCost` is that of a move which it does not have. The default is to throw.
 */
export function membersFrom<S>(
  moves: NamedMoves<S>,
  run: Ticker | undefined,
  otherCost?: number,
): MoveMembers<S> {
  // Of the moves to one key, those to this very state come first, and then the cheapest.
  const choose = (from: S, to: S): { cost: number; name?: unknown } => {
    let best: { next: S; cost: number; name: unknown } | undefined;
    moves.between(from, to, (next, cost, name) => {
      const lead = best && Number(isSameData(next, to)) - Number(isSameData(best.next, to));
      if (best === undefined || (lead || best.cost - cost) > 0) best = { next, cost, name };
    });
    if (best === undefined && otherCost === undefined) throw noSuchMove(from, to);
    return best ?? { cost: otherCost as number };
  };
  const listerOf = (walk: Walk<S>) => (state: S) => {
    const states: S[] = [];
    walk(state, (other, cost) => cost === Infinity || append(states, other, state, run));
    return states;
  };
  return {
    neighbors: listerOf(moves.from),
    edges: moves.from,
    cost: moves.hasCosts ? (from, to): number => choose(from, to).cost : undefined,
    move: moves.hasNames ? (from, to): unknown => choose(from, to).name : undefined,
    isMoveDerived: true,
    predecessors: moves.into && listerOf(moves.into),
    incomingEdges: moves.into,
  };
}

function noSuchMove(from: unknown, to: unknown): SearchError {
  return new SearchError(
    "inconsistent-space",
    `The space was asked about a move from ${show(from)} to ${show(to)}, which it does not make. ` +
      `If a copy's neighbors adds it, give the copy a cost too. If not, mend predecessors, and keep no visited set.`,
  );
}

/** The moves of a space that another is made from. */
export function movesIn<S>(space: ExplorableSpace<S>, run: Ticker | undefined): NamedMoves<S> {
  const members = readSpace(space, false, run);
  const source = new MoveSource(space, members, run);
  const { edges, undirected, predecessors } = members;
  const key = (state: S): Key => members.key.call(space, state);

  const visitOne: NamedMoves<S>["between"] = (state, to, visit) => {
    const cost = source.cost(state, to);
    if (cost === Infinity) run?.tick();
    else visit(to, cost, source.nameOf(state, to, undefined));
  };
  const from: Walk<S> = (state, visit) => {
    if (edges !== undefined) {
      return source.from(state, (to, cost, name) =>
        cost === Infinity ? run?.tick() : visit(to, cost, source.nameOf(state, to, name)),
      );
    }
    const states = source.listed(state, "forward");
    // The calls made for each state may refill an array.
    for (const to of Array.isArray(states) ? source.copy(states, state) : states) {
      visitOne(state, to, visit);
    }
  };
  const between = edges === undefined ? visitOne : scanning(from, key, run);

  // Unless a move comes with its name, only the state that it leaves knows its parallel moves.
  const into: Walk<S> = (state, visit) => {
    const asked = new Set<Key>();
    const ask = (previous: S): void => {
      if (edges !== undefined && asked.size === asked.add(key(previous)).size) return;
      between(previous, state, (_state, cost, name) => visit(previous, cost, name));
    };
    if (undirected === true || members.incomingEdges === undefined) {
      const states = source.listed(state, undirected === true ? "forward" : "backward");
      source.copy(states, state).forEach(ask);
    } else {
      source.into(state, (previous, cost, ...name) =>
        name.length > 0 && cost !== Infinity ? visit(previous, cost, name[0]) : ask(previous),
      );
    }
  };
  return {
    hasCosts: members.cost !== undefined,
    hasNames: source.hasNames,
    from,
    into: undirected === true || predecessors !== undefined ? into : undefined,
    between,
  };
}

/** A state with so many moves is a hub. Scanning it for each of its neighbors would be quadratic. */
const HUB_MOVES = 64;
const MAX_REMEMBERED_MOVES = 2 ** 17;

type MovesByKey<S> = Map<Key, Parameters<Visit<S>>[]>;

/**
 * Finds the moves between two states by going through all moves of the first. A space must not change
 * during a run, so for one it indexes each hub that is asked about twice.
 */
export function scanning<S>(
  walk: Walk<S>,
  key: (state: S) => Key,
  run: Ticker | undefined,
): NamedMoves<S>["between"] {
  let hubs: Map<Key, MovesByKey<S> | undefined> | undefined;
  let remembered = 0;

  function indexOf(hub: S): MovesByKey<S> {
    const index: MovesByKey<S> = new Map();
    walk(hub, (...move) => {
      run?.tick();
      const own = key(move[0]);
      if (index.get(own)?.push(move) === undefined) index.set(own, [move]);
    });
    hubs?.set(key(hub), index);
    return index;
  }

  return (from, to, visit) => {
    const wanted = key(to);
    if (hubs?.has(key(from))) {
      const index = hubs.get(key(from)) ?? indexOf(from);
      for (const move of index.get(wanted) ?? []) visit(...move);
      return;
    }
    let moves = 0;
    walk(from, (next, cost, name) => {
      moves++;
      run?.tick();
      if (key(next) === wanted) visit(next, cost, name);
    });
    if (run === undefined || moves < HUB_MOVES) return;
    if (hubs === undefined || remembered > MAX_REMEMBERED_MOVES)
      [hubs, remembered] = [new Map(), 0];
    hubs.set(key(from), undefined);
    remembered += moves;
  };
}
