// A copy such as { ...space, neighbors } keeps an `edges` that no longer holds, and a search would
// follow it in silence. So the states of each path that is handed out are audited, and a sample of
// the others before a claim that there is none.
import type { SearchSide } from "../contract/options.js";
import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { disagree } from "./costs.js";
import type { MoveSource } from "./move-source.js";
import type { Key } from "./state-space.js";

/** The moves at a state, as a source gives them. */
export interface GivenMoves<S> {
  count: number;
  states: readonly S[];
  costs: ArrayLike<number>;
}

export function needsAudit<S>(source: MoveSource<S>): boolean {
  return source.hasUnlinkedEdges || source.made?.audit !== undefined;
}

/** Throws unless the moves that `list` gives at a state are those of `neighbors` and `cost`. */
export function auditMoves<S>(
  source: MoveSource<S>,
  state: S,
  side: SearchSide,
  withCosts: boolean,
  list: () => GivenMoves<S>,
): void {
  source.made?.audit?.(state, side, withCosts);
  if (!source.hasUnlinkedEdges) return;
  const { members, space } = source;
  const { count, states: others, costs } = list();
  const listed = source.copy(source.listed(state, members.undirected ? "forward" : side), state);
  const keyOf = (other: S): Key => members.key.call(space, other);
  const isPriced = (other: S, cost: number): boolean =>
    !withCosts ||
    !disagree(cost, side === "forward" ? source.cost(state, other) : source.cost(other, state));
  // Both lists nearly always have one order, and then need no table.
  const isAligned = (other: S, i: number): boolean =>
    (other === others[i] || keyOf(other) === keyOf(others[i])) && isPriced(other, costs[i]);
  if (listed.length === count && listed.every(isAligned)) return;

  const fail = (other: S, fault: string): never => {
    const [from, to] = side === "forward" ? [state, other] : [other, state];
    throw new SearchError(
      "inconsistent-space",
      `Going from ${show(from)} to ${show(to)} ${fault}. If this is a changed copy of a space, make ` +
        `it with deriveSpace, or leave edges out.`,
    );
  };
  const least = new Map<Key, number | undefined>(listed.map((other) => [keyOf(other), undefined]));
  others.slice(0, count).forEach((other, i) => {
    const key = keyOf(other);
    if (!least.has(key)) fail(other, "is a move by edges, but not by neighbors");
    least.set(key, Math.min(costs[i], least.get(key) ?? Infinity));
  });
  for (const other of listed) {
    const cost = least.get(keyOf(other)) ?? fail(other, "is a move by neighbors, but not by edges");
    if (!isPriced(other, cost)) fail(other, "is priced differently by edges and cost");
  }
}
