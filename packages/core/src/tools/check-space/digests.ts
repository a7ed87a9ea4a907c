import { encode, hashOf } from "../../space/content/encoder.js";
import { Shapes } from "../../space/content/shapes.js";
import type { Guard } from "../../store/guard.js";
import { isList, isObject } from "../../space/same-data.js";

/** Past these bounds an object counts by its identity, since a state may lead to a whole graph. */
const MAX_DEPTH = 64;
const MAX_OBJECTS = 5000;

/**
 * Hashes the whole content of a state, so that states can be told apart without keeping them. A state
 * may be anything, so each of its objects is encoded on its own, with stand-ins for those that it holds.
 */
export class Digests {
  private readonly guard: Guard;
  private readonly shapes = new Shapes();
  /** States share their world and their history, so each object is read once. */
  private readonly standIns = new WeakMap<object, unknown>();
  private identities = 0;
  private objectsLeft = 0;

  constructor(guard: Guard) {
    this.guard = guard;
  }

  of(value: unknown): number {
    this.objectsLeft = MAX_OBJECTS;
    return hashOf(encode(this.standIn(value, MAX_DEPTH), this.shapes));
  }

  /** Plain data that is the same for the same content. */
  private standIn(value: unknown, depth: number): unknown {
    if (typeof value === "function" || typeof value === "symbol") return [String(value)];
    if (!isObject(value)) return value;
    const { standIns } = this;
    if (standIns.has(value)) return standIns.get(value);
    this.guard.tick();
    // Noted first, so that a cycle ends here.
    standIns.set(value, { identity: this.identities++ });
    if (depth > 0 && this.objectsLeft-- > 0) {
      const contents = contentsOf(value, (item) => this.standIn(item, depth - 1));
      standIns.set(value, [hashOf(encode(contents, this.shapes))]);
    }
    return standIns.get(value);
  }
}

function contentsOf(value: object, standIn: (item: unknown) => unknown): unknown {
  if (isList(value)) return Array.isArray(value) ? Array.from(value, standIn) : [...value];
  if (value instanceof Date) return value.getTime();
  if (value instanceof Set) return new Set(Array.from(value, standIn));
  const entries: Iterable<[unknown, unknown]> = value instanceof Map ? value : fieldsOf(value);
  return new Map(Array.from(entries, ([name, item]) => [standIn(name), standIn(item)]));
}

/** An object's own data, read without running a getter. */
function fieldsOf(value: object): [string, unknown][] {
  return Object.keys(value).map((name) => [
    name,
    Object.getOwnPropertyDescriptor(value, name)?.value,
  ]);
}
