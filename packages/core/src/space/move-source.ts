// A space tells its moves through six members, which must agree. The calls that make one space from
// another read the moves from a single source, and write all six from a single source.
import { checkShape, type Members } from "./check-shape.js";
import { comparerOf } from "./content/comparer.js";
import { tooManyMoves } from "./misuse.js";
import { MAX_MOVES } from "./move-list.js";
import { checkStates, checkVisited } from "./resolved-space.js";
import type { ExplorableSpace, Key } from "./state-space.js";

export type Visit<S, M> = (other: S, cost: number, move?: M) => void;
export type Walk<S, M> = (state: S, visit: Visit<S, M>) => void;

/** The moves of a space, with each of any parallel moves on its own. */
export interface MoveSource<S, M> {
  readonly hasCosts: boolean;
  readonly hasNames: boolean;
  readonly from: Walk<S, M>;
  /** Absent if the space has no way back. */
  readonly into: Walk<S, M> | undefined;
  /** Visits the moves from one state to a neighbor. */
  readonly between: (from: S, to: S, visit: Visit<S, M>) => void;
}

type MoveMembers<S, M> = Pick<
  ExplorableSpace<S, M>,
  "neighbors" | "edges" | "cost" | "move" | "predecessors" | "incomingEdges"
>;

export function membersFrom<S, M>(source: MoveSource<S, M>): MoveMembers<S, M> {
  const cheapest = (from: S, to: S): { cost: number; move?: M } => {
    let best: { cost: number; move?: M } | undefined;
    source.between(from, to, (_to, cost, move) => {
      if (best === undefined || cost < best.cost) best = { cost, move };
    });
    return best ?? { cost: Infinity };
  };
  return {
    neighbors: listerOf(source.from),
    edges: source.from,
    ...(source.hasCosts && { cost: (from, to) => cheapest(from, to).cost }),
    ...(source.hasNames && { move: (from, to) => cheapest(from, to).move as M }),
    ...(source.into && { predecessors: listerOf(source.into), incomingEdges: source.into }),
  };
}

function listerOf<S, M>(walk: Walk<S, M>): (state: S) => S[] {
  return (state) => {
    const states: S[] = [];
    walk(state, (other) => {
      if (states.push(other) > MAX_MOVES) throw tooManyMoves(state, MAX_MOVES);
    });
    return states;
  };
}

/** Finds the moves between two states by going through all moves of the first. */
export function scanning<S, M>(
  walk: Walk<S, M>,
  key: (state: S) => Key,
): MoveSource<S, M>["between"] {
  return (from, to, visit) => {
    const wanted = key(to);
    walk(from, (next, cost, move) => {
      if (key(next) === wanted) visit(next, cost, move);
    });
  };
}

/** The members that a space has, checked, with each method bound to the space. */
export function boundMembers<S, M>(space: ExplorableSpace<S, M>): ExplorableSpace<S, M> {
  const members: Members<S> = { ...checkShape(space, false), move: space.move };
  return bindAll({ ...members, inPlace: space.inPlace }, space) as ExplorableSpace<S, M>;
}

export function bindAll<T extends object>(members: T, self: object): T {
  const present = Object.entries(members).filter(([, member]) => member !== undefined);
  return Object.fromEntries(
    present.map(([name, member]: [string, unknown]) => [
      name,
      typeof member === "function" && !comparerOf(member) ? member.bind(self) : member,
    ]),
  ) as T;
}

/** The methods of `space` must be bound. */
export function sourceOf<S, M>(space: ExplorableSpace<S, M>): MoveSource<S, M> {
  const { edges, incomingEdges, cost, move, key } = space;
  const single: MoveSource<S, M>["between"] = (from, to, visit) =>
    visit(to, cost === undefined ? 1 : cost(from, to), move?.(from, to));
  const from: Walk<S, M> =
    edges === undefined
      ? (state, visit) => {
          for (const next of listed("neighbors", state, space.neighbors(state)))
            single(state, next, visit);
        }
      : (state, visit) => {
          const answer = edges(state, (next, price, ...name) =>
            visit(next, price, name.length > 0 ? name[0] : move?.(state, next)),
          );
          checkVisited("edges", state, answer);
        };
  const between = edges === undefined ? single : scanning(from, key);

  // Unless a move comes with its name, only the state that it leaves knows its parallel moves.
  const arrive = (previous: S, state: S, visit: Visit<S, M>): void =>
    between(previous, state, (_state, price, name) => visit(previous, price, name));
  const lister = space.undirected === true ? space.neighbors : space.predecessors;
  const into: Walk<S, M> = (state, visit) => {
    if (incomingEdges === undefined || space.undirected === true) {
      for (const previous of listed("predecessors", state, lister?.(state)))
        arrive(previous, state, visit);
      return;
    }
    const answer = incomingEdges(state, (previous, price, ...name) =>
      name.length > 0 ? visit(previous, price, name[0]) : arrive(previous, state, visit),
    );
    checkVisited("incomingEdges", state, answer);
  };
  const [hasCosts, hasNames] = [cost !== undefined, move !== undefined];
  return { hasCosts, hasNames, from, into: lister && into, between };
}

/** An array is copied, since the calls made for each of its states may refill it. */
function listed<S>(method: string, state: S, states: Iterable<S> | undefined): Iterable<S> {
  return Array.isArray(states) ? (states.slice() as S[]) : checkStates(method, state, states);
}

/** The `goal` that a list of goals stands for. */
export function goalAmong<S>(goals: readonly S[], key: (state: S) => Key): (state: S) => boolean {
  const keys = new Set(goals.map((goal) => key(goal)));
  return (state) => keys.has(key(state));
}
