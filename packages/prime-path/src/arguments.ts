import { SearchError } from "@statespace/core";

export function refuse(message: string): never {
  throw new SearchError("invalid-argument", message);
}

/** A wrong argument as text, with quotes that tell "1033" from 1033. */
export function quote(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function checkOptionNames(options: unknown, names: readonly string[]): void {
  const isObject = typeof options === "object" && options !== null;
  const unknown = isObject ? Object.keys(options).find((name) => !names.includes(name)) : undefined;
  if (isObject && unknown === undefined) return;
  const cause = isObject ? `There is no option "${unknown}"` : `The options are ${quote(options)}`;
  throw new SearchError(
    "invalid-option",
    `${cause}. Pass an object with any of: ${names.join(", ")}.`,
  );
}
