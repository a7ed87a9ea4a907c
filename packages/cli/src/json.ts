import { Failure } from "#shell/failure";

/** JSON that keeps what a state may hold: a bigint or Infinity as text, and a collection as an array. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_name, item: unknown) => {
    if (typeof item === "bigint" || (typeof item === "number" && !Number.isFinite(item)))
      return String(item);
    const isCollection = item instanceof Set || item instanceof Map || ArrayBuffer.isView(item);
    return isCollection ? Array.from(item as Iterable<unknown>) : item;
  });
}

export function jsonLine(value: unknown): string {
  try {
    return `${toJson(value)}\n`;
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new Failure(`A state cannot be written as JSON: ${cause}. Give it a toJSON method.`);
  }
}
