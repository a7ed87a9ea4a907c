import type { Guard } from "../../store/guard.js";
import { hashString } from "../../store/hash.js";
import { isList, isObject } from "../shared/snapshot.js";

/** Past these bounds an object counts by its identity, since a state may lead to a whole graph. */
const MAX_DEPTH = 64;
const MAX_OBJECTS = 5000;
const FNV_PRIME = 0x01000193;

/** Hashes the whole content of a state, so that states can be told apart without keeping them. */
export class Digests {
  private readonly guard: Guard;
  /** States share their world and their history, so each object is read once. */
  private readonly known = new WeakMap<object, number>();
  private identities = 0;
  private objectsLeft = 0;

  constructor(guard: Guard) {
    this.guard = guard;
  }

  of(value: unknown): number {
    this.objectsLeft = MAX_OBJECTS;
    return this.digest(value, MAX_DEPTH);
  }

  private digest(value: unknown, depth: number): number {
    if (typeof value === "number" && (value | 0) === value) return combine(1, value);
    if (!isObject(value)) return hashString(`${typeof value} ${String(value)}`);
    let digest = this.known.get(value);
    if (digest !== undefined) return digest;
    this.guard.tick();
    // Noted first, so that a cycle ends here.
    this.known.set(value, (digest = combine(2, this.identities++)));
    if (depth === 0 || this.objectsLeft-- <= 0) return digest;
    this.known.set(value, (digest = this.digestContents(value, depth - 1)));
    return digest;
  }

  private digestContents(value: object, depth: number): number {
    let digest = value instanceof Date ? this.digest(value.getTime(), depth) : 0;
    if (isList(value)) {
      for (const item of value) digest = combine(digest, this.digest(item, depth));
      return digest;
    }
    const isCollection = value instanceof Set || value instanceof Map;
    // A sum does not depend on the order of the entries.
    for (const [name, item] of isCollection ? value.entries() : fieldsOf(value)) {
      digest = (digest + combine(this.digest(name, depth), this.digest(item, depth))) | 0;
    }
    return digest;
  }
}

/** An object's own data, read without running a getter. */
export function fieldsOf(value: object): [string, unknown][] {
  return Object.keys(value).map((name) => [
    name,
    Object.getOwnPropertyDescriptor(value, name)?.value,
  ]);
}

function combine(digest: number, value: number): number {
  const mixed = Math.imul(Math.imul(digest + 1, FNV_PRIME) ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}
