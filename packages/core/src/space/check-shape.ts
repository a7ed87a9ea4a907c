import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import { linkOf, type Link } from "./link-edges.js";
import type { ExplorableSpace } from "./state-space.js";

/** A space's members, each read once. The methods still need the space as their `this`. */
export type Members<S> = { [Name in keyof ExplorableSpace<S>]: ExplorableSpace<S>[Name] };

/** Throws unless each member of a space has the right type. Calls none of its methods. */
export function checkShape<S>(space: ExplorableSpace<S>, needsGoal: boolean): Members<S> {
  if (typeof space === "function" && !("neighbors" in space)) {
    throw new SearchError(
      "invalid-space",
      "The space is a function or a class. Call it, or use new, and pass the object that it makes.",
    );
  }
  if ((typeof space !== "object" && typeof space !== "function") || (space as unknown) === null) {
    throw new SearchError(
      "invalid-space",
      `The space is ${show(space)}. Pass an object with neighbors, goal and key, then the start.`,
    );
  }
  const source: Members<S> = space;
  const members: Members<S> = {
    neighbors: source.neighbors,
    goal: source.goal,
    key: source.key,
    cost: source.cost,
    heuristic: source.heuristic,
    goals: source.goals,
    predecessors: source.predecessors,
    undirected: source.undirected,
    reverseHeuristic: source.reverseHeuristic,
    keyRange: source.keyRange,
    stateOf: source.stateOf,
    move: source.move,
    edges: source.edges,
    incomingEdges: source.incomingEdges,
  };
  required("neighbors", members.neighbors, "neighbors(state), which lists the next states");
  required("key", members.key, "key(state), which gives a string or number to identify a state");
  if (needsGoal) required("goal", members.goal, "goal(state), which is true where a path may end");
  optional("cost", members.cost);
  optional("heuristic", members.heuristic);
  optional("predecessors", members.predecessors);
  optional("reverseHeuristic", members.reverseHeuristic);
  visitor("edges", members.edges);
  visitor("incomingEdges", members.incomingEdges);

  const { goals, undirected, keyRange } = members;
  if (goals !== undefined && !Array.isArray(goals)) reject("goals", goals, "be an array of states");
  if (undirected !== undefined && typeof undirected !== "boolean") {
    reject("undirected", undirected, "be true or false");
  }
  if (keyRange !== undefined && !(Number.isSafeInteger(keyRange) && keyRange > 0)) {
    reject("keyRange", keyRange, "be a positive safe integer, one more than the largest key");
  }
  const link = linkOf<S>(space);
  if (link !== undefined) dropOutdatedEdges(members, link);
  return members;
}

function dropOutdatedEdges<S>(members: Members<S>, link: Link<S>): void {
  const isRepriced = members.cost !== link.cost;
  if (members.edges === link.edges && (isRepriced || members.neighbors !== link.neighbors)) {
    members.edges = undefined;
  }
  const hasNewWayBack = isRepriced || members.predecessors !== link.predecessors;
  if (members.incomingEdges === link.incomingEdges && hasNewWayBack) {
    members.incomingEdges = undefined;
  }
}

function required(name: string, member: unknown, description: string): void {
  if (typeof member === "function") return;
  const found = member === undefined ? `has no ${name} method` : `has ${show(member)} as ${name}`;
  throw new SearchError("invalid-space", `The space ${found}. Give it a method ${description}.`);
}

function optional(name: string, member: unknown): void {
  if (member !== undefined && typeof member !== "function") reject(name, member, "be a function");
}

function visitor(name: string, member: unknown): void {
  optional(name, member);
  if (typeof member === "function" && member.length === 1) {
    reject(name, member, "take two parameters, (state, visit), and call visit(other, cost)");
  }
}

function reject(name: string, member: unknown, rule: string): never {
  throw new SearchError(
    "invalid-space",
    `The space's ${name} is ${show(member)}. It must ${rule}, or be left out.`,
  );
}
