// Every value is written so that its end can be told without what follows it, and every kind begins
// with a character of its own. So two values that differ never give the same text.
import { SearchError } from "../../contract/search-error.js";
import { show } from "../../contract/show.js";

export const MAX_DEPTH = 500;
const MAX_SHAPES = 256;

/** The property names of an object. States share a few, so each list is sorted and written once. */
interface Shape {
  readonly names: readonly string[];
  readonly sorted: readonly string[];
  readonly text: string;
}

const shapes = /* @__PURE__ */ new Map<string, Shape>();
const symbolIds = /* @__PURE__ */ new Map<symbol, number>();

export function write(value: unknown, depth: number): string {
  if (typeof value === "number") return `${value},`;
  if (typeof value === "string") return `'${value.length}:${value}`;
  if (typeof value === "object" && value !== null) return writeObject(value, depth + 1);
  if (typeof value === "boolean") return value ? "t" : "f";
  if (typeof value === "bigint") return `${value}n,`;
  if (typeof value === "function") throw refusal("a function");
  if (typeof value !== "symbol") return value === null ? "n" : "u";
  if (!symbolIds.has(value)) symbolIds.set(value, symbolIds.size);
  return `@${symbolIds.get(value)},`;
}

function writeObject(value: object, depth: number): string {
  if (depth > MAX_DEPTH) throw refusal(`a cycle, or data nested more than ${MAX_DEPTH} deep`);
  const kind = kindOf(value);
  if (kind === "Array") return writeList(value as unknown[], depth);
  if (kind === "Object") return writeRecord(value as Record<PropertyKey, unknown>, depth);
  if (kind === "Set" || kind === "Map") {
    const members = Array.from(value as Iterable<unknown>, (member) => write(member, depth));
    return `<${kind}:${members.sort().join("")}>`;
  }
  if (kind !== undefined && ArrayBuffer.isView(value) && kind !== "DataView") {
    return `<${kind}:${(value as Uint8Array).join()}>`;
  }
  throw refusal(`${show(value)}, an instance of ${value.constructor?.name || "a class"}`);
}

/** The name of a value's class, if that is built in. It may be another realm's, as under Jest. */
export function kindOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Array.prototype) return "Array";
  if (prototype === Object.prototype || prototype === null) return "Object";
  if (prototype === Set.prototype) return "Set";
  if (prototype === Uint8Array.prototype) return "Uint8Array";
  const type = prototype.constructor as (() => void) | undefined;
  if (type?.prototype !== prototype) return undefined;
  if (type.name === "Buffer") return "Uint8Array";
  return /\[native code]\s*}$/.test(String(type)) ? type.name : undefined;
}

function writeList(items: readonly unknown[], depth: number): string {
  let text = "[";
  for (let i = 0; i < items.length; i++) text += write(items[i], depth);
  return `${text}]`;
}

function writeRecord(record: Record<PropertyKey, unknown>, depth: number): string {
  const { sorted, text: names } = shapeOf(Object.keys(record));
  let text = "(";
  for (let i = 0; i < sorted.length; i++) text += write(record[sorted[i]], depth);
  if (Object.getOwnPropertySymbols(record).length > 0)
    throw refusal("a symbol as a property's name");
  return text + names;
}

function shapeOf(names: string[]): Shape {
  const known = shapes.get(names[0]);
  if (known?.names.length === names.length && names.every((name, i) => name === known.names[i])) {
    return known;
  }
  const sorted = names.toSorted();
  const shape = {
    names,
    sorted,
    text: [")", ...sorted.map((name) => `${name.length}:${name}`)].join(""),
  };
  if (shapes.size === MAX_SHAPES) shapes.clear();
  shapes.set(names[0], shape);
  return shape;
}

function refusal(what: string): SearchError {
  return new SearchError(
    "invalid-key",
    `structuralKey cannot compare a state that holds ${what}. Give the space a key(state) of its ` +
      `own, built from the fields that tell states apart.`,
  );
}
