import { hasUnlinkedEdges } from "./audit.js";
import { checkShape } from "./check-shape.js";
import { disagree } from "./costs.js";
import { linkEdges } from "./link-edges.js";
import { boundMembers, membersFrom } from "./move-source.js";
import type { MoveMembers, MoveSource, Visit, Walk } from "./move-source.js";
import { checkStates, checkVisited } from "./resolved-space.js";
import { scanning } from "./scanning.js";
import type { ExplorableSpace } from "./state-space.js";

/** The members that tell a space's moves, after a change to each of those moves. */
export function changeMoves<S, M>(
  space: ExplorableSpace<S, M>,
  change: (source: MoveSource<S, M>) => MoveSource<S, M>,
): MoveMembers<S, M> {
  const original = boundMembers(space);
  const source = sourceOf(original);
  const fast = membersFrom(change(source));
  if (!hasUnlinkedEdges({ space, members: checkShape(space, false) })) {
    return linkEdges({ ...fast, key: original.key });
  }
  // Such edges may be left over in a copy. So the other members follow the original's own, and the
  // result stays unlinked, for searches to go on holding the one to the other.
  const { edges, incomingEdges } = fast;
  const slow = membersFrom(change(heldToNeighbors(original, source)));
  return { ...slow, edges, ...(incomingEdges && { incomingEdges }) };
}

/** The moves of `source`, but wherever `neighbors`, `predecessors` or `cost` differ, theirs. */
function heldToNeighbors<S, M>(
  space: ExplorableSpace<S, M>,
  source: MoveSource<S, M>,
): MoveSource<S, M> {
  const { key } = space;
  const single = singleMove(space);
  const from: Walk<S, M> = (state, visit) => {
    const states = listed("neighbors", state, space.neighbors(state));
    const unseen = new Map(Array.from(states, (next) => [key(next), next]));
    const keys = new Set(unseen.keys());
    source.from(state, (next, cost, move) => {
      const own = key(next);
      unseen.delete(own);
      if (keys.has(own)) visit(next, cost, move);
    });
    for (const next of unseen.values()) single(state, next, visit);
  };
  const between: MoveSource<S, M>["between"] = (state, next, visit) => {
    const moves: Parameters<Visit<S, M>>[] = [];
    source.between(state, next, (...move) => moves.push(move));
    const least = moves.reduce((cost, move) => Math.min(cost, move[1]), Infinity);
    if (disagree(least, space.cost?.(state, next) ?? 1)) single(state, next, visit);
    else for (const move of moves) visit(...move);
  };
  const lister = space.undirected === true ? space.neighbors : space.predecessors;
  const into: Walk<S, M> = (state, visit) => {
    for (const previous of listed("predecessors", state, lister?.(state)))
      between(previous, state, (_state, cost, move) => visit(previous, cost, move));
  };
  return { ...source, from, into: lister && into, between };
}

function singleMove<S, M>({ cost, move }: ExplorableSpace<S, M>): MoveSource<S, M>["between"] {
  return (from, to, visit) => visit(to, cost === undefined ? 1 : cost(from, to), move?.(from, to));
}

/** The methods of `space` must be bound. */
function sourceOf<S, M>(space: ExplorableSpace<S, M>): MoveSource<S, M> {
  const { edges, incomingEdges, cost, move, key } = space;
  const single = singleMove(space);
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
