import { SearchError } from "@statespace/core";

const MAX_LENGTH = 60;

export function badArgument(message: string): SearchError {
  return new SearchError("invalid-argument", message);
}

/** A value as short text for a message. */
export function show(value: unknown, depth = 1): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_LENGTH));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "…";
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .slice(0, 5)
    .map(([name, item], i) => (i === 4 ? "…" : (isList ? "" : `${name}: `) + show(item, 0)));
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}
