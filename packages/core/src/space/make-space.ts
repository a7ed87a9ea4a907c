// What defineSpace, deriveSpace and reverseSpace share. Each writes all the members that describe
// its moves from one NamedMoves, so that those cannot disagree.
import { checkShape } from "./check-shape.js";
import { contentToolsOf } from "./content/hook.js";
import { rejectMerge } from "./key-watch.js";
import { LINK, link, linkOf, type MoveMembers, type Ticker } from "./link-edges.js";
import { append, MoveSource, type Walk } from "./move-source.js";
import { withNames, type NamedMoves } from "./named-moves.js";
import type { ExplorableSpace, Key } from "./state-space.js";

/** Gives the moves for one run, or without one for the calls that a user makes. */
export type OpenMoves<S> = (run?: Ticker) => NamedMoves<S>;

/** A space with these moves, and the other members of `rest`. */
export function makeSpace<S, M>(
  rest: Partial<ExplorableSpace<S, M>>,
  open: OpenMoves<S>,
): ExplorableSpace<S, M> {
  const space = { ...rest, ...membersOf(open(), undefined) } as ExplorableSpace<S, M>;
  return link<S, typeof space>(space, (run) => {
    const moves = open(run);
    return { members: membersOf(moves, run), audit: moves.audit, hints: moves.hints };
  });
}

function membersOf<S>(moves: NamedMoves<S>, run: Ticker | undefined): MoveMembers<S> {
  const cheapest = (from: S, to: S): { cost: number; name?: unknown } => {
    let best: { cost: number; name?: unknown } | undefined;
    moves.between(from, to, (_to, cost, name) => {
      if (best === undefined || cost < best.cost) best = { cost, name };
    });
    return best ?? { cost: Infinity };
  };
  const listerOf = (walk: Walk<S>) => (state: S) => {
    const states: S[] = [];
    walk(state, (other) => append(states, other, state, run));
    return states;
  };
  const members: MoveMembers<S> = { neighbors: listerOf(moves.from), edges: moves.from };
  if (moves.hasCosts) members.cost = (from, to) => cheapest(from, to).cost;
  if (moves.hasNames) members.move = (from, to) => cheapest(from, to).name;
  if (moves.into) members.predecessors = listerOf((members.incomingEdges = moves.into));
  return members;
}

/** The moves of a space that another is made from. */
export function movesIn<S>(space: ExplorableSpace<S>, run: Ticker | undefined): NamedMoves<S> {
  return withNames(new MoveSource(space, checkShape(space, false), run));
}

/** A copy of the members that a space has, checked, with each method bound to the space. */
export function boundCopy<S, M>(space: ExplorableSpace<S, M>): ExplorableSpace<S, M> {
  const members = { ...checkShape(space, false), inPlace: space.inPlace };
  const copy = bindAll(members, space) as ExplorableSpace<S, M>;
  const linked = linkOf<S>(space);
  if (linked === undefined) return copy;
  const relinked = Object.entries(linked).map(([key, member]: [string, unknown]) => {
    const name = key as keyof MoveMembers<S>;
    return [name, member === members[name] ? copy[name] : member];
  });
  return Object.assign(copy, { [LINK]: Object.fromEntries(relinked) as unknown });
}

export function bindAll<T extends object>(members: T, self: object): T {
  const present = Object.entries(members).filter(([, member]) => member !== undefined);
  return Object.fromEntries(
    present.map(([name, member]: [string, unknown]) => [
      name,
      typeof member === "function" && !contentToolsOf(member) ? member.bind(self) : member,
    ]),
  ) as T;
}

/** The `goal` that a list of goals stands for. */
export function goalAmong<S>(goals: readonly S[], key: (state: S) => Key): (state: S) => boolean {
  const tools = contentToolsOf(key);
  if (tools !== undefined) return tools.among(goals);
  const byKey = new Map(goals.map((goal) => [key(goal), goal]));
  return (state) => {
    const own = key(state);
    if (!byKey.has(own)) return false;
    if (typeof own === "string") rejectMerge(byKey.get(own), state, own);
    return true;
  };
}
