// What a move has changed. Values are compared whole, however little of them a message can show.
import { labelOf, ownTextOf, show } from "./show.js";

/** Below this depth, values are compared by their text. */
const MAX_DEPTH = 64;
/** Two lists or texts that are this short are shown whole. */
const SHORT = 30;
/** How much of a long text is shown before the place where it differs. */
const LEAD_IN = 10;

/** Each change, as `field: old → new`, or as what was added and removed. */
export function changesOf(before: unknown, after: unknown): string[] {
  return new Comparison().changes(before, after, "", MAX_DEPTH);
}

class Comparison {
  /** Whether two objects differ. While that is being worked out they do not, so that a cycle ends. */
  private readonly known = new Map<unknown, Map<unknown, boolean>>();

  changes(before: unknown, after: unknown, field: string, depth: number): string[] {
    if (Object.is(before, after) || before === after) return [];
    const whole = (): string[] => [labelled(field, replacement(before, after))];
    if (typeof before === "function" && typeof after === "function") return [];
    if (!isObject(before) || !isObject(after)) return whole();
    const texts = [before, after].map((each) => (depth === 0 ? show(each) : ownTextOf(each)));
    if (texts.some((text) => text !== undefined)) return texts[0] === texts[1] ? [] : whole();
    if (kindOf(before) !== kindOf(after)) return whole();

    const verdicts = this.known.get(before) ?? new Map<unknown, boolean>();
    if (verdicts.has(after)) return verdicts.get(after) ? whole() : [];
    this.known.set(before, verdicts.set(after, false));
    const changes = this.inside(before, after, field, depth - 1);
    verdicts.set(after, changes.length > 0);
    return changes;
  }

  private inside(before: object, after: object, field: string, depth: number): string[] {
    const kind = kindOf(after);
    const isSame = (a: unknown, b: unknown): boolean => this.changes(a, b, "", depth).length === 0;
    const [old, now] = [fieldsOf(before), fieldsOf(after)];
    if (kind === "set" || (kind === "list" && old.size !== now.size)) {
      const ends = [before, after];
      if (kind === "list" && ends.every((each) => show(each).length <= SHORT))
        return [labelled(field, replacement(before, after))];
      const edits = kind === "set" ? setEdits : listEdits;
      const [gone, come] = edits([...old.values()], [...now.values()], isSame);
      const items = [...come.map((x) => `+${show(x)}`), ...gone.map((x) => `-${show(x)}`)];
      return items.length === 0 ? [] : [labelled(field, items.join(" "))];
    }
    return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
      const step = kind === "record" ? `${field && "."}${labelOf(name)}` : `[${show(name)}]`;
      return this.changes(old.get(name), now.get(name), field + step, depth);
    });
  }
}

type Edits = [gone: unknown[], come: unknown[]];
type IsSame = (a: unknown, b: unknown) => boolean;

function setEdits(old: unknown[], now: unknown[], isSame: IsSame): Edits {
  const only = (own: unknown[], others: unknown[]): unknown[] => {
    const shared = new Set(others);
    return own.filter((x) => !shared.has(x) && !(isObject(x) && others.some((y) => isSame(x, y))));
  };
  return [only(old, now), only(now, old)];
}

/** What lies between the items that two lists begin and end with. */
function listEdits(old: unknown[], now: unknown[], isSame: IsSame): Edits {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(old[head], now[head])) head++;
  while (head + tail < most && isSame(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  return [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
}

/** Of two long texts, it shows the part where they begin to differ. */
function replacement(before: unknown, after: unknown): string {
  if (typeof before !== "string" || typeof after !== "string")
    return `${show(before)} → ${show(after)}`;
  const [old, now] = [[...before], [...after]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  const rest = (text: string[]): string =>
    show(same > SHORT ? `…${text.slice(same - LEAD_IN).join("")}` : text.join(""));
  return `${rest(old)} → ${rest(now)}`;
}

function labelled(field: string, change: string): string {
  return field ? `${field}: ${change}` : change;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function kindOf(value: object): "set" | "map" | "list" | "record" {
  if (value instanceof Set) return "set";
  if (value instanceof Map) return "map";
  return Array.isArray(value) || ArrayBuffer.isView(value) ? "list" : "record";
}

function fieldsOf(value: object): Map<unknown, unknown> {
  if (value instanceof Map) return value;
  if (kindOf(value) !== "record") return new Map(Array.from(value as unknown[]).entries());
  // A snapshot of a state machine says by toJSON which of its fields are data.
  const { toJSON } = value as { toJSON?: () => unknown };
  const data: unknown = typeof toJSON === "function" ? toJSON.call(value) : value;
  return new Map(Object.entries(isObject(data) ? data : value));
}
