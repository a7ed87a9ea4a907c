const MAX_LENGTH = 120;
const MAX_ITEMS = 20;
const MAX_DEPTH = 3;

/** Any value as short text for a message. Safe on cyclic and huge values. */
export function show(value: unknown): string {
  const text = showNested(value, MAX_DEPTH);
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** XML 1.0 has no way to write these, not even as a character reference. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Spells out each character that a file format may not be able to hold, as in \u0000. */
export function printable(text: string): string {
  return text.replace(NOT_XML, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A state or the name of a move as a label, in which text needs no quotes. */
export function labelOf(value: unknown): string {
  return typeof value === "string" ? value : show(value);
}

export function isThenable(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === "function";
}

/** The same where a promise is a mistake. Its rejection is handled, since nobody else will do that. */
export function isStrayPromise(value: unknown): boolean {
  if (value instanceof Promise) value.catch(() => {});
  return isThenable(value);
}

function showNested(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_LENGTH));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (isStrayPromise(value)) return "a promise";
  if (depth === 0) return "…";

  const showInner = (item: unknown): string => showNested(item, depth - 1);
  if (value instanceof Set) return `Set [${list(value, showInner)}]`;
  if (value instanceof Map) return `Map [${list(value, showInner)}]`;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && Symbol.iterator in value) return `[${list(value as Iterable<unknown>, showInner)}]`;
  return `{${list(Object.entries(value), ([name, item]) => `${name}: ${showInner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, showItem: (item: T) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    if (parts.length === MAX_ITEMS) return `${parts.join(", ")}, …`;
    parts.push(showItem(item));
  }
  return parts.join(", ");
}
