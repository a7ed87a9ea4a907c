const MAX_LENGTH = 100;
const MAX_ITEMS = 20;
const MAX_DEPTH = 4;

/** Any value as one short line. */
export function show(value: unknown, most = MAX_LENGTH): string {
  const text = showNested(value, MAX_DEPTH);
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** What an object says of itself, if its content is not in its fields. */
export function ownTextOf(value: unknown): string | undefined {
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  const isText = value instanceof Error || value instanceof RegExp || value instanceof URL;
  return isText ? String(value) : undefined;
}

/** A name, in which text needs no quotes unless it would break the line. */
export function labelOf(value: unknown): string {
  return typeof value === "string" && /^\P{Cc}+$/u.test(value) ? value : show(value);
}

function showNested(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) {
    // It is about to be refused, so nobody else will handle its rejection.
    value.catch(() => {});
    return "a promise";
  }
  const text = ownTextOf(value);
  if (text !== undefined) return text;
  if (depth === 0) return "…";
  const inner = (item: unknown): string => showNested(item, depth - 1);
  if (!(Symbol.iterator in value)) {
    return `{ ${Object.entries(value)
      .slice(0, MAX_ITEMS)
      .map(([name, item]) => `${labelOf(name)}: ${inner(item)}`)
      .join(", ")} }`.replace("{  }", "{}");
  }
  const kind = value instanceof Set ? "Set " : value instanceof Map ? "Map " : "";
  const items = [...(value as Iterable<unknown>)];
  return `${kind}[${items.slice(0, MAX_ITEMS).map(inner).join(", ")}${items.length > MAX_ITEMS ? ", …" : ""}]`;
}
