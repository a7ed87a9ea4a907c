// The rows of the comparison, each of which may search a space of its own.
import { planComparison, strategies } from "@statespace/core";
import type { ComparisonEntry } from "@statespace/core";
import { faultOf } from "./evaluate.js";
import type { NamedProblem, Subject } from "./exports.js";
import { Slip } from "./slip.js";

export type Row = ComparisonEntry<unknown>;
export type Choices = NonNullable<Subject["strategies"]>;

/** Spells each choice as an entry. The library names them, and throws for one that is not valid. */
export function rowsOf(choices: Choices, problem: NamedProblem): Row[] {
  return planComparison([problem], { strategies: choices }).strategies.map((name, i) => {
    const choice = choices[i];
    if (typeof choice === "object") return { ...choice, name };
    return { name, search: typeof choice === "string" ? strategies[choice] : choice };
  });
}

export function aboutRow(name: string, text: string): string {
  return `In the row "${name}": ${text}`;
}

/** Does the work, and says in which row it was, if any, when it throws. */
export function inRow<T>(nameOf: () => string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const name = nameOf();
    if (error instanceof Slip || name === undefined) throw error;
    const { text, line } = faultOf(error);
    throw new Slip(aboutRow(name, text), line);
  }
}
