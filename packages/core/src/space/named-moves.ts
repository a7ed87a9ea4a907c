import { auditMoves, needsAudit, type GivenMoves } from "./audit.js";
import type { MadeMoves, Ticker } from "./link-edges.js";
import { append, type MoveSource, type Visit, type Walk } from "./move-source.js";
import type { Key } from "./state-space.js";

/** The moves of a space, each of any parallel ones on its own and with its name. */
export interface NamedMoves<S> extends Omit<MadeMoves<S>, "members"> {
  readonly hasCosts: boolean;
  readonly hasNames: boolean;
  readonly from: Walk<S>;
  /** Absent if the space has no way back. */
  readonly into?: Walk<S>;
  /** Visits the moves from one state to a neighbor. */
  readonly between: (from: S, to: S, visit: Visit<S>) => void;
}

/** Adds the names, which a search for a path does without, to the moves of a source. */
export function withNames<S>(source: MoveSource<S>): NamedMoves<S> {
  const { space, members, run } = source;
  const { edges, move, undirected, predecessors } = members;
  const hasNames = typeof move === "function";
  const nameOf = (from: S, to: S): unknown => (hasNames ? move.call(space, from, to) : undefined);
  const key = (state: S): Key => members.key.call(space, state);

  const from: Walk<S> =
    edges === undefined
      ? (state, visit) => {
          const states = source.listed(state, "forward");
          // The calls made for each state may refill an array.
          for (const to of Array.isArray(states) ? source.copy(states, state) : states)
            between(state, to, visit);
        }
      : (state, visit) =>
          source.from(state, (to, cost, ...name) =>
            visit(to, cost, name.length > 0 ? name[0] : nameOf(state, to)),
          );
  const between: NamedMoves<S>["between"] =
    edges === undefined
      ? (state, to, visit) => visit(to, source.cost(state, to), nameOf(state, to))
      : scanning(from, key, run);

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
        name.length > 0 ? visit(previous, cost, name[0]) : ask(previous),
      );
    }
  };
  return {
    hasCosts: members.cost !== undefined,
    hasNames,
    from,
    into: undirected === true || predecessors !== undefined ? into : undefined,
    between,
    hints: source.made?.hints,
    audit: needsAudit(source)
      ? (state, side, withCosts) =>
          auditMoves(source, state, side, withCosts, () =>
            collect(side === "forward" ? source.from.bind(source) : into, state, run),
          )
      : undefined,
  };
}

function collect<S>(walk: Walk<S>, state: S, run: Ticker | undefined): GivenMoves<S> {
  const states: S[] = [];
  const costs: number[] = [];
  walk(state, (other, cost) => {
    append(states, other, state, run);
    costs.push(cost);
  });
  return { count: states.length, states, costs };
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
