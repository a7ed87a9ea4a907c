const MAX_LENGTH = 4000;
const MAX_ITEMS = 50;
const MAX_DEPTH = 4;

/** Any value as text of a bounded length. A string is itself. */
export function describe(value: unknown): string {
  const text = typeof value === "string" ? value : describeNested(value, MAX_DEPTH);
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** The same, with a string in quotes. */
export function describeQuoted(value: unknown): string {
  return describe(typeof value === "string" ? JSON.stringify(value) : value);
}

function describeNested(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_LENGTH));
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === 0) return "…";

  const inner = (item: unknown): string => describeNested(item, depth - 1);
  // Any other iterable might be used up by a look at it.
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && Symbol.iterator in value) return `[${list(value as Iterable<unknown>, inner)}]`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (value instanceof Map) return `Map {${list(value, (pair) => pair.map(inner).join(" => "))}}`;
  return `{${list(Object.entries(value), ([name, item]) => `${name}: ${inner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, describeItem: (item: T) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    if (parts.length === MAX_ITEMS) return `${parts.join(", ")}, …`;
    parts.push(describeItem(item));
  }
  return parts.join(", ");
}
