// What a module exports, as the `statespace` command reads a problem file too.
import type { CompareOptions, StateSpace } from "@statespace/core";
import type { VerifyOptions } from "@statespace/verify";
import { describe, describeQuoted } from "./describe.js";
import { Slip } from "./slip.js";

const EXPORTS = ["space", "start", "problems", "strategies", "properties", "show"];
const PROBLEM_MEMBERS = ["name", "space", "start"];

export interface NamedProblem {
  name?: string;
  /** The library checks it when it gets it. It may lack a goal. */
  space: StateSpace<unknown>;
  start: unknown;
}

export interface Subject {
  problems: NamedProblem[];
  strategies: CompareOptions<unknown>["strategies"];
  properties: VerifyOptions<unknown> | undefined;
  show: (state: unknown) => string;
  /** What looks like a slip in the exports, but stops nothing. */
  hints: string[];
}

type Members = Record<string, unknown>;

export async function readExports(exported: Members): Promise<Subject> {
  const hints = straysOf(exported, EXPORTS, (name) => `The export ${name}`);
  const { strategies, properties, show } = exported;
  if (strategies !== undefined && !(Array.isArray(strategies) && strategies.length > 0)) {
    throw badExport(
      "strategies",
      strategies,
      'an array of at least one strategy, such as ["bfs", "aStar"]',
    );
  }
  const isRecord =
    typeof properties === "object" && properties !== null && !Array.isArray(properties);
  if (properties !== undefined && !isRecord) {
    throw badExport(
      "properties",
      properties,
      "the options of verify, such as { always: { safe: (state) => true } }",
    );
  }
  if (show !== undefined && typeof show !== "function") {
    throw badExport(
      "show",
      show,
      "a function that gives a state as text, such as (state) => String(state)",
    );
  }
  return {
    problems:
      "problems" in exported
        ? await listedProblems(exported, hints)
        : [onlyProblem(exported, hints)],
    strategies: strategies as Subject["strategies"],
    properties,
    show: show === undefined ? describe : checked(show as (state: unknown) => unknown),
    hints,
  };
}

function onlyProblem(exported: Members, hints: string[]): NamedProblem {
  const missing = ["space", "start"].filter((name) => !(name in exported));
  if (missing.length === 0) return { space: exported.space, start: exported.start } as NamedProblem;
  const lines = missing.map((name) => `export const ${name} = …`).join(" and ");
  throw new Slip([`There is nothing to search yet. Write ${lines}`, ...hints].join("\n"));
}

async function listedProblems(exported: Members, hints: string[]): Promise<NamedProblem[]> {
  if ("start" in exported) hints.push("The export start is not read, since there are problems.");
  const { problems } = exported;
  // The command passes the words of its command line, of which there are none here.
  const list: unknown = await (typeof problems === "function"
    ? (problems as (words: string[]) => unknown)([])
    : problems);
  if (!Array.isArray(list) || list.length === 0) {
    throw badExport(
      "problems",
      list,
      "an array of at least one { start }, or a function that gives one",
    );
  }
  return Array.from(list, (each: unknown, i) => {
    const problem = Object(each) as Members;
    const strays = straysOf(problem, PROBLEM_MEMBERS, (name) => `A problem's ${name}`);
    if (!("start" in problem))
      throw badExport(`problems[${i}]`, each, "an object with a start, such as { start: 0 }");
    const { name, space = exported.space, start } = problem;
    if (space === undefined)
      throw new Slip(`problems[${i}] has no space. Give it one, or write export const space = …`);
    hints.push(...strays.filter((hint) => !hints.includes(hint)));
    return { name: name === undefined ? name : describe(name), space, start } as NamedProblem;
  });
}

function checked(show: (state: unknown) => unknown): (state: unknown) => string {
  return (state) => {
    const text = show(state);
    if (text !== undefined && !(text instanceof Promise)) return describe(text);
    const answer = text === undefined ? "nothing" : "a promise";
    throw new Slip(`show(${describeQuoted(state)}) returned ${answer}. Return the state as text.`);
  };
}

function badExport(name: string, value: unknown, expected: string): Slip {
  return new Slip(`The export ${name} is ${describeQuoted(value)}. It must be ${expected}.`);
}

function straysOf(members: Members, known: string[], call: (name: string) => string): string[] {
  const strays = Object.keys(members).filter((name) => !known.includes(name));
  return strays.flatMap((name) => {
    const meant = known.find((each) => !(each in members) && isAlike(name.toLowerCase(), each));
    return meant === undefined ? [] : `${call(name)} is not read. Did you mean ${meant}?`;
  });
}

/** Whether all but one in four of their letters, in any order, are the same. A helper's name is not. */
function isAlike(name: string, known: string): boolean {
  const unmatched = [...name].reduce((rest, letter) => rest.replace(letter, ""), known);
  return (
    name[0] === known[0] &&
    known.length - unmatched.length >= 0.75 * Math.max(name.length, known.length)
  );
}
