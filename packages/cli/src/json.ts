import { Failure } from "#shell/failure";
import { print } from "#shell/output";

/** JSON that keeps what a state may hold: a bigint as its digits, and a collection as an array. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_name, item: unknown) => {
    if (typeof item === "bigint") return String(item);
    const isCollection = item instanceof Set || item instanceof Map || ArrayBuffer.isView(item);
    return isCollection ? Array.from(item as Iterable<unknown>) : item;
  });
}

export async function printJson(value: unknown): Promise<void> {
  let text: string;
  try {
    text = toJson(value);
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new Failure(`A state cannot be written as JSON: ${cause}. Give it a toJSON method.`);
  }
  await print(`${text}\n`);
}
