// A space tells its moves through six members, which must agree. The calls that make one space from
// another read the moves from a single source, and write all six from a single source.
import { checkShape, type Members } from "./check-shape.js";
import { comparerOf } from "./content/comparer.js";
import { current } from "./current-run.js";
import { rejectMerge } from "./key-watch.js";
import { tooManyMoves } from "./misuse.js";
import { MAX_MOVES } from "./move-list.js";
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

export type MoveMembers<S, M> = Pick<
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
      admitMove(state, states.push(other));
    });
    return states;
  };
}

/** Puts a list of the moves at a state under the limits, as it grows to `count`. */
export function admitMove(state: unknown, count: number): void {
  current.guard?.tick();
  if (count > MAX_MOVES) throw tooManyMoves(state, MAX_MOVES);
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

/** The `goal` that a list of goals stands for. */
export function goalAmong<S>(goals: readonly S[], key: (state: S) => Key): (state: S) => boolean {
  const byKey = new Map(goals.map((goal) => [key(goal), goal]));
  return (state) => {
    const own = key(state);
    if (!byKey.has(own)) return false;
    if (typeof own === "string") rejectMerge(byKey.get(own), state, own);
    return true;
  };
}
