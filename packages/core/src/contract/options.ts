import { SearchError } from "./search-error.js";
import { show } from "./show.js";
import type { SearchStats } from "./result.js";

/**
 * The limits that every strategy and tool takes. A limit of 0 is a limit, and a search that reaches
 * one ends with the status `"stopped"`.
 *
 * @category Options
 */
export interface SearchLimits {
  /** The most states to expand. There is no default, except in `idaStar`. */
  maxExpansions?: number;
  /**
   * The most states to store. The default is 30 million in Node and 2 million elsewhere, and the
   * engine holds 300 million at most.
   */
  maxStates?: number;
  /**
   * Ignore paths that cost more than this. It is the reason for a stop only if something was ignored
   * and nothing found.
   */
  maxCost?: number;
  /** The most wall time to spend, in milliseconds. */
  timeoutMs?: number;
  /** Cancels the search. A synchronous call sees only an abort made before it or from a callback. */
  signal?: AbortSignal;
  /** Called about every 1,000 expansions, or every 100 ms if they are slow. */
  onProgress?: (stats: SearchStats) => void;
}

/**
 * The half of a search that expands a state. One-way strategies are always `"forward"`.
 *
 * @category Options
 */
export type SearchSide = "forward" | "backward";

/**
 * The options of every strategy.
 *
 * @category Options
 */
export interface SearchOptions<S> extends SearchLimits {
  /** Called just before each expansion. */
  onExpand?: (state: S, side: SearchSide) => void;
}

export interface OptionRule {
  accepts(value: unknown): boolean;
  /** Completes "It must be …". */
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

export const LIMIT_RULES: OptionRules = {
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

export const SEARCH_RULES: OptionRules = { ...LIMIT_RULES, onExpand: CALLBACK };

/** Throws on an unknown option or a bad value. `undefined` means that an option is not set. */
export function checkOptions(options: unknown, rules: OptionRules): void {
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
