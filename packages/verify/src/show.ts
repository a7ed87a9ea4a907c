const MAX_LENGTH = 100;
const MAX_ITEMS = 20;
const MAX_DEPTH = 4;

/** Any value as one short line. */
export function show(value: unknown): string {
  const text = showNested(value, MAX_DEPTH);
  return text.length > MAX_LENGTH
    ? `${text.slice(0, MAX_LENGTH).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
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
  if (value instanceof Promise) return "a promise";
  if (value instanceof Date) return value.toJSON();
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

/** What differs between two states, each as `field: old → new`. */
export function changesOf(
  before: unknown,
  after: unknown,
  field = "",
  depth = 2 * MAX_DEPTH,
): string[] {
  if (Object.is(before, after)) return [];
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const isList = Array.isArray(after) || ArrayBuffer.isView(after);
  if (old && now && depth > 0 && (!isList || old.size === now.size)) {
    const isKeyed = isList || after instanceof Map;
    return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
      const step = isKeyed
        ? `[${isList ? String(name) : show(name)}]`
        : `${field && "."}${labelOf(name)}`;
      return changesOf(old.get(name), now.get(name), field + step, depth - 1);
    });
  }
  const label = field && `${field}: `;
  if (before instanceof Set && after instanceof Set) {
    const only = (own: Set<unknown>, other: Set<unknown>, sign: string): string[] => {
      const others = new Set([...other].map(show));
      return [...own].map(show).flatMap((item) => (others.has(item) ? [] : sign + item));
    };
    const changes = [...only(after, before, "+"), ...only(before, after, "-")];
    return changes.length === 0 ? [] : [label + changes.join(" ")];
  }
  const isSame =
    typeof after !== "string" &&
    showNested(before, MAX_DEPTH) === showNested(after, MAX_DEPTH) &&
    old?.size === now?.size;
  return isSame ? [] : [`${label}${show(before)} → ${show(after)}`];
}

function fieldsOf(value: unknown): Map<unknown, unknown> | undefined {
  if (value instanceof Map) return value;
  const isRecord =
    typeof value === "object" && value !== null && !(value instanceof Set || value instanceof Date);
  if (!isRecord) return undefined;
  // A snapshot of a state machine says by toJSON which of its fields are data.
  const { toJSON } = value as { toJSON?: () => unknown };
  const data: unknown = typeof toJSON === "function" ? toJSON.call(value) : value;
  return new Map(Object.entries(typeof data === "object" && data !== null ? data : value));
}
