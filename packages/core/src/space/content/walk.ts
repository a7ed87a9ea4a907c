// Hashes and compares the common kinds of data where they lie. The text of text.ts defines what is
// equal, and serves for every other kind, errors included.
import { kindOf, MAX_DEPTH, write } from "./text.js";

type Fields = Record<string, unknown>;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

export function hashContent(value: unknown, depth = 0): number {
  if (typeof value === "number" && (value | 0) === value) return value | 0;
  if (typeof value === "string") return hashText(value);
  const isObject = typeof value === "object" && value !== null && depth < MAX_DEPTH;
  return isObject ? hashObject(value, depth) : hashText(write(value, depth));
}

/** Where order does not count, the hashes of the parts are summed. */
function hashObject(value: object, depth: number): number {
  const kind = kindOf(value);
  let hash = 1;
  if (kind === "Object" && Object.getOwnPropertySymbols(value).length === 0) {
    for (const name in value) {
      const field = hashContent((value as Fields)[name], depth + 1);
      hash = (hash + mix(mix(hashText(name), field), 1)) | 0;
    }
  } else if (isList(kind)) {
    const items = value as unknown[];
    for (let i = 0; i < items.length; i++) hash = mix(hash + 1, hashContent(items[i], depth + 1));
  } else if (kind === "Set") {
    for (const member of value as Set<unknown>) {
      hash = (hash + mix(mix(2, hashContent(member, depth + 1)), 1)) | 0;
    }
  } else hash = hashText(write(value, depth));
  return hash;
}

function isList(kind: string | undefined): boolean {
  return kind === "Array" || kind === "Uint8Array";
}

/** Both values must have been hashed without an error. */
export function hasSameContent(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) {
    return a !== a && b !== b;
  }
  const kind = kindOf(a);
  if (kind !== kindOf(b)) return false;
  if (kind === "Object") return hasSameFields(a as Fields, b as Fields);
  if (isList(kind)) return hasSameItems(a as unknown[], b as unknown[]);
  if (kind === "Set" && hasSameMembers(a as Set<unknown>, b as Set<unknown>)) return true;
  return write(a, 0) === write(b, 0);
}

function hasSameFields(a: Fields, b: Fields): boolean {
  let count = 0;
  for (const name in a) {
    const field = b[name];
    // Anything else cannot have come from the prototype.
    const mayBeAbsent = field === undefined || typeof field === "object";
    if ((mayBeAbsent && !Object.hasOwn(b, name)) || !hasSameContent(a[name], field)) return false;
    count++;
  }
  return count === Object.keys(b).length;
}

function hasSameItems(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!hasSameContent(a[i], b[i])) return false;
  return true;
}

/** True only if the members are identical, which members with equal content need not be. */
function hasSameMembers(a: Set<unknown>, b: Set<unknown>): boolean {
  for (const member of a) if (!b.has(member)) return false;
  return a.size === b.size;
}
