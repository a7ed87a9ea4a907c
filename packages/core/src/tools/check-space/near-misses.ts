import { isOneTypoApart } from "../../contract/spelling.js";
import type { ResolvedSpace } from "../../space/resolved-space.js";
import type { Findings } from "./findings.js";

/** The optional members that a search reads, each with the `typeof` that it has. */
const MEMBERS = {
  goal: "function",
  cost: "function",
  heuristic: "function",
  reverseHeuristic: "function",
  predecessors: "function",
  edges: "function",
  incomingEdges: "function",
  stateOf: "function",
  goals: "object",
  inPlace: "object",
  undirected: "boolean",
  keyRange: "number",
};
/** Shorter names lie one letter from ordinary words, as `cost` does from `cast` and `post`. */
const LONG_NAME = 8;

/** Hints at each property that has the type of a missing member, and nearly its name. */
export function hintAtNearMisses<S>({ space }: ResolvedSpace<S>, findings: Findings<S>): void {
  const missing = Object.entries(MEMBERS).filter(
    ([member]) => (space as Record<string, unknown>)[member] === undefined,
  );
  for (const name of propertyNames(space)) {
    if (Object.hasOwn(MEMBERS, name)) continue;
    for (const [member, type] of missing) {
      if (!isNearMiss(name, member) || !mayHaveType(space, name, type)) continue;
      findings.hint(
        name,
        () => `The space has ${name}, which no search reads. Did you mean ${member}?`,
      );
    }
  }
}

/** The object and its prototypes, which hold the methods of a class. */
function* ownersOf(value: object): Generator<object> {
  let owner: object | null = value;
  for (; owner !== null; owner = Object.getPrototypeOf(owner) as object | null) yield owner;
}

function propertyNames(space: object): string[] {
  return [...ownersOf(space)].flatMap((owner) => Object.getOwnPropertyNames(owner));
}

/** A getter is not run, since it may throw. */
function mayHaveType(space: object, name: string, type: string): boolean {
  const owner = [...ownersOf(space)].find((each) => Object.hasOwn(each, name));
  const property = Object.getOwnPropertyDescriptor(owner, name) as PropertyDescriptor;
  return "value" in property ? typeof property.value === type : type !== "function";
}

function isNearMiss(name: string, member: string): boolean {
  const written = name
    .replace(/^(get|is)(?=[A-Z])|(Fn|Function)$|(?<=[a-z])[_-]/g, "")
    .toLowerCase();
  const meant = member.toLowerCase();
  if (written === meant || written === `${meant}s`) return true;
  const isShuffled = [...written].sort().join() === [...meant].sort().join();
  return (
    (meant.length >= LONG_NAME || isShuffled) &&
    /^[a-z]+$/.test(written) &&
    isOneTypoApart(written, meant)
  );
}
