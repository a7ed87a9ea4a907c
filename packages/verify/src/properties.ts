import { SearchError, structuralKey, type OptionRule } from "@statespace/core";
import { show } from "./show.js";
import type { VerifyOptions } from "./types.js";

type Options = VerifyOptions<unknown>;
type Kind = "always" | "everyMove" | "sometimes" | "recoverable" | "eventually";

export interface Property {
  name: string;
  /** It throws unless the user's function gives a boolean. */
  test: (state: unknown, to?: unknown, move?: unknown) => boolean;
}

/** A run that meets a state where `trigger` is true must come to one where `test` is. */
export interface Progress extends Property {
  kind: "eventually" | "leadsTo";
  /** Without it, the starts are the triggers. */
  trigger?: Property["test"];
}

const isFunction = (value: unknown): boolean => typeof value === "function";
/** The methods of a class would be passed over. It may be another realm's record, as under Jest. */
const isRecord = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
const recordOf = (accepts: (value: unknown) => boolean, each: string): OptionRule => ({
  accepts: (value) => isRecord(value) && Object.values(value).every(accepts),
  expected: `a record of properties by name, such as { name: ${each} }`,
});
const OF_STATES = recordOf(isFunction, "(state) => boolean");
const GROUPING = {
  accepts: isFunction,
  expected: "a function from a move to the key of its group",
};

export const RULES = {
  always: OF_STATES,
  everyMove: recordOf(isFunction, "(from, to, move) => boolean"),
  sometimes: OF_STATES,
  recoverable: OF_STATES,
  eventually: OF_STATES,
  leadsTo: recordOf(
    (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isFunction),
    "[p, q]",
  ),
  weakFairness: GROUPING,
  strongFairness: GROUPING,
  allowDeadlock: {
    accepts: (value: unknown) => typeof value === "boolean",
    expected: "true or false",
  },
};

export function propertiesOf(options: Options, kind: Kind): Property[] {
  const given: Record<string, (...args: [unknown, unknown, unknown]) => unknown> =
    options[kind] ?? {};
  return Object.entries(given).map(([name, test]) => ({
    name,
    test: checked(`${kind}.${name}`, test),
  }));
}

export function progressOf(options: Options): Progress[] {
  return [
    ...propertiesOf(options, "eventually").map((each): Progress => ({
      ...each,
      kind: "eventually",
    })),
    ...Object.entries(options.leadsTo ?? {}).map(([name, [p, q]]): Progress => ({
      kind: "leadsTo",
      name,
      trigger: checked(`leadsTo.${name}[0]`, p),
      test: checked(`leadsTo.${name}[1]`, q),
    })),
  ];
}

function checked(
  label: string,
  test: (state: unknown, to: unknown, move: unknown) => unknown,
): Property["test"] {
  const isOfMoves = label.startsWith("everyMove.");
  return (state, to, move) => {
    const answer = isOfMoves ? test(state, to, move) : (test as (state: unknown) => unknown)(state);
    if (typeof answer === "boolean") return answer;
    throw new SearchError(
      "invalid-option",
      `${label} returned ${show(answer)} for ${show(state)}. Return true or false.`,
    );
  };
}

/** The key of a move's group as a primitive, or undefined. */
export function groupKey(option: string, group: unknown, move: unknown): unknown {
  // A test would put every other move into the group `false`, and make that fair too.
  if (typeof group === "boolean" || group === null || group instanceof Promise) {
    throw new SearchError(
      "invalid-option",
      `${option} returned ${show(group)} for the move ${show(move)}. Return the key of its group, such as its name, or undefined.`,
    );
  }
  return typeof group === "object" ? structuralKey(group) : group;
}
