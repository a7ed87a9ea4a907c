const MAX_DEPTH = 4;
const PLAIN: unknown[] = [Object.prototype, Array.prototype, Map.prototype, Set.prototype, null];

export type List = ArrayLike<unknown> & Iterable<unknown>;

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isList(value: object): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isPlainData(value: unknown): value is object {
  if (!isObject(value)) return false;
  return (
    PLAIN.includes(Object.getPrototypeOf(value)) || (ArrayBuffer.isView(value) && isList(value))
  );
}

/** Whether two values hold the same data. A class or a function may hide some, which gives `ifUnsure`. */
export function isSameData(a: unknown, b: unknown, depth = MAX_DEPTH, ifUnsure = false): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || !isPlainData(a)) return ifUnsure && Object(a) === a && Object(b) === b;
  if (!isObject(b)) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  const isSame = (x: unknown, y: unknown): boolean => isSameData(x, y, depth - 1, ifUnsure);
  if (a instanceof Map) {
    const other = b as typeof a;
    return a.size === other.size && [...a].every(([name, x]) => isSame(x, other.get(name)));
  }
  if (a instanceof Set) return isSameData([...a], [...(b as typeof a)], depth, ifUnsure);
  if (isList(a)) {
    for (let i = 0; i < a.length; i++) if (!isSame(a[i], (b as List)[i])) return false;
    return a.length === (b as List).length;
  }
  const [first, second] = [a, b] as Record<string, unknown>[];
  for (const name in first) if (!isSame(first[name], second[name])) return false;
  for (const name in second) if (!(name in first)) return false;
  return true;
}
