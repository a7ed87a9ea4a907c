import { isList, isObject, isPlainData, type List } from "../../space/same-data.js";

/** How many values a snapshot takes in, since a state may refer to a whole map or graph. */
const MAX_VALUES = 500;
const MAX_DEPTH = 4;

type Contents = List | Map<unknown, unknown>;

/** A shallow copy of each object that a value leads to, nearest first. */
export type Snapshot = Map<object, Contents>;

/** The items of a list or a Set, or the entries of anything else. It may be the value itself. */
function contentsOf(value: object): Contents {
  if (isList(value) || value instanceof Map) return value;
  return value instanceof Set ? [...(value as Set<unknown>)] : new Map(Object.entries(value));
}

/** Takes no more memory than the object does, which matters where a state is megabytes long. */
function copyOf(value: object): Contents {
  if (value instanceof Map) return new Map(value);
  if (Array.isArray(value)) return [...(value as unknown[])];
  return isList(value) ? Uint8Array.prototype.slice.call(value) : contentsOf(value);
}

function sizeOf(value: { length?: unknown; size?: unknown }): number {
  return Number(value.length ?? value.size ?? 0);
}

export function snapshot(value: unknown): Snapshot {
  const copies: Snapshot = new Map();
  let layer = isObject(value) ? [value] : [];
  for (let level = 0, taken = 0; level < MAX_DEPTH; level++) {
    const nextLayer: object[] = [];
    for (const item of layer) {
      if (copies.has(item) || taken > MAX_VALUES) continue;
      // An instance or a large table that a state points to is its world, and may hold a cache.
      if (level > 0 && (!isPlainData(item) || item instanceof Map || sizeOf(item) > MAX_VALUES))
        continue;
      const copy = copyOf(item);
      copies.set(item, copy);
      taken += sizeOf(copy);
      if (taken > MAX_VALUES) continue;
      for (const inner of copy instanceof Map ? copy.values() : copy) {
        if (isObject(inner)) nextLayer.push(inner);
      }
    }
    layer = nextLayer;
  }
  return copies;
}

/** Leaves out objects, whose properties may cache a key. */
export function snapshotArrays(value: unknown): Snapshot {
  const copies = snapshot(value);
  for (const item of copies.keys()) if (!isList(item)) copies.delete(item);
  return copies;
}

/** Whether an entry has changed. Filling in a new or empty property is caching, and does not count. */
export function hasChanged(before: Snapshot): boolean {
  const isKept = (old: unknown, now: unknown): boolean =>
    old === undefined || old === null || Object.is(old, now);
  for (const [item, old] of before) {
    const now = contentsOf(item);
    const hasSize = item instanceof Map || !(old instanceof Map);
    if ((hasSize && sizeOf(old) !== sizeOf(now)) || !everyPair(old, now, isKept)) return true;
  }
  return false;
}

/** Tests each value of `a` with the one in its place in `b`, which is of the same kind. */
function everyPair(a: Contents, b: Contents, test: (x: unknown, y: unknown) => boolean): boolean {
  if (a instanceof Map) {
    const other = b as Map<unknown, unknown>;
    for (const [name, x] of a) if (!test(x, other.get(name))) return false;
  } else {
    for (let i = 0; i < a.length; i++) if (!test(a[i], (b as List)[i])) return false;
  }
  return true;
}
