// Says what a space has reached, so that a goal which it never meets can be held against that.
import { show } from "../../contract/show.js";
import { isList, isObject, isSameData } from "../../space/same-data.js";

/** A state may refer to a whole map, so only so much of it is looked at. */
const MAX_DEPTH = 3;
const MAX_PARTS = 64;
const MAX_GOALS = 8;
/** How much a description shows. */
const MAX_FIELDS = 12;
const MAX_VALUES = 6;
const STATES_A_STEP = 16;

/** The values that one field has had. */
interface Range {
  least: number;
  most: number;
  others: Set<string>;
}

/** How far a state is from a goal: by the fields that differ, and then by how much they do. */
interface Difference {
  fields: string[];
  distance: number;
}

/** The range or the values of each field, and how the state nearest to one of `goals` differs. */
export function* describeStates(
  states: Iterable<unknown>,
  goals: readonly unknown[],
): Generator<void, string> {
  const ranges = new Map<string, Range>();
  let nearest: (Difference & { state: unknown; goal: unknown }) | undefined;
  let count = 0;
  for (const state of states) {
    note(ranges, state, "", MAX_DEPTH);
    for (const goal of goals.slice(0, MAX_GOALS)) {
      const found: Difference = { fields: [], distance: 0 };
      compare(state, goal, "", MAX_DEPTH, found);
      const lead =
        nearest &&
        (nearest.fields.length - found.fields.length || nearest.distance - found.distance);
      if (lead === undefined || lead > 0) nearest = { ...found, state, goal };
    }
    if (++count % STATES_A_STEP === 0) yield;
  }
  const fields = [...ranges].map(
    ([field, range]) => `${field || "States"}: ${describeRange(range)}`,
  );
  return [
    `No goal among ${count} ${count === 1 ? "state" : "states"}.`,
    fields.length > 0 && `${firstOf(fields, MAX_FIELDS).join("; ")}.`,
    nearest
      ? `The nearest to the goal ${show(nearest.goal)} ${describeDifference(nearest.fields)}: it is ${show(nearest.state)}.`
      : "If the goal lies within these, see why goal() is false for it.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The parts of a list or a record, by their names. Any other value is one whole. */
function partsOf(value: unknown, field: string, depth: number): Map<string, unknown> | undefined {
  if (!isObject(value) || depth === 0 || value instanceof Set || value instanceof Map)
    return undefined;
  const parts = new Map<string, unknown>();
  if (isList(value)) {
    for (let i = 0; i < Math.min(value.length, MAX_PARTS); i++)
      parts.set(`${field}[${i}]`, value[i]);
  } else {
    for (const [name, part] of Object.entries(value).slice(0, MAX_PARTS)) {
      parts.set(field === "" ? name : `${field}.${name}`, part);
    }
  }
  return parts.size > 0 ? parts : undefined;
}

function note(ranges: Map<string, Range>, value: unknown, field: string, depth: number): void {
  const parts = partsOf(value, field, depth);
  for (const [name, part] of parts ?? []) {
    if (ranges.size <= MAX_FIELDS || ranges.has(name) || isObject(part))
      note(ranges, part, name, depth - 1);
  }
  if (parts !== undefined) return;
  const range = ranges.get(field) ?? { least: Infinity, most: -Infinity, others: new Set() };
  ranges.set(field, range);
  if (typeof value === "number" && !Number.isNaN(value)) {
    range.least = Math.min(range.least, value);
    range.most = Math.max(range.most, value);
  } else if (range.others.size <= MAX_VALUES) range.others.add(show(value));
}

function compare(
  own: unknown,
  wanted: unknown,
  field: string,
  depth: number,
  found: Difference,
): void {
  if (own === wanted) return;
  const [mine, theirs] = [partsOf(own, field, depth), partsOf(wanted, field, depth)];
  if (mine !== undefined && theirs !== undefined) {
    for (const name of new Set([...mine.keys(), ...theirs.keys()])) {
      if (mine.has(name) !== theirs.has(name)) found.fields.push(name);
      else compare(mine.get(name), theirs.get(name), name, depth - 1, found);
    }
  } else if (!isSameData(own, wanted)) {
    found.fields.push(field);
    found.distance += distanceBetween(own, wanted);
  }
}

/** Values are compared as they read, so that 4 is nearer to "4" than 3 is. */
function distanceBetween(a: unknown, b: unknown): number {
  const [first, second] = [a, b].map((value) => (typeof value === "string" ? value : show(value)));
  const gap = Math.abs(Number(first) - Number(second));
  if (Number.isFinite(gap)) return gap;
  let differing = Math.abs(first.length - second.length);
  for (let i = 0; i < Math.min(first.length, second.length); i++)
    differing += Number(first[i] !== second[i]);
  return differing;
}

function describeRange({ least, most, others }: Range): string {
  const numbers = least > most ? [] : [least === most ? `${least}` : `${least} to ${most}`];
  return [...numbers, ...firstOf([...others], MAX_VALUES)].join(", ");
}

function describeDifference(fields: readonly string[]): string {
  if (fields.length === 0) return "has the same content, but goal() is false for it";
  if (fields[0] === "") return "differs as a whole";
  return `differs ${fields.length === 1 ? "only " : ""}in ${firstOf(fields, MAX_VALUES).join(", ")}`;
}

function firstOf(items: readonly string[], most: number): readonly string[] {
  return items.length > most ? [...items.slice(0, most), "and more"] : items;
}
