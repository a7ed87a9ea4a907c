import { SearchError, type OptionRule } from "@statespace/core";

export function refuse(message: string): never {
  throw new SearchError("invalid-argument", message);
}

/** A wrong argument as text, with quotes that tell "1033" from 1033. */
export function quote(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** For an option whose value is checked where it is used, since its range depends on another. */
export const CHECKED_LATER: OptionRule = { accepts: () => true, expected: "anything" };
