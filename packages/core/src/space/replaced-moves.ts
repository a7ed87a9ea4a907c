// `neighbors`, `cost` and `move` know one move between two states. A copy that replaces one of them
// still takes its parallel moves from the `edges` of the original.
import { append, type MoveSource, type Walk } from "./move-source.js";
import { isSameData } from "./same-data.js";
import type { Key } from "./state-space.js";

type Move<S> = readonly [to: S, cost: number, name?: unknown];
export type Replaced = Record<"neighbors" | "cost" | "move", boolean>;

/** The moves of `edges`, as the replaced members of `copy` choose, price and name them. */
export function replacedEdges<S>(edges: Walk<S>, copy: MoveSource<S>, replaced: Replaced): Walk<S> {
  return (state, visit) => {
    // They are listed first, since the new members may call the old ones.
    const old: Move<S>[] = [];
    edges.call(copy.space, state, (...move) =>
      move[1] === Infinity ? copy.run?.tick() : append<unknown>(old, move, state, copy.run),
    );
    for (const [to, cost, name] of replaced.neighbors ? chosen(old, copy, state) : old) {
      visit(to, replaced.cost ? copy.cost(state, to) : cost, replaced.move ? undefined : name);
    }
  };
}

/** The moves to each state that `neighbors` lists. Of those to one key, that very state's come first. */
function chosen<S>(old: Move<S>[], copy: MoveSource<S>, state: S): Move<S>[] {
  const key = (other: S): Key => copy.members.key.call(copy.space, other);
  const left = new Map<Key, Move<S>[]>();
  for (const move of old) {
    const own = key(move[0]);
    if (left.get(own)?.push(move) === undefined) left.set(own, [move]);
  }
  const listed = new Set<Key>();
  return copy.copy(copy.listed(state, "forward"), state).flatMap((to): Move<S>[] => {
    const own = key(to);
    const moves = left.get(own);
    if (moves === undefined) return [[to, copy.cost(state, to)]];
    const isFirst = listed.size < listed.add(own).size;
    const same = moves.filter(([next]) => isSameData(next, to));
    const taken = new Set(same.length === 0 && isFirst ? moves : same);
    left.set(
      own,
      moves.filter((move) => !taken.has(move)),
    );
    return Array.from(taken, ([, cost, name]) => [to, cost, name]);
  });
}
