/** How many values a snapshot takes in, since a state may refer to a whole map or graph. */
const MAX_VALUES = 500;
const MAX_DEPTH = 4;

/** The contents of a value, as the entries of each object that it leads to, nearest first. */
export type Snapshot = Map<object, [unknown, unknown][]>;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isList(value: object): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function entriesOf(value: object): [unknown, unknown][] {
  if (value instanceof Map) return [["size", value.size], ...value];
  if (value instanceof Set) return [["size", value.size], ...[...value].entries()];
  if (isList(value)) {
    const items = Array.from(value as ArrayLike<unknown>);
    return [["length", items.length], ...items.entries()];
  }
  return Object.entries(value);
}

function sizeOf(value: { length?: unknown; size?: unknown }): number {
  return Number(value.length ?? value.size ?? 0);
}

export function snapshot(value: unknown): Snapshot {
  const contents: Snapshot = new Map();
  let layer = [value];
  for (let level = 0, taken = 0; level < MAX_DEPTH; level++) {
    const nextLayer: unknown[] = [];
    for (const item of layer) {
      if (!isObject(item) || contents.has(item) || taken > MAX_VALUES) continue;
      // An instance or a large table that a state points to is its world, and may hold a cache.
      if (level > 0 && (!isPlainData(item) || item instanceof Map || sizeOf(item) > MAX_VALUES))
        continue;
      const entries = entriesOf(item);
      contents.set(item, entries);
      taken += entries.length;
      for (const [, inner] of entries) nextLayer.push(inner);
    }
    layer = nextLayer;
  }
  return contents;
}

/** Leaves out objects, whose properties may cache a key. */
export function snapshotArrays(value: unknown): Snapshot {
  const contents = snapshot(value);
  for (const item of contents.keys()) if (!isList(item)) contents.delete(item);
  return contents;
}

/** Whether an entry has changed. Filling in a new or empty property is caching, and does not count. */
export function hasChanged(before: Snapshot): boolean {
  for (const [item, entries] of before) {
    const now = new Map(entriesOf(item));
    const isChanged = ([name, old]: [unknown, unknown]): boolean =>
      old !== undefined && old !== null && !Object.is(old, now.get(name));
    if (entries.some(isChanged)) return true;
  }
  return false;
}

/** True only if two values are sure to hold the same data. A class may hide some, so it never is. */
export function isSameData(a: unknown, b: unknown, depth = MAX_DEPTH): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || !isPlainData(a) || !isPlainData(b)) return false;
  const first = entriesOf(a);
  const second = entriesOf(b);
  return (
    first.length === second.length &&
    first.every(
      ([name, item], i) => name === second[i][0] && isSameData(item, second[i][1], depth - 1),
    )
  );
}

function isPlainData(value: unknown): value is object {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  const plain: unknown[] = [Object.prototype, Array.prototype, Map.prototype, Set.prototype, null];
  return plain.includes(prototype) || ArrayBuffer.isView(value);
}
