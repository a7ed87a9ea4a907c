import { show } from "../../contract/show.js";
import { isList, isObject, isSameData } from "../../space/same-data.js";
import { FieldValues, firstOf } from "./field-values.js";

/** A state may refer to a whole map, so only so much of it is looked at. */
const MAX_DEPTH = 3;
const MAX_PARTS = 64;
const MAX_GOALS = 8;
/** How much a description shows. */
const MAX_FIELDS = 12;
const MAX_DIFFERENCES = 6;

type Name = string | number;
type Whole = Record<Name, unknown>;

/** A place in the states, which holds plain values, or parts, or each at times. */
interface Field {
  path: string;
  values?: FieldValues;
  parts: Map<Name, Field>;
}

/** How far a state is from a goal: by the fields that differ, and then by how much they do. */
interface Difference {
  count: number;
  distance: number;
  /** The comparison ends once the count is above this. */
  most: number;
  /** Where they differ. It is left out in the search for the nearest, which then builds no text. */
  paths?: string[];
}

/**
 * Says what a search has reached, so that a goal which it never met can be held against that: the
 * values of each field, and how the state nearest to one of `goals` differs. Its memory is constant,
 * so it suits a space of any size. {@link checkSpace} gives the same text as a hint.
 *
 * @example
 * ```ts
 * import { bfs, defineSpace, StateSummary } from "@statespace/core";
 *
 * const space = defineSpace({ moves: (n: number) => [{ to: (n + 2) % 8 }], goals: [7] });
 * const reached = new StateSummary(space.goals);
 * bfs(space, 0, { onExpand: (state) => reached.add(state) });
 * console.log(reached.describe()[0]); // States: 0, 2, 4, 6.
 * ```
 *
 * @category Tools
 */
export class StateSummary<S = unknown> {
  private readonly goals: readonly S[];
  private readonly root: Field = { path: "", parts: new Map() };
  /** Those that hold values, in the order in which they were met. */
  private readonly fields: Field[] = [];
  private nearest: (Difference & { state: S; goal: S }) | undefined = undefined;

  /** Only the first eight `goals` are looked at. */
  constructor(goals: readonly S[] = []) {
    this.goals = goals.slice(0, MAX_GOALS);
  }

  /** Takes a state into account, in time linear in its size. The nearest so far is kept. */
  add(state: S): void {
    this.note(this.root, state, MAX_DEPTH);
    for (const goal of this.goals) {
      const { count = Infinity, distance = Infinity } = this.nearest ?? {};
      const found: Difference = { count: 0, distance: 0, most: count };
      compare(state, goal, "", MAX_DEPTH, found);
      if (found.count < count || (found.count === count && found.distance < distance))
        this.nearest = { ...found, state, goal };
    }
  }

  /** A sentence on the values and, if there are goals, one on the nearest state. None for no states. */
  describe(): string[] {
    if (this.fields.length === 0) return [];
    const fields = this.fields.map(
      (each) => `${each.path || "States"}: ${each.values?.describe()}`,
    );
    const values = `${firstOf(fields, MAX_FIELDS).join("; ")}.`;
    if (this.nearest === undefined) return [values];
    const { state, goal } = this.nearest;
    const difference = describeDifference(state, goal);
    return [values, `The nearest to the goal ${show(goal)} ${difference}: it is ${show(state)}.`];
  }

  private note(field: Field, value: unknown, depth: number): void {
    const names = namesOf(value, depth);
    if (names === undefined) {
      if (field.values === undefined) this.fields.push(field);
      return (field.values ??= new FieldValues()).add(value);
    }
    for (const name of names) {
      let part = field.parts.get(name);
      if (part === undefined) {
        if (this.fields.length > MAX_FIELDS) continue;
        field.parts.set(name, (part = { path: pathOf(field.path, name), parts: new Map() }));
      }
      this.note(part, (value as Whole)[name], depth - 1);
    }
  }
}

/** The places of a list, by its length. */
const PLACES: number[][] = [];

/** The names of the parts of a list or a record. Any other value is one whole. */
function namesOf(value: unknown, depth: number): Name[] | undefined {
  if (!isObject(value) || depth === 0 || value instanceof Set || value instanceof Map)
    return undefined;
  const length = isList(value) ? Math.min(value.length, MAX_PARTS) : undefined;
  const names =
    length === undefined ? Object.keys(value) : (PLACES[length] ??= [...Array(length).keys()]);
  if (names.length === 0) return undefined;
  return names.length > MAX_PARTS ? names.slice(0, MAX_PARTS) : names;
}

function pathOf(path: string, name: Name): string {
  if (typeof name === "number") return `${path}[${name}]`;
  return path === "" ? name : `${path}.${name}`;
}

function compare(
  own: unknown,
  wanted: unknown,
  path: string,
  depth: number,
  found: Difference,
): void {
  if (own === wanted) return;
  const mine = namesOf(own, depth);
  const theirs = mine && namesOf(wanted, depth);
  if (mine === undefined || theirs === undefined) {
    if (isSameData(own, wanted)) return;
    found.count++;
    found.paths?.push(path);
    found.distance += distanceBetween(own, wanted);
    return;
  }
  const isAlike = mine.length === theirs.length && mine.every((name, i) => name === theirs[i]);
  for (const name of isAlike ? mine : new Set([...mine, ...theirs])) {
    if (found.count > found.most) return;
    const inner = found.paths ? pathOf(path, name) : path;
    if (isAlike || mine.includes(name) === theirs.includes(name)) {
      compare((own as Whole)[name], (wanted as Whole)[name], inner, depth - 1, found);
    } else {
      found.count++;
      found.paths?.push(inner);
    }
  }
}

/** Numbers are compared as they read, so that 4 is nearer to "4" than 3 is, and texts by letter. */
function distanceBetween(a: unknown, b: unknown): number {
  const isNumeric = [a, b].some((each) => typeof each === "number" || typeof each === "bigint");
  if (isNumeric && typeof a === typeof b) return Math.abs(Number(a) - Number(b)) || 0;
  const [first, second] = [a, b].map((value) => (typeof value === "string" ? value : show(value)));
  const gap = isNumeric ? Math.abs(Number(first) - Number(second)) : NaN;
  if (Number.isFinite(gap)) return gap;
  let differing = Math.abs(first.length - second.length);
  for (let i = 0; i < Math.min(first.length, second.length); i++)
    differing += Number(first[i] !== second[i]);
  return differing;
}

function describeDifference(state: unknown, goal: unknown): string {
  const paths: string[] = [];
  const found: Difference = { count: 0, distance: 0, most: Infinity, paths };
  compare(state, goal, "", MAX_DEPTH, found);
  if (paths.length === 0) return "has the same content, but goal() is false for it";
  if (typeof state === "string" && typeof goal === "string")
    return `differs in ${found.distance} character${found.distance === 1 ? "" : "s"}`;
  if (paths[0] === "") return "differs as a whole";
  return `differs ${paths.length === 1 ? "only " : ""}in ${firstOf(paths, MAX_DIFFERENCES).join(", ")}`;
}
