import type { SearchLimits } from "./options.js";
import { SearchError } from "./search-error.js";
import { show } from "./show.js";

/**
 * What one option may be, for {@link checkOptions} and for the options of a strategy of your own.
 *
 * @category Options
 */
export interface OptionRule {
  /** Whether the option may have this value, which is never `undefined`. */
  accepts(value: unknown): boolean;
  /** Completes the sentence "It must be …" in the error. */
  expected: string;
}

export type OptionRules = Readonly<Record<string, OptionRule>>;

const COUNT: OptionRule = {
  accepts: (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= 0),
  expected: "a whole number of at least 0, or Infinity",
};
const AMOUNT: OptionRule = {
  accepts: (value) => typeof value === "number" && value >= 0,
  expected: "a number of at least 0",
};
export const CALLBACK: OptionRule = {
  accepts: (value) => typeof value === "function",
  expected: "a function",
};

/**
 * The rules of the {@link SearchLimits}, to spread into those of a call that passes limits on.
 *
 * @category Options
 */
export const limitRules: Readonly<Record<keyof SearchLimits, OptionRule>> = {
  maxExpansions: COUNT,
  maxStates: COUNT,
  maxCost: AMOUNT,
  timeoutMs: AMOUNT,
  signal: {
    accepts: (value) => typeof (value as Partial<AbortSignal> | null)?.aborted === "boolean",
    expected: "an AbortSignal, such as controller.signal",
  },
  onProgress: CALLBACK,
};

export const FLAG: OptionRule = {
  accepts: (value) => typeof value === "boolean",
  expected: "true or false",
};

export const NAME: OptionRule = {
  accepts: (value) => typeof value === "string" && value !== "",
  expected: "a string",
};

/** The rules that a strategy or a tool of one's own has for its options. */
export const OWN_RULES: OptionRule = {
  accepts: (value) =>
    typeof value === "object" && value !== null && Object.entries(value).every(isOwnRule),
  expected: "an object of { accepts(value), expected } by name, with no name of a usual option",
};

function isOwnRule([name, rule]: [string, Partial<OptionRule> | undefined]): boolean {
  const isTaken = name in limitRules || ["onExpand", "ties", "concurrency"].includes(name);
  return !isTaken && typeof rule?.accepts === "function" && typeof rule.expected === "string";
}

export const WEIGHT: OptionRule = {
  accepts: (value) => Number.isFinite(value) && (value as number) >= 1,
  expected: "a finite number of at least 1",
};

export const TIES: OptionRule = {
  accepts: (value) => value === "oldest",
  expected: '"oldest", or left out',
};

/**
 * Checks the options of a plugin's function as core checks its own. `undefined` passes, both for
 * the whole and for one option, where it means that the option is not set.
 *
 * @throws {@link SearchError} with the code `invalid-option`, for an unknown name or a bad value.
 *
 * @example
 * ```ts
 * import { checkOptions, limitRules } from "@statespace/core";
 *
 * const rules = { ...limitRules, rows: { accepts: Number.isInteger, expected: "a whole number" } };
 * try {
 *   checkOptions({ rows: 2.5 }, rules);
 * } catch (error) {
 *   console.log((error as Error).message); // The option rows is 2.5. It must be a whole number.
 * }
 * ```
 *
 * @category Options
 */
export function checkOptions(options: unknown, rules: Readonly<Record<string, OptionRule>>): void {
  if (options === undefined) return;
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new SearchError(
      "invalid-option",
      `The options are ${show(options)}. Pass an object with any of: ${namesOf(rules)}.`,
    );
  }
  for (const name in options) {
    if (!Object.hasOwn(rules, name)) {
      const fix = /^(heuristic|cost|goals?)$/.test(name)
        ? "It is a member of the space."
        : `Use one of: ${namesOf(rules)}.`;
      throw new SearchError("invalid-option", `There is no option ${show(name)} here. ${fix}`);
    }
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && !rules[name].accepts(value)) {
      throw new SearchError(
        "invalid-option",
        `The option ${name} is ${show(value)}. It must be ${rules[name].expected}.`,
      );
    }
  }
}

function namesOf(rules: OptionRules): string {
  return Object.keys(rules).join(", ");
}
