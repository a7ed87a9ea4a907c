import { SearchError } from "../contract/search-error.js";
import { show } from "../contract/show.js";
import type { ExplorableSpace } from "./state-space.js";

/** Throws unless each member of a space has the right type. Calls none of its methods. */
export function checkShape<S>(space: ExplorableSpace<S>, needsGoal: boolean): void {
  if ((typeof space !== "object" && typeof space !== "function") || (space as unknown) === null) {
    throw new SearchError(
      "invalid-space",
      `The space is ${show(space)}. Pass an object with neighbors, goal and key, then the start.`,
    );
  }
  const members = space as Partial<Record<keyof ExplorableSpace<S>, unknown>>;
  required("neighbors", members.neighbors, "neighbors(state), which lists the next states");
  required("key", members.key, "key(state), which gives a string or number to identify a state");
  if (needsGoal) required("goal", members.goal, "goal(state), which is true where a path may end");
  optional("cost", members.cost);
  optional("heuristic", members.heuristic);
  optional("predecessors", members.predecessors);
  optional("reverseHeuristic", members.reverseHeuristic);
  optional("edges", members.edges);

  const { edges, goals, undirected, keyRange } = members;
  if (typeof edges === "function" && edges.length === 1) {
    reject("edges", edges, "take two parameters, (state, visit), and call visit(next, cost)");
  }
  if (goals !== undefined && !Array.isArray(goals)) reject("goals", goals, "be an array of states");
  if (undirected !== undefined && typeof undirected !== "boolean") {
    reject("undirected", undirected, "be true or false");
  }
  if (keyRange !== undefined && !(Number.isSafeInteger(keyRange) && (keyRange as number) > 0)) {
    reject("keyRange", keyRange, "be a positive safe integer, one more than the largest key");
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

function reject(name: string, member: unknown, rule: string): never {
  throw new SearchError(
    "invalid-space",
    `The space's ${name} is ${show(member)}. It must ${rule}, or be left out.`,
  );
}
