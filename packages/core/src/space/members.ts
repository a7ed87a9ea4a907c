import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { Feed } from "./feed.js";
import type { ExplorableSpace } from "./state-space.js";

/** Registered, so that every copy of this package in a process reads the same link. */
export const LINK: unique symbol = /* @__PURE__ */ Symbol.for("statespace.link");

/** Other names under which people write `cost(from, to)`. Without it, every move would cost 1. */
const COST_LOOKALIKES = ["costs", "getCost", "costFn", "weight"];

/** A space's members, each read once. The methods still need the space as their `this`. */
export type Members<S> = { [Name in keyof ExplorableSpace<S>]: ExplorableSpace<S>[Name] } & {
  /** Set if `move` only looks up the names that `edges` gives anyway. */
  isMoveDerived?: boolean;
};

/** Puts a loop under the limits of a run. */
export interface Ticker {
  /** Call it for each item. It throws to end the run. */
  tick(): void;
  /** Set if the run can wait for moves. */
  readonly feed?: Feed;
}

/** What a made space, and so each copy of it, carries. It brings the members of `space` into step. */
export type Link<S> = (members: Members<S>, space: object, run: Ticker | undefined) => void;

/** The members by which a space is searched. It throws unless each has the right type, and calls none. */
export function readSpace<S>(
  space: ExplorableSpace<S>,
  needsGoal: boolean,
  run?: Ticker,
): Members<S> {
  if (typeof space === "function" && !("neighbors" in space)) {
    throw badSpace(
      "is a function or a class. Call it, or use new, and pass the object that it makes",
    );
  }
  if ((typeof space !== "object" && typeof space !== "function") || (space as unknown) === null) {
    throw badSpace(
      `is ${show(space)}. Pass an object with neighbors, goal and key, then the start`,
    );
  }
  const members = membersOf(space);
  const link = (space as { [LINK]?: Link<S> })[LINK];
  const { goals, undirected, keyRange } = members;
  if (goals !== undefined && !Array.isArray(goals)) reject("goals", goals, "be an array of states");
  if (link === undefined && (members.edges ?? members.incomingEdges) !== undefined) {
    throw bareEdges();
  }
  link?.(members, space, run);

  required("neighbors", members.neighbors, "neighbors(state), which lists the next states");
  required("key", members.key, "key(state), which gives a string or number to identify a state");
  if (needsGoal) required("goal", members.goal, "goal(state), which is true where a path may end");
  optional("cost", members.cost);
  optional("move", members.move);
  optional("heuristic", members.heuristic);
  optional("predecessors", members.predecessors);
  optional("reverseHeuristic", members.reverseHeuristic);
  optional("stateOf", members.stateOf);
  if (undirected !== undefined && typeof undirected !== "boolean") {
    reject("undirected", undirected, "be true or false");
  }
  if (keyRange !== undefined && !(Number.isSafeInteger(keyRange) && keyRange > 0)) {
    reject("keyRange", keyRange, "be a positive safe integer, one more than the largest key");
  }
  const lookalike = link === undefined && !("cost" in space) ? costLookalike(space) : undefined;
  if (lookalike !== undefined) throw misnamedCost(lookalike);
  return members;
}

export function membersOf<S>(space: Members<S>): Members<S> {
  return {
    neighbors: space.neighbors,
    goal: space.goal,
    key: space.key,
    cost: space.cost,
    heuristic: space.heuristic,
    goals: space.goals,
    predecessors: space.predecessors,
    undirected: space.undirected,
    reverseHeuristic: space.reverseHeuristic,
    keyRange: space.keyRange,
    stateOf: space.stateOf,
    move: space.move,
    edges: space.edges,
    incomingEdges: space.incomingEdges,
    inPlace: space.inPlace,
    isMoveDerived: false,
  };
}

/** The name of a method that looks like `cost(from, to)`, if the space has one. */
export function costLookalike(space: object): string | undefined {
  return COST_LOOKALIKES.find((name) => {
    const member = (space as Record<string, unknown>)[name];
    return typeof member === "function" && member.length === 2;
  });
}

export function misnamedCost(name: string): SearchError {
  return badSpace(
    `has ${name}, which no search reads. Name it cost, or write cost: undefined if every move costs 1`,
  );
}

export function bareEdges(): SearchError {
  return badSpace(
    "has edges or incomingEdges that are not linked to its other members. Search " +
      "linkEdges(space) instead",
  );
}

function required(name: string, member: unknown, description: string): void {
  if (typeof member === "function") return;
  const found = member === undefined ? `has no ${name} method` : `has ${show(member)} as ${name}`;
  throw badSpace(`${found}. Give it a method ${description}`);
}

function optional(name: string, member: unknown): void {
  if (member !== undefined && typeof member !== "function") reject(name, member, "be a function");
}

export function reject(name: string, member: unknown, rule: string): never {
  throw new SearchError(
    "invalid-space",
    `The space's ${name} is ${show(member)}. It must ${rule}, or be left out.`,
  );
}

export function badSpace(fault: string): SearchError {
  return new SearchError("invalid-space", `The space ${fault}.`);
}
