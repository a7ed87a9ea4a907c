import { isDerived, link, type MadeSpace, type MoveMembers } from "./link.js";
import { badSpace, reject } from "./members.js";
import { checkVisited } from "./misuse.js";
import type { Walk } from "./move-source.js";
import { membersFrom, scanning } from "./named-moves.js";
import type { ExplorableSpace, StateSpace } from "./state-space.js";

/** A space whose `edges` stand in for `neighbors`. */
type ByEdges<T extends ExplorableSpace<unknown>> = Omit<T, "neighbors"> &
  Required<Pick<T, "edges">>;

const DERIVABLE = ["neighbors", "predecessors", "cost", "move"] as const;

/**
 * Makes a space whose moves are given by `edges`, the fastest way to list them. It adds `neighbors`,
 * `cost` and `move` where they are left out, and `predecessors` if there is `incomingEdges`. Write
 * `cost: undefined` if every move costs 1, which spares some searches work.
 *
 * @returns The same space.
 * @throws {@link SearchError} unless `edges` takes a state and a visitor.
 *
 * @example
 * ```ts
 * import { dijkstra, linkEdges } from "@statespace/core";
 *
 * const leaps = linkEdges({
 *   edges: (n: number, visit) => visit(n + 2, 5),
 *   goal: (n) => n === 4,
 *   key: (n) => n,
 * });
 * const result = dijkstra(leaps, 0);
 * if (result.status === "found") console.log(result.cost, leaps.neighbors(0)); // 10 [ 2 ]
 * ```
 *
 * @category Spaces
 */
export function linkEdges<T extends Omit<ExplorableSpace<unknown>, "goals">>(space: T): T;
/**
 * Without `neighbors`, for a space whose type you state.
 *
 * @category Spaces
 */
export function linkEdges<T extends ExplorableSpace<unknown> = never>(
  space: NoInfer<ByEdges<T>>,
): T;
/**
 * Without `neighbors`, and with the types inferred from the state that `edges` takes.
 *
 * @category Spaces
 */
export function linkEdges<S, M = unknown, G = unknown>(
  space: ByEdges<ExplorableSpace<S, M>> & Record<keyof G, unknown>,
): keyof G & ("goal" | "goals") extends never ? ExplorableSpace<S, M> : StateSpace<S, M>;
export function linkEdges<S>(given: object): ExplorableSpace<S> {
  const space = given as MadeSpace<S>;
  if (Object(space) !== space) throw badSpace("is missing. Pass linkEdges an object with edges");
  const { edges, incomingEdges } = space;
  checkVisitor("edges", edges);
  checkVisitor("incomingEdges", incomingEdges);
  const wanted = DERIVABLE.filter((name) => !(name in space) || isDerived(space[name]));
  // A space that lists its neighbors, or has cost: undefined, says that any further move costs 1.
  const otherCost = wanted.includes("neighbors") && wanted.includes("cost") ? undefined : 1;

  return link(space, (self, run) => {
    const members: MoveMembers<S> = { edges, incomingEdges };
    if (edges === undefined || wanted.length === 0) return members;
    const from = walkOf("edges", edges, self);
    const into = incomingEdges && walkOf("incomingEdges", incomingEdges, self);
    const between = scanning(from, (state) => self.key(state), run);
    const all = membersFrom(
      { hasCosts: true, hasNames: true, from, into, between },
      run,
      otherCost,
    );
    for (const name of wanted) members[name] = all[name] as never;
    members.isMoveDerived = wanted.includes("move");
    return members;
  });
}

function walkOf<S>(name: string, method: Walk<S>, self: object): Walk<S> {
  return (state, visit) => checkVisited(name, state, method.call(self, state, visit));
}

function checkVisitor(name: string, member: unknown): void {
  if (member === undefined || (typeof member === "function" && member.length !== 1)) return;
  reject(name, member, "take two parameters, (state, visit), and call visit(other, cost)");
}
