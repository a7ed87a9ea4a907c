// A made space, as from defineSpace or linkEdges, has one description of its moves, and members that
// are derived from it. A spread copies both, so a search derives them anew from what the copy has.
import { contentToolsOf } from "./content/hook.js";
import { badSpace, bareEdges, costLookalike, LINK, membersOf, misnamedCost } from "./members.js";
import type { Link, Members, Ticker } from "./members.js";
import { MoveSource } from "./move-source.js";
import { replacedEdges } from "./replaced-moves.js";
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
  const helper = costLookalike(space);
  const isKept = (members: Members<S>, name: keyof Members<S>): boolean =>
    members[name] === linked[name];

  function inStep(members: Members<S>, self: MadeSpace<S>, run: Ticker | undefined): void {
    const isForeign = (name: "edges" | "incomingEdges"): boolean =>
      members[name] !== undefined && !isKept(members, name);
    if (isForeign("edges") || isForeign("incomingEdges")) throw bareEdges();
    if (moves === undefined && typeof self.moves === "function") {
      throw badSpace("has moves, which only defineSpace reads. Change its moves with deriveSpace");
    }
    const lookalike = isKept(members, "cost") ? costLookalike(self) : undefined;
    if (lookalike !== undefined && lookalike !== helper) throw misnamedCost(lookalike);

    const hasOtherGoal = keepGoalsInStep(members, self);
    const hasOtherCosts = !isKept(members, "cost") || self.moves !== moves;
    if ((hasOtherGoal || hasOtherCosts) && isKept(members, "heuristic"))
      members.heuristic = undefined;
    if (hasOtherCosts && isKept(members, "reverseHeuristic")) members.reverseHeuristic = undefined;
    keepMovesInStep(members, self, run);
  }

  function keepMovesInStep(members: Members<S>, self: MadeSpace<S>, run: Ticker | undefined): void {
    const replaced = {
      neighbors: !isKept(members, "neighbors"),
      cost: !isKept(members, "cost"),
      move: !isKept(members, "move"),
    };
    const isChanged = replaced.neighbors || replaced.cost || replaced.move;
    const hasOtherMoves = self.moves !== moves || replaced.neighbors;
    const lostWayBack = hasOtherMoves && own.incomingEdges && isDerived(members.predecessors);
    const tellsMovesApart =
      !replaced.neighbors || isDerived(members.cost) || isDerived(members.move);
    const isChangedBack = isChanged || !isKept(members, "predecessors");

    const fresh = derive(self, run);
    for (const name of MOVE_MEMBERS) {
      if (fresh[name] !== undefined && isKept(members, name)) {
        members[name] = fresh[name] as never;
      }
    }
    if (isChangedBack) members.incomingEdges = undefined;
    if (lostWayBack) members.predecessors = undefined;
    if ((hasOtherMoves || isChanged) && isKept(members, "inPlace")) members.inPlace = undefined;
    if (isChanged) {
      const edges = tellsMovesApart ? members.edges : undefined;
      members.edges = edges && replacedEdges(edges, new MoveSource(self, members, run), replaced);
    }
    members.isMoveDerived = members.edges !== undefined && !replaced.move && fresh.isMoveDerived;
  }

  /** Makes `goal` and `goals` follow whichever was replaced, and tells whether paths now end elsewhere. */
  function keepGoalsInStep(members: Members<S>, self: MadeSpace<S>): boolean {
    const { goal, goals: listed, key } = members;
    // A getter may give a new list each time, which is no replacement.
    const hasOtherGoals = listed !== linked.goals && linked.goals === goals;
    if (goal !== linked.goal) {
      const isReplaced = goal !== undefined && linked.goal !== undefined;
      if (isReplaced && !hasOtherGoals) members.goals = undefined;
      return isReplaced;
    }
    if (listed === undefined || typeof key !== "function") return false;
    // A first list may only spell out the goal that the space has.
    const isOther =
      hasOtherGoals &&
      goal !== undefined &&
      (linked.goals !== undefined || !listed.every((state) => goal.call(self, state)));
    if (isOther || goal === undefined || isDerived(goal)) {
      // The list, or a goal in it, may have been changed in place since the last search.
      goalOf = goalCache();
      members.goal = goalOf(listed, key, self);
    }
    return isOther;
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
