// A made space, as from defineSpace or linkEdges, has one description of its moves, and members that
// are derived from it. A spread copies both, so a search derives them anew from what the copy has.
import { contentToolsOf } from "./content/hook.js";
import { badSpace, bareEdges, LINK, membersOf } from "./members.js";
import type { Link, Members, Ticker } from "./members.js";
import type { ExplorableSpace, Key } from "./state-space.js";

/** Marks the derived members. It is registered, as LINK is. */
const DERIVED: unique symbol = /* @__PURE__ */ Symbol.for("statespace.derived");

const FIELD = { enumerable: true, configurable: true };

export const MOVE_MEMBERS = [
  "neighbors",
  "predecessors",
  "cost",
  "move",
  "edges",
  "incomingEdges",
] as const;

export type MoveMembers<S> = Partial<
  Pick<Members<S>, (typeof MOVE_MEMBERS)[number] | "isMoveDerived">
>;
export type MadeSpace<S> = Members<S> & { moves?: unknown; [LINK]?: Link<S> };

/** Derives members for a space or a copy of it: for one run, or without one for a user's calls. */
export type Derive<S> = (space: MadeSpace<S>, run?: Ticker) => MoveMembers<S>;

/** Gives a space the members that `derive` makes, and a `goal` if it has only `goals`. */
export function link<S, M>(space: MadeSpace<S>, derive: Derive<S>): ExplorableSpace<S, M> {
  const own = derive(space);
  let goalOf = goalCache<S>();
  const nearest = (self?: MadeSpace<S>): MadeSpace<S> => (self?.[LINK] === inStep ? self : space);
  for (const name of MOVE_MEMBERS) {
    if (own[name] === undefined || own[name] === space[name]) continue;
    space[name] = derived(function (this: MadeSpace<S> | undefined, a: S, b: never) {
      const self = nearest(this);
      return (self === space ? own : derive(self))[name]?.(a, b);
    }) as never;
  }
  const { goals, moves } = space;
  if (goals !== undefined && (space.goal === undefined || isDerived(space.goal))) {
    space.goal = derived(function (this: MadeSpace<S> | undefined, state: S) {
      const self = nearest(this);
      return goalOf(self.goals ?? goals, self.key, self)(state);
    });
  }
  const linked = membersOf(space);

  function inStep(members: Members<S>, self: MadeSpace<S>, run: Ticker | undefined): void {
    const isKept = (name: keyof Members<S>): boolean => members[name] === linked[name];
    const isForeign = (name: "edges" | "incomingEdges"): boolean =>
      members[name] !== undefined && !isKept(name);
    if (isForeign("edges") || isForeign("incomingEdges")) throw bareEdges();
    if (moves === undefined && typeof self.moves === "function") {
      throw badSpace("has moves, which only defineSpace reads. Change its moves with deriveSpace");
    }
    const hasOtherMoves = self.moves !== moves || !isKept("neighbors");
    const isListed = !isKept("neighbors") || !isKept("cost") || !isKept("move");
    const isListedBack = isListed || !isKept("predecessors");
    const lostWayBack = hasOtherMoves && own.incomingEdges && isDerived(members.predecessors);
    // A getter may give a new list each time, which is no replacement.
    const hasOtherGoals = !isKept("goals") && linked.goals === goals;

    const fresh = derive(self, run);
    for (const name of MOVE_MEMBERS) {
      if (fresh[name] !== undefined && isKept(name)) members[name] = fresh[name] as never;
    }
    if (isListed) members.edges = undefined;
    if (isListedBack) members.incomingEdges = undefined;
    if (lostWayBack) members.predecessors = undefined;
    if ((hasOtherMoves || isListed) && isKept("inPlace")) members.inPlace = undefined;
    members.isMoveDerived = members.edges !== undefined && fresh.isMoveDerived;

    if (members.goals === undefined || !isKept("goal") || typeof members.key !== "function") return;
    if (hasOtherGoals && linked.goals !== undefined && isKept("heuristic")) {
      members.heuristic = undefined;
    }
    const followsGoals = hasOtherGoals && (linked.goals !== undefined || !linked.goal);
    if (followsGoals || isDerived(linked.goal)) {
      // The list, or a goal in it, may have been changed in place since the last search.
      goalOf = goalCache();
      members.goal = goalOf(members.goals, members.key, self);
    }
  }
  space[LINK] = inStep as Link<S>;
  return space as ExplorableSpace<S, M>;
}

function derived<T extends object>(member: T): T {
  (member as { [DERIVED]?: true })[DERIVED] = true;
  return member;
}

/** Whether a member is one that `link` has made, and so says nothing of its own. */
export function isDerived(member: unknown): boolean {
  return typeof member === "function" && DERIVED in member;
}

/** Gives the `goal` that a list of goals stands for. Making it takes a pass, so the last is kept. */
function goalCache<S>(): (
  goals: readonly S[],
  key: (state: S) => Key,
  self: object,
) => (state: S) => boolean {
  let last: { goals: unknown; length: number; key: unknown; goal: (state: S) => boolean };
  return (goals, key, self) => {
    if (last?.goals !== goals || last.length !== goals.length || last.key !== key) {
      const goal = contentToolsOf(key)?.among(goals) ?? amongKeys(goals, key.bind(self));
      last = { goals, length: goals.length, key, goal };
    }
    return last.goal;
  };
}

function amongKeys<S>(goals: readonly S[], key: (state: S) => Key): (state: S) => boolean {
  const keys = new Set(goals.map((goal) => key(goal)));
  return (state) => keys.has(key(state));
}

/** A copy of `members` that leaves out the absent ones, with each method bound to `owner`. */
export function boundCopy<S>(members: object, owner: Pick<Members<S>, "goals">): MadeSpace<S> {
  const copy: Record<string, unknown> = {};
  for (const [name, member] of Object.entries(members)) {
    if (member === undefined || isDerived(member)) continue;
    const isMethod = typeof member === "function" && !contentToolsOf(member as object);
    copy[name] = isMethod ? (member as () => unknown).bind(owner) : member;
  }
  return copy as unknown as MadeSpace<S>;
}

/** Lets a made space list the goals that `owner` has when it is searched, as a getter gives them. */
export function shareGoals<S>(space: MadeSpace<S>, owner: Pick<Members<S>, "goals">): void {
  if (owner.goals === undefined) return;
  let own: typeof owner.goals;
  Object.defineProperty(space, "goals", {
    get: () => own ?? owner.goals,
    set(this: object, value: typeof own) {
      if (this === space) own = value;
      else Object.defineProperty(this, "goals", { value, ...FIELD, writable: true });
    },
    ...FIELD,
  });
}
